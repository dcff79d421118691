import { columnHeading } from '@shared/reading/dom/label-of';
import { oneLine } from '@shared/text/phrases';
import { ancestorsOf, isElement, isShown, textOf } from '../page/page-text';
import { ABSENT, FILE_NAME, HINT, PRESENT, REFUSED } from '../page/words';

const MARKS = 'img[alt], [title], [aria-label], input[type=button], input[type=submit]';
/** An icon font draws no words, so only the icon's own name tells that it is a tick. */
const TICK = ':is(i:empty, span:empty, svg):is([class*=check], [class*=-ok])';

const MAX_STATUS_WORDS = 4;
const OPENING = 10;
const MAX_PARTS = 60;
const MIN_COMPLAINT_WORDS = 3;

/** A tick under "Mandatory". */
const marksNeed = (cell: Element) =>
  cell.tagName === 'TD' && textOf(cell).length < 2 && /mandatory|required/i.test(columnHeading(cell));

/** "Signed and verified by the treating doctor" describes what is wanted. */
const describes = (words: string) =>
  words.split(' ').length > MAX_STATUS_WORDS &&
  words.search(PRESENT) > OPENING &&
  !/\d|already|earlier|previous|success/i.test(words) &&
  !ABSENT.test(words);

/** Forms keep an error's words and icon in the row, ready to show. Faded words may show on hover, and still count. */
function isConcealed(part: Element): boolean {
  if (part.localName === 'svg') return !part.checkVisibility({ opacityProperty: true });
  const { display, visibility } = getComputedStyle(part);
  return display === 'none' || (visibility === 'hidden' && part.parentElement !== null && isShown(part.parentElement));
}

const isOff = (part: Element) =>
  part.matches(':disabled, [aria-disabled=true]') || marksNeed(part) || isConcealed(part);

/** What a row says of its document, in words and icons. "PDF, up to 5 MB" and a greyed-out View say nothing. */
export function statusOf(row: Node, own = ''): string {
  const marks = isElement(row) ? [...row.querySelectorAll(MARKS)].filter((mark) => isShown(mark) && !isOff(mark)) : [];
  const spoken = marks.flatMap((mark) =>
    ['alt', 'title', 'aria-label', 'value'].map((key) => mark.getAttribute(key) ?? ''),
  );
  const tick = isElement(row) && row.querySelector(TICK)?.checkVisibility({ opacityProperty: true }) ? '✓' : '';
  const tells = (words: string) => words !== own && !HINT.test(words) && !describes(words);
  return oneLine([textOf(row, isOff, tells), ...spoken.filter(tells), tick].join(' '));
}

export function isRed(part: Element): boolean {
  const { color } = getComputedStyle(part);
  const [red = 0, green = 0, blue = 0] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  return red > 2 * Math.max(green, blue);
}

export interface Complaint {
  words: string;
  /** Its words say that something was turned down. Otherwise it is only written in red. */
  plain: boolean;
}

/** What a row shows that reads as an error. */
export function complaintsIn(row: Node): Complaint[] {
  if (!isElement(row)) return [];
  const red = (part: Element) => part.childElementCount === 0 && isShown(part) && isRed(part);
  const inRed = [...row.querySelectorAll(':not(a, button, a *, button *)')].slice(0, MAX_PARTS).filter(red);
  const complaints = inRed
    .map((part) => ({ words: textOf(part), plain: false }))
    .filter(({ words }) => words.split(' ').length >= MIN_COMPLAINT_WORDS && !FILE_NAME.test(words));
  textOf(row, isOff, (words) => {
    if (REFUSED.test(words.replace(/\S+\.[a-z]{3,4}\b/gi, ''))) complaints.unshift({ words, plain: true });
    return false;
  });
  return complaints;
}

/** Hidden or struck out in its own right. A row in a tab or a step that is not showing still counts. */
export function isWithdrawn(words: Text, row: Node): boolean {
  for (const box of ancestorsOf(words)) {
    const { display, textDecorationLine } = getComputedStyle(box);
    const isStep = box === row && box.querySelector('ul, ol, table, h1, h2, h3, h4, legend');
    if ((display === 'none' && !isStep) || textDecorationLine.includes('line-through')) return true;
    if (box === row || !row.contains(box)) break;
  }
  return false;
}
