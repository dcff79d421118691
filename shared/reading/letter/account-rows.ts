import {
  type Figure,
  itemIn,
  likeliestItem,
  roleAfter,
  rowsInWords,
  type StatedRow,
} from '../../claims/deductions/stated-rows';
import { isSummary } from '../../claims/deductions/tie-rows';
import { leadingSum, parseRupees, sumsIn, unsigned } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { sentencesOf } from '../../text/sentences';
import { findReasons } from '../../vocabulary/find-reasons';
import { MARKER } from '../entries/values';
import { type Cell, type Line, overlap, PARAGRAPH_GAP, unwrap } from '../print/line';

const NOTHING = /^(?:[-–—]+|nil)$/i;
const LEADER = / ?(?:\. ?){4,}/;
const MIN_WRAPPED_LENGTH = 60;

function figureIn(text: string): Paise | null {
  const bare = unsigned(text.replace(/^[:.\s]+/, ''));
  return NOTHING.test(text) ? 0 : bare && leadingSum(bare) === bare ? parseRupees(bare) : null;
}

const isFigure = ({ text }: Cell) => figureIn(text) !== null;
const isPair = (words: string) => words.includes(':') && figureIn(words.slice(words.lastIndexOf(':'))) !== null;
const isTabled = (cells: Cell[]) => cells.length > 1 && cells.some(isFigure);

/** The lines with each wrapped cell and each wrapped sentence put together again. */
function unwrapped(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const cells = line.cells.flatMap((cell) =>
      cell.text.split(LEADER).flatMap((text) => (text ? { ...cell, text } : [])),
    );
    const [open, above] = [whole.at(-1), lines[at - 1]?.text ?? ''];
    const isNext = open && line.gap <= PARAGRAPH_GAP && !line.whole;
    const homes = cells.map((cell) => open?.cells.filter((over) => overlap(over, cell) > 0) ?? []);
    const isUnder =
      !isTabled(cells) && !isPair(line.text) && homes.every(([home, another]) => home && !another && !isFigure(home));
    const [first] = open?.cells ?? [];
    if (isNext && isTabled(open.cells) && isUnder && !MARKER.test(line.text) && line.divided === open.divided) {
      for (const [index, [home]] of homes.entries()) if (home) home.text = unwrap(home.text, cells[index]?.text ?? '');
    } else if (isNext && first && open.cells.length === 1 && cells.length === 1 && goesOn(above, line.text)) {
      first.text = unwrap(first.text, line.text);
    } else whole.push({ ...line, cells });
  }
  return whole;
}

function goesOn(above: string, text: string): boolean {
  const isMidSentence = above.length >= MIN_WRAPPED_LENGTH && !(isPair(text) && /^[A-Z]/.test(text) && isPair(above));
  return isMidSentence && (!MARKER.test(text) || /^- (?!.*\d{3})/.test(text));
}

/** The sums of a row, without a serial number, or a quantity and the rate that it multiplies. */
function sumsOf(cells: Cell[]): Paise[] {
  const sums = cells
    .slice(/^\d{1,2}\.?$/.test(cells[0]?.text ?? '') ? 1 : 0)
    .flatMap(({ text }) => figureIn(text) ?? []);
  const [one = 0, other = 0, amount] = sums;
  return sums.length > 3 && amount && (one * other) / 100 === amount ? sums.slice(2) : sums;
}

/** A row of a table. One with a column for each kind of cut is as many rows. */
function tabledRows(cells: Cell[], headings: Cell[]): StatedRow[] {
  const [sums, worded] = [sumsOf(cells), cells.filter((cell) => !isFigure(cell) && /\p{L}{2}|%/u.test(cell.text))];
  const leading = cells.slice(
    0,
    cells.findIndex((cell, at) => isFigure(cell) && cells.indexOf(worded[0] ?? cell) < at),
  );
  const names = worded.filter((cell) => leading.includes(cell)).map(({ text }) => text.replace(MARKER, '').trim());
  const [billed = 0, ...parts] = sums;
  if (worded.length === 1 && sums.length === 1) {
    const [words = ''] = names.length > 0 ? names : worded.map(({ text }) => text);
    const item = itemIn(words);
    return [
      {
        item,
        wording: item && (words.includes('%') || words.length > item.length + 'Less: '.length) ? words : null,
        figures: [{ paise: billed, role: item ? null : roleAfter(words) }],
      },
    ];
  }
  const item = likeliestItem(names);
  const wording = worded.flatMap(({ text }) => (text.endsWith(item) && item ? [] : text)).join('. ') || null;
  const kinds = cells
    .filter(isFigure)
    .slice(-parts.length, -1)
    .map((cell) => headings.find((over) => overlap(over, cell) > 0)?.text);
  if (
    parts.length < 3 ||
    parts.reduce((sum, part) => sum + part) !== billed ||
    kinds.some((kind) => !kind || roleAfter(kind) === 'paid')
  )
    return [{ item, wording, figures: sums.map((paise): Figure => ({ paise, role: null })) }];
  return kinds.map((kind, at) => ({
    item,
    wording: [kind, wording].filter(Boolean).join('. '),
    figures: [
      { paise: billed, role: 'billed' },
      { paise: parts[at] ?? 0, role: 'cut' },
    ],
  }));
}

/**
 * Every figure of a letter or page with the words that go with it, as runs of rows that stand together. No heading
 * needs to be known: arithmetic decides later which of them are the cuts.
 */
export function accountRuns(lines: Line[]): StatedRow[][] {
  const runs: StatedRow[][] = [];
  let [headings, heading, loose]: [Cell[], string | null, string[]] = [[], null, []];
  /** A row that is set down the page: its item, then a line for each figure, then its reason. */
  let stacked: StatedRow | undefined;
  for (const { cells, gap } of unwrapped(lines)) {
    const words = cells.map((cell) => cell.text).join(' ');
    const text = words.replace(MARKER, '').trim();
    const rows = isTabled(cells) ? tabledRows(cells, headings) : rowsInWords(text);
    const [first] = rows;
    if (!first) {
      if (stacked && gap <= PARAGRAPH_GAP && loose.length === 0) stacked.wording ??= text;
      if (cells.length > 2) headings = cells;
      loose.push(text);
      continue;
    }
    if (!first.item && rows.length === 1) {
      const [label = ''] = loose.slice(-1).filter((line) => !itemIn(line));
      const figures = first.figures.map(({ paise, role }) => ({ paise, role: role ?? roleAfter(label) }));
      const name = loose.findLast((line) => itemIn(line));
      if (stacked && (stacked.wording === name || stacked.wording === label)) stacked.wording = null;
      if (name) {
        if (!stacked) runs.push([]);
        stacked = { item: itemIn(name), wording: null, figures };
        runs.at(-1)?.push(stacked);
      } else if (stacked && figures.every(({ role }) => !role || stacked?.figures.every((had) => had.role !== role)))
        stacked.figures.push(...figures);
      else stacked = undefined;
      if (stacked) stacked.wording ??= sentencesOf(text).slice(1).join(' ') || null;
    } else {
      const last = runs.at(-1)?.at(-1);
      if (loose.length > 0 || (last && isSummary(last))) {
        const over = loose.at(-1) ?? '';
        heading =
          loose.length > 0 && headings.length < 3 && (findReasons(over).length > 0 || sumsIn(over).length > 0)
            ? over
            : null;
      }
      const isApart = (gap > PARAGRAPH_GAP && !isTabled(cells)) || last?.wording?.endsWith(':');
      if (!last || stacked || loose.length > 0 || isSummary(last) || isApart) runs.push([]);
      runs.at(-1)?.push(...rows.map((row) => ({ ...row, wording: row.wording ?? heading })));
      stacked = undefined;
    }
    loose = [];
  }
  return runs;
}
