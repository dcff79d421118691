import { columnHeading } from '@shared/reading/dom/label-of';
import { ancestorsOf, isElement, isShown, textOf, tidy } from '../page/page-text';
import { ABSENT, HINT, PRESENT } from '../page/words';

const MARKS = 'img[alt], [title], [aria-label], input[type=button], input[type=submit]';
const TICKS = '[class*=check-circle], [class*=fa-check], [class*=bi-check], [class*=icon-ok], .uploaded, .received';

const MAX_STATUS_WORDS = 4;
const OPENING = 10;

/** A tick under "Mandatory". */
const marksNeed = (cell: Element) =>
  cell.tagName === 'TD' && textOf(cell).length < 2 && /mandatory|required/i.test(columnHeading(cell));

/** "Signed and verified by the treating doctor" describes what is wanted. */
const describes = (words: string) =>
  words.split(' ').length > MAX_STATUS_WORDS &&
  words.search(PRESENT) > OPENING &&
  !/\d|already|earlier|previous|success/i.test(words) &&
  !ABSENT.test(words);

/** Forms keep an error's words in the row, ready to show. */
function isConcealed(part: Element): boolean {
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
  const tick = isElement(row) && row.querySelector(TICKS)?.checkVisibility() ? '✓' : '';
  const tells = (words: string) => words !== own && !HINT.test(words) && !describes(words);
  return tidy([textOf(row, isOff, tells), ...spoken.filter(tells), tick].join(' '));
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
