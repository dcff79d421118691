import { showingOf } from './screen';
import { selectEach } from './select';

/** The words that pages commonly name their tab panes and folded panels by, where they give them no role. */
const FOLD_NAME =
  /tab[-_]?(?:pane|content|body)|(?:^|\s)tab(?:\s|$)|collapse|accordion|expan|\bpane\b|detail-row|more|full-?text/i;
const FOLD_ID = /^(?:tab|pane|panel)[-_A-Z\d]|TabPanel/;
const FOLD_ROLES = ['tabpanel', 'region'];
/** What the common style sheets hide, for a page that was saved without them. */
const HIDING_CLASS = /(?:^|\s)(?:d-none(?!.*\bd-\w\w-)|hidden(?!.*\w:)|hide|ng-hide|is-hidden)(?:\s|$)/;
const CLOSED_MODAL = /(?:^|\s)modal(?!.*\b(?:show|in|open|active)\b)(?=.*\bfade\b)(?:\s|$)/;
/** What opens a part of the page itself, and not a menu or a dialog. */
const OPENERS = ':is([role=tab], [aria-expanded]):not([aria-haspopup], [role=combobox])[aria-controls]';

export type HiddenTest = (element: Element) => boolean;

/** Tab panes and folded panels are out of sight but hold the claim's own facts, unlike a closed dialog or a template. */
export function foldTest(document: Document): HiddenTest {
  const opened = new Set([...document.querySelectorAll(OPENERS)].map((opener) => opener.getAttribute('aria-controls')));
  const tabs = document.querySelectorAll('[role=tab]').length;
  /** Panes with no role are alike, and there is one for each tab. */
  const isPane = ({ parentElement: parent, classList: [name] }: Element) =>
    tabs > 1 &&
    name !== undefined &&
    parent?.childElementCount === tabs &&
    [...parent.children].every(({ classList }) => classList.contains(name));
  return (element) =>
    isPane(element) ||
    FOLD_ROLES.includes(element.getAttribute('role') ?? '') ||
    opened.has(element.id) ||
    FOLD_NAME.test(
      `${element.localName.includes('-') ? element.localName : ''} ${element.getAttribute('class') ?? ''}`,
    ) ||
    FOLD_ID.test(element.id);
}

/** For a page that a browser has laid out. */
export const hiddenOnScreen: HiddenTest = (element) => showingOf(element) === 'hidden';

/** For a saved page, which has no layout: its own style rules are applied, the later over the earlier. */
export function hiddenInMarkup(document: Document): HiddenTest {
  const rules = ([...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]) as Partial<CSSStyleRule>[]).flatMap(
    ({ selectorText, style }) => {
      const display = style?.getPropertyValue('display') || style?.getPropertyValue('visibility');
      return selectorText && display ? { selectorText, hides: display === 'none' || display === 'hidden' } : [];
    },
  );
  const ruled = new Map<Element, boolean>();
  const selectors = rules.map(({ selectorText }) => selectorText);
  for (const [at, elements] of selectEach(document, selectors).entries())
    for (const element of elements) ruled.set(element, rules[at]?.hides ?? false);
  return (element) => {
    const inline = /(?:display|visibility) *: *([a-z]+)/i.exec(element.getAttribute('style') ?? '')?.[1]?.toLowerCase();
    if (inline) return inline === 'none' || inline === 'hidden';
    if (element.hasAttribute('hidden') || (element.localName === 'dialog' && !element.hasAttribute('open')))
      return true;
    const names = element.getAttribute('class') ?? '';
    return ruled.get(element) ?? (HIDING_CLASS.test(names) || CLOSED_MODAL.test(names));
  };
}
