import { findPrintedNotes } from '../../../../documents/facts/lab/printed-notes';
import { type PageSort, sortPages } from '../../../../documents/facts/page-sorts';
import { isAnyOf } from '../../../../documents/facts/paper-kinds';
import { MAX_SENTENCE_CHARACTERS } from '../../../../documents/facts/plain-sentences';
import { keptPages } from '../../../../documents/quotations';
import { phrases } from '../../../../text/phrases';
import { findSentences } from '../../../../text/sentences';
import { blankOut, type Span } from '../../../../text/spans';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';
import { type Parsed, parse, sideOf } from '../words/parse';
import { plainOf, type Term } from '../words/terms';
import type { Paper, Place } from './paper';
import { type Cell, cellsOf, columnDay, dayIn, inRow, isHeader } from './table';

/** A sentence or a table's row of one paper. */
export interface Line {
  place: Omit<Place, 'paper'>;
  sort: PageSort;
  /** A sentence has one. */
  cells: (Parsed & { at: Span })[];
  /** Its own, and those of the heading and the label that it stands under. */
  terms: Term[];
  /** That heading and label, in plain text. */
  heading: string;
  /** The day of the entry or the report that it is part of. */
  day?: string;
  side?: string;
  /** It stands under advice, consent or a family's history, and tells nothing of what this patient had. */
  isAdvice: boolean;
  isTitle: boolean;
}

const ADVICE = phrases('adv|advi[cs]e*|urgent care|instructions?|consent|family history|follow[- ]?up|precautions?');
const DATES_A_PAGE = phrases(
  '^date(?! of (?:birth|admi|disch|incep))|seen(?= on| \\d)|dated|collected|collection|drawn|(?:study|exam*|scan|test|visit|sample|report) date',
);
/** These are written afterwards, so their own date is not that of what they tell. */
const LOOK_BACK: DocumentKind[] = [
  'discharge_summary',
  'doctor_certificate',
  'emergency_certificate',
  'final_bill',
  'itemised_bill',
  'policy_copy',
];
const LABEL = /^[^:\d]{3,40}(?=:)/;
const MAX_TITLE_WORDS = 7;
const MAX_DATING_CHARACTERS = 40;
const NOTHING = parse('');

const quoteOf = (cells: Cell[]) => cells.map(({ text }) => text.replace(/\s+/g, ' ')).join(' | ');

function isTitle([cell, another]: Cell[], isNewParagraph: boolean): boolean {
  if (!cell || another || cell.text.split(' ').length > MAX_TITLE_WORDS) return false;
  if (cell.text.endsWith(':')) return true;
  const isCapitals = cell.text === cell.text.toUpperCase() && cell.terms.length > 0;
  return (
    !/[.:]/.test(cell.text) &&
    (isCapitals || isNewParagraph) &&
    cell.values.every(({ scale }) => scale === 'side' || scale === 'edge')
  );
}

/** "05/10/2026 08:00 Afebrile": the date with which a progress note opens. */
function opensEntry([cell]: Cell[]): boolean {
  const [first] = cell?.values ?? [];
  return (
    first?.scale === 'day' &&
    !cell?.plain.startsWith('on ') &&
    cell?.terms.every(({ start }) => start > first.start) === true
  );
}

/** What the lines above say of those below, as a page is read from the top. */
class Above {
  title = NOTHING;
  label = NOTHING;
  header: Cell[] = [];
  pageDate?: Cell;
  entryDate?: Cell;

  /** Takes in a sentence or row that begins a line. */
  open(cells: Cell[], isNewParagraph: boolean): void {
    const words = quoteOf(cells);
    const label = LABEL.exec(words)?.[0];
    const isHead =
      cells.length > 1 &&
      isHeader(cells) &&
      (this.header.length === 0 || isNewParagraph || cells.some((cell) => columnDay(cell) || cell.plain === 'result'));
    if (isTitle(cells, isNewParagraph))
      [this.title, this.label, this.entryDate] = [cells[0] ?? NOTHING, NOTHING, undefined];
    else if (label || isNewParagraph || opensEntry(cells)) this.label = parse(plainOf(label ?? ''));
    if (label && label === label.toUpperCase() && isNewParagraph) [this.title, this.entryDate] = [NOTHING, undefined];
    if (isHead) this.header = cells;
    else if (cells.length === 1 && (label || words.endsWith('.'))) this.header = [];
    if (!isHead && opensEntry(cells)) {
      this.entryDate = cells[0];
      if (ADVICE.test(this.title.plain)) this.title = NOTHING;
    }
  }
}

function linesOn(page: string, number: number, sort: PageSort, looksBack: boolean): Line[] {
  const text = sort === 'report' ? blankOut(page, findPrintedNotes(page)) : page;
  const above = new Above();
  let last = 0;
  return findSentences(text, MAX_SENTENCE_CHARACTERS).map((at) => {
    const breaks = last === 0 ? 2 : text.slice(last, at.start).split('\n').length - 1;
    last = at.end;
    const bare = cellsOf(text, at);
    if (breaks > 0 && looksBack) above.entryDate = undefined;
    if (breaks > 0) above.open(bare, breaks > 1);
    if (!looksBack)
      above.pageDate = bare.find((cell) => dayIn(cell) && DATES_A_PAGE.test(cell.plain)) ?? above.pageDate;

    const { title, label, header, entryDate, pageDate } = above;
    const isRow = bare.length > 1 && header !== bare;
    const cells = isRow ? inRow(bare, header) : bare;
    const dating = entryDate ?? pageDate;
    const datedBy = dating && !bare.includes(dating) ? dating.text.slice(0, MAX_DATING_CHARACTERS) : undefined;
    const heading = `${title.plain} ${label.plain}`;
    return {
      place: {
        page: number,
        at,
        quote: quoteOf(bare),
        heading: [datedBy, isRow && quoteOf(header)].filter(Boolean).join('\n') || undefined,
      },
      sort,
      cells,
      terms: [...cells.flatMap(({ terms }) => terms), ...label.terms, ...title.terms],
      heading,
      day: dayIn(dating),
      side: sideOf(cells.flatMap(({ values }) => values)) ?? sideOf(label.values) ?? sideOf(title.values),
      isAdvice: ADVICE.test(heading),
      isTitle: title === bare[0],
    };
  });
}

/** A letter is traced again at every keystroke, and its papers stay the same. */
const remembered = new WeakMap<object, { kinds: string; lines: Line[] }>();

export function linesOf(paper: Paper): Line[] {
  const key = paper.pages ?? paper.facts;
  const known = remembered.get(key);
  if (known?.kinds === `${paper.kinds}`) return known.lines;
  const pages = paper.pages ?? keptPages(paper.facts);
  const sorts = sortPages(pages, paper.kinds);
  const looksBack = !paper.pages || isAnyOf(paper.kinds, LOOK_BACK);
  const lines = pages.flatMap((page, at) => linesOn(page, at + 1, sorts[at] ?? 'record', looksBack));
  if (!paper.pages) for (const { place } of lines) place.at = undefined;
  remembered.set(key, { kinds: `${paper.kinds}`, lines });
  return lines;
}
