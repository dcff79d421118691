import { cleanText } from '../../text/clean-text';
import { parseDay } from '../../text/parse-day';
import { findLabel } from '../../vocabulary/find-label';
import { type Box, group, leaf, type Rect, textOf, type Zone } from '../box';
import { textBoxes } from '../letter/text-boxes';
import { MAX_PAGE_DEPTH, MAX_PAGE_ELEMENTS, MAX_TEXT_LENGTH, tooLarge } from '../limits';
import { Controls, isUnticked, namesUnticked, wrappedPair } from './control-box';
import { isControl, isTypedIn } from './controls';
import { boxFrom, cellKindOf, markedUpCaption } from './element-box';
import { foldTest, type HiddenTest, hiddenInMarkup } from './hidden';
import { isAction, isGlyph, nameOfIcon, namesStatus } from './hints';
import { carriedOn, collapsed, STYLING_TAGS, tidy } from './inline-text';
import { DrawnCaptions, isLigature, rectOf, rectOfNodes, type Showing, showingOf, styleOf } from './screen';
import { isElement, isText, type ShadowRootOf, shownChildren } from './shown-tree';
import { reachedSteps } from './steppers';
import { TableRows } from './table-rows';
import { inWrittenOrder } from './written-order';
import { markMenu, markNotices, zoneOf } from './zones';

/** How to see what plain DOM calls cannot. The defaults suit a saved page. */
export interface PageAccess {
  /** Set where a browser has laid the page out, so that it can be asked what shows and where. */
  laidOut?: boolean;
  shadowRootOf?: ShadowRootOf;
  /** The document in a frame, where it is to be read as part of this page. */
  frameOf?: (frame: Element) => Document | null;
}

const tags = (names: string) => new Set(names.split(' '));
const UNREAD = tags('script style link noscript template object video audio datalist del s strike head colgroup');
const INLINE = tags(
  'a abbr b bdi big cite code data em font i ins kbd label mark nobr o:p output q samp small span strong sub sup time tt u var wbr',
);
const SECTIONS = tags('thead tbody tfoot');
/** A saved page has no fonts and no clipping to tell its icons and its words for screen readers by. */
const UNSEEN_NAME = /material-(?:icons|symbols)|sr-only|visually-hidden/;

/** Where the walk has got to. Nothing in a fold has a place on screen. */
interface Spot {
  zone: Zone;
  depth: number;
  onScreen: boolean;
}

/** One walk over one document. */
class PageWalk {
  private readonly hiddenInMarkup: HiddenTest | null;
  private readonly isFold: HiddenTest;
  private readonly controls: Controls;
  private readonly captions = new DrawnCaptions();
  private readonly rows = new TableRows();

  constructor(
    document: Document,
    private readonly access: PageAccess,
    private readonly spent = { elements: 0, characters: 0 },
  ) {
    this.hiddenInMarkup = access.laidOut ? null : hiddenInMarkup(document);
    this.isFold = foldTest(document);
    this.controls = new Controls(document, (control) => this.isHidden(control));
  }

  documentBox(document: Document, depth: number): Box {
    const body = document.body && this.partBox(document.body, depth);
    return group([leaf(cleanText(document.title), 'brand'), ...(body ? [body] : [])]);
  }

  partBox(element: Element, depth = 0): Box | null {
    return this.boxOf(element, { zone: 'body', depth, onScreen: this.access.laidOut === true });
  }

  /** `inRow` is where a cell's row and column put it, which only an attribute of its own is likely to change. */
  private boxOf(element: Element, outer: Spot, inRow?: Rect): Box | null {
    if (++this.spent.elements > MAX_PAGE_ELEMENTS) throw tooLarge(MAX_PAGE_ELEMENTS, 'elements');
    if (outer.depth > MAX_PAGE_DEPTH) throw tooLarge(MAX_PAGE_DEPTH, 'levels of nesting');
    const tag = element.localName;
    if (UNREAD.has(tag) || (tag === 'label' && this.controls.leavesOut(element))) return null;
    const rect = inRow && !element.hasAttributes() ? inRow : outer.onScreen ? rectOf(element) : undefined;
    if (tag === 'td' && isBare(element) && (!outer.onScreen || (rect && !this.captions.areOnBareCell(element)))) {
      const text = tidy(collapsed(this.counted(element.textContent ?? '')));
      return { text, children: [], zone: outer.zone, element, cell: 'data', rect };
    }
    if (isUnticked(element)) return null;
    const showing = this.showingOf(element, outer, rect);
    if (showing === 'hidden' && !this.isFold(element)) return null;
    const spot = {
      zone: zoneOf(element, outer.zone),
      depth: outer.depth + 1,
      onScreen: outer.onScreen && showing === 'shown',
    };
    const place = spot.onScreen ? rect : undefined;
    const box = this.wholeBox(element, spot) ?? this.contentBox(element, spot, place);
    if (box === NOTHING) return null;
    box.rect ??= place;
    const isSpoken = showing === 'spoken' && box.children.length === 0;
    const isIcon =
      isSpoken || (spot.onScreen && box.text !== '' && !element.firstElementChild && isLigature(element, box.text));
    if (isIcon) return this.iconBox(element, spot.zone, isSpoken ? box.text : nameOfIcon(element), rect);
    if (isGlyph(box.text, element)) return this.iconBox(element, spot.zone, nameOfIcon(element), rect);
    if (isAction(element))
      return { ...leaf('', spot.zone, element), hint: textOf(box) || nameOfIcon(element), rect: place };
    if (!isControl(element) && isTypedIn(element))
      return { ...leaf(textOf(box), spot.zone, element), typed: true, rect: place };
    return box;
  }

  private showingOf(element: Element, { onScreen }: Spot, rect?: Rect): Showing {
    if (onScreen) return showingOf(element, rect);
    if (element.localName === 'mat-icon' || UNSEEN_NAME.test(element.getAttribute('class') ?? '')) return 'spoken';

    return this.isHidden(element) ? 'hidden' : 'shown';
  }

  /** All that is in a fold inherits its being invisible, so there only `display` counts. */
  private isHidden(element: Element): boolean {
    return this.hiddenInMarkup?.(element) ?? styleOf(element)?.display === 'none';
  }

  private iconBox(element: Element, zone: Zone, name: string, rect?: Rect): Box {
    return namesStatus(name) && !element.closest('a')
      ? { ...leaf(name, zone, element), hint: name, rect }
      : { ...leaf('', zone, element), hint: name || undefined, rect };
  }

  /** The box of an element that is not read through its children, or `undefined` for any other. */
  private wholeBox(element: Element, { zone, depth }: Spot): Box | undefined {
    if (isControl(element)) {
      const box = this.controls.boxOf(element, zone);
      if (box) this.counted(textOf(box));
      return box ?? NOTHING;
    }
    switch (element.localName) {
      case 'img':
      case 'svg': {
        const name = nameOfIcon(element);
        if (!name) return NOTHING;
        const isLogo = element.hasAttribute('alt') && !namesStatus(name);
        return isLogo ? leaf(name, zone === 'notice' ? zone : 'brand', element) : this.iconBox(element, zone, name);
      }
      case 'time': {
        const yearless = !/\d{4}|\d[/.-]\w+[/.-]\d/.test(element.textContent ?? '');
        const day = yearless && parseDay(element.getAttribute('datetime') ?? '');
        return day ? leaf(day, zone, element) : undefined;
      }
      case 'pre':
        return textBoxes(this.counted(element.textContent ?? ''), element);
      case 'iframe':
      case 'frame': {
        const inner = this.access.frameOf?.(element);
        return inner
          ? { ...new PageWalk(inner, this.access, this.spent).documentBox(inner, depth), frame: true }
          : NOTHING;
      }
    }
  }

  private contentBox(element: Element, spot: Spot, rect?: Rect): Box {
    const own = this.childBoxes(element, spot, rect);
    const inner = element.localName === 'label' ? wrappedPair(own) : own;
    const children = reachedSteps(spot.onScreen ? inner : inWrittenOrder(inner), element);
    if (children.length > 1) markNotices(children);
    markMenu(children);
    const [before, after] = spot.onScreen ? this.captions.of(element) : [markedUpCaption(element)];
    if (after) children.push({ ...leaf(after, spot.zone, element), rect: children.length > 0 ? undefined : rect });
    const isEmpty = !before && children.every(({ text, children }) => !text && children.length === 0);
    const name = isEmpty && element.hasAttributes() ? nameOfIcon(element) : '';
    const box = boxFrom(element, name ? [this.iconBox(element, spot.zone, name, rect)] : children, spot.zone, rect);
    if (!before) return box;
    const label = leaf(before, spot.zone, element);
    const isOnlyWords = isEmpty && !findLabel(before);
    const captioned = isOnlyWords ? label : group([label, { ...box, cell: undefined, rect: undefined }], spot.zone);
    return { ...captioned, cell: cellKindOf(element), rect };
  }

  private childBoxes(element: Element, spot: Spot, place?: Rect): Box[] {
    const nodes = this.shownNodes(element);
    const only = nodes[0];
    if (nodes.length === 1 && only && isText(only)) {
      const text = tidy(collapsed(this.counted(only.data)));
      const rect = spot.onScreen && element.localName === 'slot' ? rectOfNodes(nodes) : undefined;
      return text ? [{ ...leaf(text, spot.zone, element), rect }] : [];
    }
    // Tags with no words between them are cells of a row, except in a paragraph, where they are only styling.
    const inProse =
      element.localName === 'p' ||
      INLINE.has(element.localName) ||
      nodes.some((node) => isText(node) && node.data.trim());
    const cells = place && element.localName === 'tr' ? this.rows.cellsOf(element, place) : [];
    const boxes: Box[] = [];
    let line = '';
    let lineNodes: Node[] = [];
    const endLine = () => {
      const text = line && tidy(line);
      if (text)
        boxes.push({ ...leaf(text, spot.zone, element), rect: spot.onScreen ? rectOfNodes(lineNodes) : undefined });
      line = '';
      lineNodes = [];
    };
    for (const node of nodes) {
      if (isText(node)) {
        line = carriedOn(line, collapsed(this.counted(node.data)));
        if (node.data.trim()) lineNodes.push(node);
        continue;
      }
      const tag = node.localName;
      const inRow = cells.shift();
      const box = tag === 'br' ? null : this.boxOf(node, spot, inRow);
      if (tag === 'br') endLine();
      else if (box && inProse && this.joinsLine(node, box, spot)) {
        const [before, after] = [/^\s/, /\s$/].map((space) => (space.test(node.textContent ?? '') ? ' ' : ''));
        line = carriedOn(line, box.text && `${before}${box.text}${after}`);
        if (box.text) lineNodes.push(node);
      } else if (box && (box.text || box.hint || box.children.length > 0 || tag !== 'i')) {
        endLine();
        const isSection = !box.row && !box.text && (SECTIONS.has(tag) || node.getAttribute('role') === 'rowgroup');
        if (isSection) for (const row of box.children) boxes.push(row);
        else boxes.push(box);
      }
    }
    endLine();
    return boxes;
  }

  private joinsLine(element: Element, box: Box, { onScreen }: Spot): boolean {
    const isDownload = box.link !== undefined && /\.[a-z]{3,4}$/i.test(box.text);
    if (!INLINE.has(element.localName) || box.children.length > 0 || (box.hint && box.text) || isDownload) return false;
    if (box.typed !== undefined || box.element?.localName === 'img') return false;
    return !onScreen || !box.text || /^(?:inline|contents)/.test(styleOf(element)?.display ?? '');
  }

  /** Old pages open a tag such as `font` on every line and never close it. Such a chain is read as one run. */
  private shownNodes(element: Element): (Element | Text)[] {
    const nodes: (Element | Text)[] = [];
    for (let part: Element | null = element; part; ) {
      for (const node of shownChildren(part, this.access.shadowRootOf))
        if (isElement(node) || (isText(node) && !namesUnticked(node))) nodes.push(node);
      const last = nodes.at(-1);
      const isUnclosed: boolean =
        last !== undefined &&
        last !== part &&
        STYLING_TAGS.has(element.localName) &&
        last.parentNode === part &&
        last.nodeName === element.nodeName;
      part = isUnclosed ? (nodes.pop() as Element) : null;
    }
    return nodes;
  }

  private counted(text: string): string {
    this.spent.characters += text.length;
    if (this.spent.characters > MAX_TEXT_LENGTH) throw tooLarge(MAX_TEXT_LENGTH, 'characters');
    return text;
  }
}

/** Most of a long list is cells of plain words, which need none of the care that other elements get. */
const isBare = (cell: Element) => !cell.firstElementChild && !cell.hasAttributes();

/** Stands for an element that shows nothing to read. */
const NOTHING = leaf('');

/** Cuts a page into boxes, as a person sees it: no scripts, closed dialogs, secrets or search boxes. */
export function pageBoxes(document: Document, access: PageAccess = {}, part?: Element): Box {
  const walk = new PageWalk(document, access);
  return part ? (walk.partBox(part) ?? leaf('')) : walk.documentBox(document, 0);
}
