import { findDays } from '../../text/parse-day';
import { hasDigit } from '../../text/phrases';
import { guessesOf } from './columns';
import type { Glossary } from './glossary';
import type { Column } from './meanings';
import { namesAppeal } from './standing';
import type { Row, Sheet } from './table';

/** Rows under one header. A sheet may hold several. A header that is only repeated starts no new one. */
export interface Table {
  sheet: string | null;
  /** The rows above the header. */
  titles: Row[];
  header: Row;
  rows: Row[];
}

/** A header names some of these, and a claim fills as many cells. */
const TELLING: Column[] = ['claimNumber', 'payer', 'reason', 'decidedOn', 'result', 'status', 'approvedAmount'];
const OWN_NAMES: Column[] = ['claimNumber', 'payer'];
const MIN_CLAIM_CELLS = 5;
const MIN_HEADER_COLUMNS = 3;
/** Titles and notes above a header run to a few lines. */
const MAX_TITLE_ROWS = 30;

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** Only data has a date, or a long number. */
const holdsData = ({ cells }: Row) =>
  cells.some((cell) => /\d{5}|\d,\d{3}|\d[-/.]\d+[-/.]\d/.test(cell)) ||
  cells.some((cell) => hasDigit(cell) && findDays(cell).length > 0);

function columnsNamed({ cells }: Row, glossary: Glossary): Set<Column> {
  const named = cells.map((cell) => (glossary('header', cell) as Column | null) ?? guessesOf(cell)[0]?.column);
  return new Set(named.flatMap((column) => (column && column !== 'ignore' ? column : [])));
}

/** A header of two rows, such as `Amount` over `Claimed` and `Recovered`, as one. */
function joined(upper: Row, lower: Row): Row {
  let group = '';
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, at) => {
    const [above = '', below = ''] = [upper.cells[at], lower.cells[at]];
    if (above || !below) group = above;
    // A group such as `Patient` may stretch over columns that need none.
    const [own] = guessesOf(below);
    if (own?.rank === 0 && OWN_NAMES.includes(own.column) && !namesAppeal(group)) return below;
    return [...new Set([group, below])].join(' ').trim();
  });
  return { line: lower.line, cells };
}

/** The header that starts at a row, and how many rows it takes. */
function headerAt(
  rows: Row[],
  at: number,
  glossary: Glossary,
  telling: Column[],
): { header: Row; height: number } | null {
  const [row, next] = [rows[at], rows[at + 1]];
  if (!row || filled(row) < 2 || holdsData(row)) return null;
  const strength = (header: Row) => {
    const named = columnsNamed(header, glossary);
    const needed = telling.filter((column) => named.has(column)).length;
    return named.has('effectiveOn') || (named.has('claimNumber') ? needed > 1 : needed > 2) ? named.size : 0;
  };
  const alone = strength(row);
  const both = next && filled(next) > 1 && !holdsData(next) ? joined(row, next) : null;
  if (both && next && strength(both) > Math.max(alone, strength(next), MIN_HEADER_COLUMNS - 1)) {
    return { header: both, height: 2 };
  }
  return alone >= MIN_HEADER_COLUMNS && !(both && next && strength(next) > alone) ? { header: row, height: 1 } : null;
}

/** A row of groups above a header, such as `Claim`, `Appeal` and `Payment`, says which columns are the appeal's. */
function underAppeal(groups: Row | undefined, header: Row): Row {
  if (!groups || groups.line !== header.line - 1 || filled(groups) < 2 || holdsData(groups)) return header;
  const groupAt = (at: number) => groups.cells.slice(0, at + 1).findLast(Boolean) ?? '';
  return {
    ...header,
    cells: header.cells.map((cell, at) => (cell && namesAppeal(groupAt(at)) ? `${groupAt(at)} ${cell}` : cell)),
  };
}

export function findTables({ name, rows }: Sheet, glossary: Glossary, telling = TELLING): Table[] {
  const tables: Table[] = [];
  const titles: Row[] = [];
  for (let at = 0; at < rows.length; at++) {
    const found = headerAt(rows, at, glossary, telling);
    if (found) {
      found.header = underAppeal(rows[at - 1], found.header);
      const isRepeat = `${found.header.cells}` === `${tables.at(-1)?.header.cells}`;
      if (!isRepeat) tables.push({ sheet: name, titles: titles.splice(0), header: found.header, rows: [] });
      at += found.height - 1;
    } else (tables.at(-1)?.rows ?? titles).push(rows[at] as Row);
  }
  return tables;
}

/** For a sheet with no header that is known: its first full row is taken as one, for a person to map. */
export function assumeTable({ name, rows }: Sheet): Table {
  const widths = rows.slice(0, MAX_TITLE_ROWS).map(filled);
  const at = widths.findIndex((width) => width * 2 > Math.max(...widths));
  const first = rows[at] as Row;
  const headless = holdsData(first);
  const header = headless ? { ...first, cells: first.cells.map(() => '') } : first;
  return { sheet: name, titles: rows.slice(0, at), header, rows: rows.slice(headless ? at : at + 1) };
}

/** Whether a row that stands under no header still reads as a claim: it is full, and has a date and an insurer. */
export const looksLikeClaim = (row: Row, glossary: Glossary): boolean =>
  filled(row) >= MIN_CLAIM_CELLS &&
  row.cells.some((cell) => findDays(cell).length > 0) &&
  row.cells.some((cell) => glossary('payer', cell));
