/** Tab panes and folded panels are out of sight but hold the claim's own facts, unlike a closed dialog or a template. */
const FOLDED =
  /tab-?(?:pane|panel|content|body)|tab_panel|collapse|accordion|expan|\bpane\b|detail-row|more|full-?text/i;
/** What the common style sheets hide, for a page that was saved without them. */
const HIDING_CLASS =
  /(?:^|\s)(?:d-none(?!.*\bd-\w\w-)|hidden(?!.*\w:)|hide|ng-hide|is-hidden|modal(?!.*\b(?:show|in|open|active)\b)(?=.*\bfade\b))(?:\s|$)/;

export type HiddenTest = (element: Element) => boolean;

export const isFolded = (element: Element): boolean =>
  element.getAttribute('role') === 'tabpanel' ||
  FOLDED.test(element.getAttribute('class') ?? '') ||
  /^(?:tab|pane|panel)[-_A-Z\d]|TabPanel/.test(element.id) ||
  /(?:^|\s)tab(?:\s|$)/.test(element.getAttribute('class') ?? '');

/** For a page that a browser has laid out. */
export const hiddenOnScreen: HiddenTest = (element) =>
  !element.checkVisibility({ visibilityProperty: true }) &&
  ((style) => style?.display === 'none' || style?.visibility === 'hidden')(
    element.ownerDocument.defaultView?.getComputedStyle(element),
  );

/** For a saved page, which has no layout: its own style rules are applied, the later over the earlier. */
export function hiddenInMarkup(document: Document): HiddenTest {
  const ruled = new Map<Element, boolean>();
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]) as Partial<CSSStyleRule>[];
  for (const { selectorText, style } of rules) {
    const display = style?.getPropertyValue('display') || style?.getPropertyValue('visibility');
    if (!selectorText || !display) continue;
    for (const element of select(document, selectorText))
      ruled.set(element, display === 'none' || display === 'hidden');
  }
  return (element) => {
    const inline = /(?:display|visibility) *: *([a-z]+)/i.exec(element.getAttribute('style') ?? '')?.[1]?.toLowerCase();
    if (inline) return inline === 'none' || inline === 'hidden';
    if (element.hasAttribute('hidden') || (element.localName === 'dialog' && !element.hasAttribute('open')))
      return true;
    return ruled.get(element) ?? HIDING_CLASS.test(element.getAttribute('class') ?? '');
  };
}

/** What a selector matches. One that this DOM cannot parse matches nothing. */
export function select(root: ParentNode, selector: string): Element[] {
  try {
    return [...root.querySelectorAll(selector)];
  } catch {
    return [];
  }
}
