import { cleanText } from '../../text/clean-text';
import { parseDay } from '../../text/parse-day';
import { findLabel } from '../../vocabulary/find-label';
import { type Box, group, leaf, type Zone } from '../box';
import { MAX_PAGE_DEPTH, MAX_PAGE_ELEMENTS, MAX_TEXT_LENGTH, tooLarge } from '../limits';
import { textBoxes } from '../text/text-boxes';
import { inShownOrder, reachedSteps } from './arrange';
import { type Control, isControl, ownName, searchBoxes, shownValue } from './controls';
import { type HiddenTest, hiddenInMarkup, isFolded } from './hidden';
import { markNotices, zoneOf } from './zones';

/** How to see what plain DOM calls cannot. The defaults suit a saved page. */
export interface PageAccess {
  isHidden?: HiddenTest;
  shadowRootOf?: (element: Element) => ShadowRoot | null;
  /** The document in a frame, where it is to be read as part of this page. */
  frameOf?: (frame: Element) => Document | null;
}

const tags = (names: string) => new Set(names.split(' '));
const UNREAD = tags('script style noscript template svg canvas object video audio datalist del s strike mat-icon head');
const INLINE = tags(
  'a abbr b bdi big cite code data em font i ins kbd label mark nobr o:p output q samp small span strong sub sup time tt u var wbr',
);
const SECTIONS = tags('thead tbody tfoot');
const ICON = /material-(?:icons|symbols)|sr-only|visually-hidden/;
const UNTICKED = '[type=radio]:not(:checked), [type=checkbox]:not(:checked)';
const MAX_SPAN = 200;

const WHITE_SPACE = /[ \t\r\n]+/g;

/** A run of non-breaking spaces is how old pages part two columns. */
const tidy = (line: string) =>
  cleanText(line)
    .replace(/ {2,}/g, (gap) => (gap.length > 2 ? '\t' : ' '))
    .trim();

/** Word and PDF converters split words and numbers over tags. Any other two tags that touch hold separate things. */
const gapBetween = (before: string, after: string) =>
  /[\p{L}\d)]$/u.test(before) &&
  /^[\p{Lu}\d₹]/u.test(after) &&
  !(/[\d/-]$|excl$|\b[A-Z]{1,3}$/i.test(before) && /^\d/.test(after) && !/\b(?:no|id|on|doa|dod|ccn)$/i.test(before))
    ? '\t'
    : '';

/** A coloured dot or icon tells its meaning only in a tooltip. */
const iconName = (element: Element) => element.getAttribute('aria-label') ?? element.getAttribute('title') ?? '';

/** A table made for phones has no headings, and shows each cell's `data-label` through its style sheet. */
function styledCaption(element: Element): string | null {
  const caption = element.getAttribute('data-label');
  return caption && !element.closest('table, [role=table], [role=grid]')?.querySelector('th, [role=columnheader]')
    ? caption
    : null;
}

/** One walk over one document. */
class PageWalk {
  private readonly isHidden: HiddenTest;
  private readonly searchBoxes: Set<Element>;

  constructor(
    document: Document,
    private readonly access: PageAccess,
    private readonly spent = { elements: 0, characters: 0 },
  ) {
    this.isHidden = access.isHidden ?? hiddenInMarkup(document);
    this.searchBoxes = new Set(searchBoxes(document));
  }

  boxOf(element: Element, outer: Zone, depth: number): Box | null {
    if (depth > MAX_PAGE_DEPTH) throw tooLarge(MAX_PAGE_DEPTH, 'levels of nesting');
    const tag = element.localName;
    if (isBareCell(element)) {
      return leaf(tidy(this.counted(element.textContent ?? '').replace(WHITE_SPACE, ' ')), outer, element);
    }
    const zone = zoneOf(element, outer);
    if (isControl(element)) return this.controlBox(element, zone);
    if (tag === 'img')
      return element.getAttribute('alt')
        ? leaf(cleanText(element.getAttribute('alt') ?? ''), zone === 'notice' ? zone : 'brand', element)
        : null;
    const yearless = tag === 'time' && !/\d{4}|\d[/.-]\w+[/.-]\d/.test(element.textContent ?? '');
    const day = yearless && parseDay(element.getAttribute('datetime') ?? '');
    if (day) return leaf(day, zone, element);
    if (tag === 'pre') return textBoxes(this.counted(element.textContent ?? ''), element);
    if (tag === 'iframe' || tag === 'frame') {
      const inner = this.access.frameOf?.(element);
      return inner ? new PageWalk(inner, this.access, this.spent).documentBox(inner, depth + 1) : null;
    }
    // A button is an action, unless it sorts a column, or is the title of a fold and carries the claim's number.
    if (
      (tag === 'button' || element.getAttribute('role') === 'button') &&
      !/\d{4}/.test(element.textContent ?? '') &&
      !element.closest('th, [role=columnheader]')
    )
      return leaf('', zone, element);

    const children = reachedSteps(inShownOrder(this.childBoxes(element, zone, depth)), element);
    if (children.length > 1) markNotices(children);
    const [only] = children;
    const row = tag === 'tr' || element.getAttribute('role') === 'row';
    const box =
      row || children.length > 1 ? group(children, zone, element) : (only ?? leaf(iconName(element), zone, element));
    if (row) box.row = true;
    else if (box.children.length === 0 || element.hasAttribute('style') || element.hasAttribute('class'))
      box.element = element;
    if (tag === 'a' && box.text) box.link = element.getAttribute('href') ?? '';
    if (tag === 'td' || tag === 'th') {
      const [columns = 1, rows = 1] = ['colspan', 'rowspan'].map((name) =>
        Math.min(Number(element.getAttribute(name)) || 1, MAX_SPAN),
      );
      box.span = columns > 1 || rows > 1 ? { columns, rows } : undefined;
    }
    const caption = styledCaption(element);
    return caption ? group([leaf(caption, zone), box], zone) : box;
  }

  documentBox(document: Document, depth: number): Box {
    const body = document.body && this.boxOf(document.body, 'body', depth);
    return group([leaf(cleanText(document.title), 'brand'), ...(body ? [body] : [])]);
  }

  private controlBox(control: Control, zone: Zone): Box | null {
    if (control.type === 'radio' || control.type === 'checkbox') return null;
    const value = this.searchBoxes.has(control) ? '' : shownValue(control);
    if (value === null) return control.type === 'hidden' ? null : leaf('', zone, control);
    const box = leaf(cleanText(this.counted(value)).replace(/\s+/g, ' ').trim(), zone, control);
    const label = control.labels?.[0]
      ? null
      : (control.getAttribute('aria-label') ??
        (value && (control.getAttribute('placeholder') ?? (findLabel(ownName(control)) && ownName(control)))));
    return label && !control.closest('td') ? group([leaf(label, zone), box], zone) : box;
  }

  private childBoxes(element: Element, zone: Zone, depth: number): Box[] {
    const nodes = this.shownNodes(element);
    // Tags with no words between them are cells of a row, except in a paragraph, where they are only styling.
    const asCells =
      element.localName !== 'p' &&
      !INLINE.has(element.localName) &&
      nodes.every((node) => !isText(node) || !node.data.trim());
    const boxes: Box[] = [];
    let line = '';
    const endLine = () => {
      const text = line && tidy(line);
      if (text) boxes.push(leaf(text, zone, element));
      line = '';
    };
    for (const node of nodes) {
      if (isText(node)) {
        const words = this.counted(node.data).replace(WHITE_SPACE, ' ');
        line += gapBetween(line.slice(-6), words) + (line.endsWith(' ') ? words.replace(/^ /, '') : words);
      } else if (node.localName === 'br') endLine();
      else if (SECTIONS.has(node.localName) || node.getAttribute('role') === 'rowgroup') {
        for (const row of this.childBoxes(node, zone, depth + 1)) boxes.push(row);
      } else {
        const box = this.boxOf(node, zone, depth + 1);
        const inline = INLINE.has(node.localName);
        if (
          box &&
          inline &&
          !asCells &&
          box.children.length === 0 &&
          !box.element?.matches('input, select, textarea, img') &&
          !isDownload(box)
        ) {
          const [spaceBefore, spaceAfter] = [/^\s/, /\s$/].map((space) =>
            space.test(node.textContent ?? '') ? ' ' : '',
          );
          line +=
            (line.endsWith(' ') ? '' : spaceBefore || gapBetween(line.slice(-6), box.text)) +
            box.text +
            (box.text && spaceAfter);
        } else if (box && (box.text || box.children.length > 0 || node.localName !== 'i')) {
          endLine();
          boxes.push(box);
        }
      }
    }
    endLine();
    return boxes;
  }

  /** The children as the browser shows them: a shadow tree in place of the host's own, and slots filled. */
  private shownNodes(element: Element): (Element | Text)[] {
    const shadow = this.access.shadowRootOf ? this.access.shadowRootOf(element) : element.shadowRoot;
    const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
    const nodes: Node[] = [...assigned];
    for (let node = assigned[0] ? null : (shadow ?? element).firstChild; node; node = node.nextSibling)
      nodes.push(node);
    return nodes.filter((node) => (isText(node) && !namesUnticked(node)) || (isElement(node) && this.isRead(node))) as (
      | Element
      | Text
    )[];
  }

  private isRead(element: Element): boolean {
    if (++this.spent.elements > MAX_PAGE_ELEMENTS) throw tooLarge(MAX_PAGE_ELEMENTS, 'elements');
    if (isBareCell(element)) return true;
    if (UNREAD.has(element.localName) || ICON.test(element.getAttribute('class') ?? '')) return false;
    // The words beside an option that is not ticked say nothing of the claim.
    const option = element.localName === 'label' ? (element as HTMLLabelElement).control : null;
    if (option?.matches(UNTICKED)) return false;
    return !this.isHidden(element) || isFolded(element);
  }

  private counted(text: string): string {
    this.spent.characters += text.length;
    if (this.spent.characters > MAX_TEXT_LENGTH) throw tooLarge(MAX_TEXT_LENGTH, 'characters');
    return text;
  }
}

/** Most of a long list is cells of plain words, which need none of the care that other elements get. */
const isBareCell = (element: Element) =>
  element.localName === 'td' && !element.firstElementChild && !element.hasAttributes();
const isText = (node: Node): node is Text => node.nodeType === node.TEXT_NODE;
const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;
const namesUnticked = ({ previousSibling: before }: Text) =>
  before?.nodeName === 'INPUT' && isElement(before) && before.matches(UNTICKED);
const isDownload = ({ link, text }: Box) => link !== undefined && /\.[a-z]{3,4}$/i.test(text);

/** Cuts a page into boxes, as a person sees it: no scripts, closed dialogs, secrets or search boxes. */
export function pageBoxes(document: Document, access: PageAccess = {}, part?: Element): Box {
  const walk = new PageWalk(document, access);
  return part ? (walk.boxOf(part, 'body', 0) ?? leaf('')) : walk.documentBox(document, 0);
}
