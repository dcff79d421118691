import { findLabel } from '../../vocabulary/find-label';
import { type Box, group, leaf } from '../box';
import { headingsOf } from '../entries/headings';

interface Cell {
  text: string;
  start: number;
  end: number;
}

const DIVIDER = /[|\t]/;
export const RULE = /^[\s|+:]*[-=_*~─━]{3}[-=_*~─━\s|+:]*$/;

/** The cells of a line, parted by bars or tabs, or else by two or more spaces. */
export function cellsOf(line: string): Cell[] {
  if (DIVIDER.test(line)) {
    return line
      .replace(/^ *\||\| *$/g, '')
      .split(DIVIDER)
      .map((text, at) => ({ text: text.trim(), start: at, end: at + 1 }));
  }
  return [...line.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

/** Puts each cell under the heading that it overlaps most, or lies nearest to. */
function underHeadings(cells: Cell[], headings: Cell[]): string[] {
  if (cells.length === headings.length) return cells.map(({ text }) => text);
  const row = headings.map(() => '');
  for (const { text, start, end } of cells) {
    const overlaps = headings.map((heading) => Math.min(end, heading.end) - Math.max(start, heading.start));
    const column = overlaps.indexOf(Math.max(...overlaps));
    row[column] = `${row[column]} ${text}`.trim();
  }
  return row;
}

const joinCells = (above: string[], below: string[]) =>
  above.map((text, at) =>
    `${text}${/[/-]$/.test(text) && /^\d/.test(below[at] ?? '') ? '' : ' '}${below[at] ?? ''}`.trim(),
  );
const toRow = (texts: string[]): Box => ({ ...group(texts.map((text) => leaf(text))), row: true });

/** The table whose headings are on `lines[at]`, with wrapped headings and cells put together again. */
export function textTableAt(lines: string[], at: number): { table: Box; next: number } | null {
  const headings = cellsOf(lines[at] ?? '');
  if (headings.length < 2) return null;
  let titles = headings.map(({ text }) => text);
  let next = at + 1;
  const secondTier = cellsOf(lines[next] ?? '');
  const joined = joinCells(titles, underHeadings(secondTier, headings));
  if (
    secondTier.length > 0 &&
    !/\d/.test(lines[next] ?? '') &&
    joined.some((title, column) => title !== titles[column] && findLabel(title))
  ) {
    titles = joined;
    next++;
  }
  if (!headingsOf(toRow(titles).children)) return null;

  const rows: string[][] = [];
  for (let afterGap = false; next < lines.length; next++) {
    const line = lines[next] ?? '';
    if (!line.trim() || RULE.test(line)) {
      afterGap = true;
      continue;
    }
    const cells = cellsOf(line);
    const row = underHeadings(cells, headings);
    const filled = row.filter(Boolean).length;
    const above = rows.at(-1);
    const isRow = filled > headings.length / 2 || (filled > 1 && /^(?:grand )?total/i.test(cells[0]?.text ?? ''));
    const wraps =
      above &&
      !afterGap &&
      (cells.length > 1 ||
        !row[0] ||
        cellsOf(lines[next + 1] ?? '').length === headings.length ||
        (cells[0]?.end ?? 0) < (headings[1]?.start ?? 0));
    if (headingsOf(toRow(row).children) || (/^\s*[a-z][a-z .]+:/i.test(line) && !/^\s{2}/.test(line))) break;
    if (isRow && (/\d/.test(line) || !above)) rows.push(row);
    else if (wraps) rows[rows.length - 1] = joinCells(above, row);
    else break;
    afterGap = false;
  }
  return rows.length > 0 ? { table: group([titles, ...rows].map(toRow)), next } : null;
}

const CSV_CELL = /(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g;

/** A list exported as CSV is given tabs in place of its commas. Any other text is left as it is. */
export function commasToTabs(lines: string[]): string[] {
  const cells = (line: string) =>
    [...line.matchAll(CSV_CELL)].map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain ?? '');
  const headings = cells(lines[0] ?? '');
  return headings.length > 2 && headingsOf(toRow(headings).children)
    ? lines.map((line) => cells(line).join('\t'))
    : lines;
}
