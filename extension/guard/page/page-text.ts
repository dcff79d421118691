import { oneLine } from '@shared/text/phrases';
/** Labels and list rows are short. Stopping here keeps every reading cheap, whatever the size of the page. */
export const MAX_TEXT = 400;
const MAX_NODES = 200;

/** Between the parts of a summary line. */
export const SEPARATOR = / [|·•–—] /;
export const FIELDS = 'input, select, textarea';
export const NOT_PROSE = /^(?:SCRIPT|STYLE|NOSCRIPT|TEMPLATE|SELECT|OPTION|DATALIST|TEXTAREA)$/;

export const isElement = (node: unknown): node is Element => (node as Node | null)?.nodeType === Node.ELEMENT_NODE;

export const wordsOf = (node: Node): string => oneLine(node.nodeValue);

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

export const hasWord = (text: string): boolean => /\p{L}{2}/u.test(text);

/** For comparing names that a portal may have tidied: `Final bill (1).PDF` may be listed as `17_final_bill_1.pdf`. */
export const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** `ctl00_fuDischargeSummary` → `ctl00 fu Discharge Summary`. */
export const spaced = (name: string): string =>
  name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_$./?&=[\]-]+/g, ' ');

/** An address as the page would resolve it, or `null` if it is none. */
export const addressOf = (url: string): URL | null =>
  URL.canParse(url, location.href) ? new URL(url, location.href) : null;

/** The parent, across the edge of a shadow root. */
export const parentOf = ({ parentElement, parentNode }: Node): Element | null =>
  parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);

export function* ancestorsOf(node: Node, limit = Infinity): Generator<Element> {
  let height = 0;
  for (let above = parentOf(node); above && height++ < limit; above = parentOf(above)) yield above;
}

const hidesItself = (element: Element) =>
  element.hasAttribute('hidden') || (element instanceof HTMLElement && element.style.display === 'none');

/** The words inside a node, with a space between cells. A result longer than `MAX_TEXT` was cut short. */
export function textOf(root: Node, skips = hidesItself, keeps = (_words: string) => true): string {
  let text = '';
  let visited = 0;
  const visit = (node: Node) => {
    const words = node.nodeType === Node.TEXT_NODE ? oneLine(node.nodeValue?.slice(0, 2 * MAX_TEXT)) : '';
    if (words && keeps(words)) text += ` ${words}`;
    if (!isElement(node) || NOT_PROSE.test(node.tagName) || (node !== root && skips(node))) return;
    // A web component shows, in its slot, words that belong to the page around it.
    const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
    for (const child of slotted.length > 0 ? slotted : node.childNodes) {
      if (text.length > MAX_TEXT + 1) return;
      if (++visited > MAX_NODES) text += ' …'.repeat(MAX_TEXT);
      else visit(child);
    }
  };
  visit(root);
  return text.slice(1, MAX_TEXT + 2);
}

export const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
