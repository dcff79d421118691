import type { Day } from '../../../text/dates';
import { findDays } from '../../../text/parse-day';
import { before, blankOut, type Span } from '../../../text/spans';
import { findPrintedNotes } from '../lab/printed-notes';
import { findResultRows, type ResultRow } from '../lab/result-rows';
import type { PageSort } from '../page-sorts';

/** A page cut into its parts. Each text is as long as the page, with what it leaves out turned to spaces. */
export interface PaperPage {
  sort: PageSort;
  text: string;
  /** Without printed notes: what a letter may quote. */
  quotable: string;
  /** Without ranges and legends too, and empty for a wording: what was written of this patient. */
  own: string;
  rows: ResultRow[];
  /** When a report's sample was taken. */
  collectedOn?: Day;
}

const COLLECTED = /\b(?:collect\w+|drawn|sample date)\b[^\n\d]{0,30}$/i;

function collectedOn(report: string): Day | undefined {
  const days = findDays(report).filter((day) => COLLECTED.test(before(report, day)));
  return days.every(({ day }) => day === days[0]?.day) ? days[0]?.day : undefined;
}

export function cutPage(text: string, sort: PageSort): PaperPage {
  const whole: Span = { start: 0, end: text.length };
  if (sort === 'wording') return { sort, text, quotable: text, own: blankOut(text, [whole]), rows: [] };
  const quotable = sort === 'report' ? blankOut(text, findPrintedNotes(text)) : text;
  const rows = sort === 'schedule' ? [] : findResultRows(quotable);
  const printed = rows.flatMap((row) => row.printed);
  return {
    sort,
    text,
    quotable,
    own: blankOut(quotable, printed),
    rows,
    ...(sort === 'report' && { collectedOn: collectedOn(text) }),
  };
}
