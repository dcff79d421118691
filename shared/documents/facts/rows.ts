import { findSentences } from '../../text/sentences';
import type { Span } from '../../text/spans';

/** A sentence or a table's row, as a letter would quote it. Two spaces part the cells of a row. */
export interface Row extends Span {
  words: string;
}

export const CELL_GAP = '  ';
/** Longer than any real sentence. A longer run is read in parts. */
const MAX_ROW_LENGTH = 600;
/** "It shall not apply" is kept with the sentence before it, which says what "it" is. */
const REFERS_BACK = /^(?:It|This(?: exclusion)?|These) (?:shall|does|do|will) not (?:apply|include|be applicable)/;

const tidy = (source: string) =>
  source
    .replace(/[‘’]/g, "'")
    .replace(/[\t|]|\.{4,}/g, '  ')
    .replace(/\s+/g, (gap) => (gap.length === 1 || /[\r\n]/.test(gap) ? ' ' : '  '))
    .replace(/([.:]) {2}(?=\S)/g, '$1 ')
    .trim();

export function rowsOf(page: string): Row[] {
  const rows: Row[] = [];
  for (const span of findSentences(page, MAX_ROW_LENGTH)) {
    const words = tidy(page.slice(span.start, span.end));
    const last = rows.at(-1);
    if (last && REFERS_BACK.test(words) && span.end - last.start <= MAX_ROW_LENGTH)
      Object.assign(last, { end: span.end, words: `${last.words} ${words}` });
    else if (words) rows.push({ ...span, words });
  }
  return rows;
}
