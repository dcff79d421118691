import type { Day } from '../../../text/dates';
import { findDays } from '../../../text/parse-day';
import { blankOut, findAll, findLines, type Match, type Span } from '../../../text/spans';
import { respell } from '../spellings';
import { findNames } from './analytes';
import { testNamedIn } from './results';
import { RANGE, type Token, tokensOf } from './row-tokens';

/** One test in a report's table. The tokens' offsets are within the line, and the spans' within the page. */
export interface ResultRow extends Span {
  /** In plain text. */
  name: string;
  /** The patient's own: values, with their flag and unit. */
  result: Token[];
  /** What is printed for everyone: the range or legend, with the lines that it runs on to. */
  reference: Token[];
  printed: Span[];
  /** Of the row, or one for each of its values. */
  days: Day[];
}

/** A line, and its pieces but for a serial number and dates. */
interface Cells {
  line: Match;
  text: string;
  tokens: Token[];
  days: Day[];
}

interface Header {
  referenceFirst: boolean;
}

/** A longer line is prose, even with its columns' spacing. */
const MAX_ROW_LENGTH = 240;
const MAX_NAME_WORDS = 10;
/** Before a range: "Adult male: 13 - 17". */
const MAX_LABEL_TOKENS = 2;
const CELL_GAP = / {2}|[\t|]/;
const RESULT_HEADING = /\b(?:results?|observed|observations?|findings?|(?<!(?:normal|reference|ref\.?) )values?)\b/i;
const REFERENCE_HEADING = /\b(?:ref(?:erence)?(?!\.? (?:by|no|dr|doc))|normal|range|interval|low\W+high|min\W+max)\b/i;
const SERIAL = /^\d{1,2}[.)]?(?=\s+[a-z])/i;
const DAY_OF_STAY = /\bday ?\d{1,2}\b/i;

function cellsOf(line: Match): Cells {
  const dates = findDays(line.text);
  const text = blankOut(line.text, [...dates, ...findAll(SERIAL, line.text), ...findAll(DAY_OF_STAY, line.text)]);
  return { line, text, tokens: text.length > MAX_ROW_LENGTH ? [] : tokensOf(text), days: dates.map(({ day }) => day) };
}

function headerOf(line: string): Header | null {
  const [result, reference] = [line.search(RESULT_HEADING), line.search(REFERENCE_HEADING)];
  const isHeader = result >= 0 && reference >= 0 && !/\d|\b(?:is|are|was|were|the|with|within)\b/i.test(line);
  return isHeader ? { referenceFirst: reference < result } : null;
}

const isValue = ({ sort }: Token) => sort === 'number' || sort === 'outcome';
const isRange = ({ sort }: Token) => sort === 'range';

/** How many of the tokens, which begin with a value, are the patient's. The rest is printed for everyone. */
function resultLength(tokens: Token[], line: string, header: Header | null): number {
  const end = tokens.findIndex((token, at) => {
    const [earlier, next] = [tokens.slice(0, at), tokens[at + 1]];
    const has = (sort: Token['sort']) => earlier.some((each) => each.sort === sort);
    if (at === 0 || token.sort === 'flag') return false;
    if (token.sort === 'unit') return has('unit');
    // Without a heading for "the result", several numbers are the readings of several days.
    if (token.sort === 'number') return has('unit') || (has('number') && header !== null);
    if (token.sort !== 'outcome') return true;
    const labelsRange = next?.sort === 'range' && !CELL_GAP.test(line.slice(token.end, next.start));
    return labelsRange || has('outcome') || (has('unit') && header !== null);
  });
  return end < 0 ? tokens.length : end;
}

const isTest = (name: string) => findNames(name).some(({ analyte }) => analyte) || testNamedIn(name) !== undefined;

function rowOf({ line, text, tokens, days }: Cells, header: Header | null, hasLegend: boolean): ResultRow | null {
  const first = tokens.findIndex((token) => isValue(token) || isRange(token));
  const cells = tokens.slice(first);
  const skipped = header?.referenceFirst ? cells.findIndex((token, at) => at > 0 && isValue(token)) : 0;
  if (first < 0 || first > MAX_NAME_WORDS || !cells[skipped] || isRange(cells[skipped])) return null;
  const end = skipped + resultLength(cells.slice(skipped), text, header);
  const [leading, trailing] = [cells.slice(0, skipped), cells.slice(end)];
  const name = respell(text.slice(0, cells[0]?.start)).plain.trim();
  const movesOn = isTest(respell(text.slice(trailing[0]?.start ?? text.length).split(CELL_GAP)[0] ?? '').plain);
  const isTabular = CELL_GAP.test(text.trim()) || !/[,;] [a-z]|[a-z]\.$/i.test(text.slice(cells[0]?.start));
  const hasRange = hasLegend || [...leading, ...trailing.slice(0, MAX_LABEL_TOKENS + 1)].some(isRange);
  // Nothing marks the end of a table, so each line under its heading must itself look like a row.
  const [next] = trailing;
  const fitsTable =
    hasRange || !next || next.sort !== 'word' || CELL_GAP.test(text.slice(cells[end - 1]?.end, next.start));
  const isRow = header ? fitsTable && (hasRange || isTest(name) || next?.sort === 'outcome') : hasRange && isTest(name);
  if (movesOn || !isTabular || !isRow) return null;
  const spanOf = (part: Token[]) => ({
    start: line.start + (part[0]?.start ?? 0),
    end: line.start + (part.at(-1)?.end ?? 0),
  });
  return {
    start: line.start,
    end: line.end,
    name,
    result: [...tokens.slice(0, first).filter(({ unit }) => unit), ...cells.slice(skipped, end)],
    reference: [...leading, ...trailing],
    printed: [spanOf(leading), spanOf(trailing)],
    days,
  };
}

/** A line of ranges that has no test or value of its own: "Positive: > 1.1", "Female 12 - 15". */
function isMoreReference({ text, tokens }: Cells): boolean {
  const range = tokens.findIndex(isRange);
  const label = tokens.slice(0, range);
  const hasValue = label.some(({ sort }, at) => sort === 'number' || (sort === 'outcome' && at > 1));
  return (
    range >= 0 && range < MAX_NAME_WORDS && !hasValue && !isTest(respell(text.slice(0, tokens[range]?.start)).plain)
  );
}

/**
 * The rows of a page's tables of results. A line is one when it stands under a heading of results and ranges, or
 * gives a test, a value and a range in that order.
 */
export function findResultRows(page: string): ResultRow[] {
  if (!REFERENCE_HEADING.test(page) && !RANGE.test(page)) return [];
  const rows: ResultRow[] = [];
  let header: Header | null = null;
  let open: ResultRow | null = null;
  let columnDays: Day[] = [];
  const lines = findLines(page).map(cellsOf);
  for (const [at, cells] of lines.entries()) {
    const { line, text, tokens, days } = cells;
    if (open && isMoreReference(cells)) {
      open.reference.push(...tokens);
      open.printed.push(line);
      continue;
    }
    const below = lines[at + 1];
    const hasLegend = below?.tokens.some(({ sort }) => sort === 'outcome') === true && isMoreReference(below);
    const row = rowOf(cells, days.length > 0 || columnDays.length < 2 ? header : null, hasLegend);
    if (row) rows.push({ ...row, days: days.length > 0 ? days : columnDays });
    else if (days.length > 1 && !/[a-z] ?:/i.test(line.text)) columnDays = days;
    else if (headerOf(text)) [header, columnDays] = [headerOf(text), []];
    // A method in brackets may stand between a row and the rest of its legend.
    open = row ? (rows.at(-1) ?? null) : /^(?:\(|method)/i.test(text) ? open : null;
  }
  return rows;
}
