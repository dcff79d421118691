import { isElement, isShown, textOf, tidy } from './page-text';
import { HINT } from './words';

const MARKS = 'img[alt], [title], [aria-label], input[type=button], input[type=submit]';
const TICKS = '[class*=check-circle], [class*=fa-check], [class*=bi-check], [class*=icon-ok], .uploaded, .received';

const isOff = (part: Element) =>
  part.matches(':disabled, [aria-disabled=true]') || getComputedStyle(part).display === 'none';

/** What a row says of its document, in words and icons. "PDF, up to 5 MB" and a greyed-out View say nothing. */
export function statusOf(row: Node, own = ''): string {
  const marks = isElement(row) ? [...row.querySelectorAll(MARKS)].filter((mark) => isShown(mark) && !isOff(mark)) : [];
  const spoken = marks.flatMap((mark) =>
    ['alt', 'title', 'aria-label', 'value'].map((key) => mark.getAttribute(key) ?? ''),
  );
  const tick = isElement(row) && row.querySelector(TICKS)?.checkVisibility() ? '✓' : '';
  const tells = (words: string) => words !== own && !HINT.test(words);
  return tidy([textOf(row, isOff, tells), ...spoken.filter(tells), tick].join(' '));
}
