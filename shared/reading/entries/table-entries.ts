import { findLabel, type Label } from '../../vocabulary/find-label';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Field } from '../../vocabulary/labels';
import { type Box, leavesOf, textOf } from '../box';
import { billEntries, TOTAL } from './bill-entries';
import { columnsByValues } from './column-values';
import { isDesksToSay } from './desk-words';
import { type Entry, looseWords, RANKS, type Statement } from './entry';
import { withGroupValues } from './group-rows';
import type { Column } from './headings';
import { lineStatements } from './line-statements';
import { namedCut } from './named-cuts';
import type { Table } from './tables';
import { withUnits } from './units';
import { endOfValue, isValueOf, SUM_FIELDS } from './values';

const labelled = ({ field, rank, key }: Label, text: string): Statement => ({ field, label: key, text, rank });

/** A cell's lines, without a copy of its heading. An icon or a button speaks only where nothing else does. */
function linesIn(cell: Box, label?: Label | null): string[] {
  if (cell.text) return [cell.text];
  const leaves = leavesOf(cell);
  const lines = leaves.flatMap(({ text, hint }) => (text && !hint ? text : []));
  if (lines.length === 0)
    return leaves.flatMap(({ text, hint }) => text || (hint && label && isValueOf(label.field, hint) ? hint : []));
  return lines.length > 1 && label && findLabel(lines[0] ?? '')?.field === label.field ? lines.slice(1) : lines;
}

const TOLD_BY_VALUE: Field[] = ['payer', 'claimType', 'status'];

/** The small print under a patient's name is an illness, an age or a card's number, and never the payer's ground. */
function underName(statement: Statement): Statement {
  const { field, text } = statement;
  if (field || TOLD_BY_VALUE.some((told) => isValueOf(told, text))) return statement;
  return { ...statement, field: isValueOf('diagnosis', text) ? 'diagnosis' : 'other', rank: RANKS.sentence };
}

/** Deals the values of one cell to the labels over it. */
export function cellStatements(column: Column, cell: Box): Statement[] {
  const isTyped = cell.typed ?? cell.children.some(({ typed }) => typed);
  return isTyped ? dealt(column, cell).slice(0, column.length).filter(isDesksToSay) : dealt(column, cell);
}

function dealt(column: Column, cell: Box): Statement[] {
  const lines = linesIn(cell, column[0]);
  const text = lines.join(' ');
  const [only] = column;
  if (!only && column.length < 2) return cell.link ? [] : lines.flatMap(lineStatements);
  if (only && column.length === 1) {
    // A number, a sum or a status is whole on its own line, whatever stands over or under it.
    const isWhole = only.field === 'claimNumber' || only.field === 'status' || SUM_FIELDS.includes(only.field);
    const value = isWhole && lines.length > 1 ? lines.find((line) => isValueOf(only.field, line)) : undefined;
    if (value) return [labelled(only, value), ...lines.filter((line) => line !== value).flatMap(lineStatements)];
    const hasMore =
      lines.length > 1 &&
      only.field !== 'reason' &&
      only.field !== 'stay' &&
      /\w\w/.test(lines[0]?.replace(/^rs/i, '') ?? '');
    const more = hasMore ? lines.slice(1).flatMap(lineStatements) : [];
    if (hasMore && only.field === 'patientName') return [labelled(only, lines[0] ?? ''), ...more.map(underName)];
    return [labelled(only, text), ...more];
  }
  // One number under a heading that offers two, "FIR / CCN No", is the claim's, and its slashes are its own.
  const numbers = column.filter((label) => !label || label.field === 'claimNumber');
  const number = numbers.find(Boolean);
  if (number && numbers.length === column.length && !text.includes(' ') && isValueOf('claimNumber', text))
    return [labelled(number, text)];
  const splits = [lines, ...[/ \/ | \| /, / - /, / \((?=.*\)$)/, /\/(?!-)/, /, /].map((joint) => text.split(joint))];
  const parts = splits.find(({ length }) => length === column.length);
  return column.flatMap((label, at) => {
    // Words that cannot be dealt out may still name a payer or a status, but a figure would be a guess.
    const part = parts?.[at]?.trim() ?? (at === 0 || (label && endOfValue(label.field, '') === null) ? text : '');
    return label ? labelled(label, part) : looseWords(part);
  });
}

const place = ({ field, label, text, rank }: Statement, { zone, element, children }: Box, depth: number): Entry => ({
  field,
  label,
  text,
  rank,
  zone,
  element: element ?? children[0]?.element,
  depth,
  column: true,
});

function rowEntries(columns: Column[], cells: Box[], depth: number): Entry[] {
  const entries: Entry[] = [];
  cells.forEach((cell, at) => {
    for (const statement of cellStatements(columns[at] ?? [], cell)) entries.push(place(statement, cell, depth + 1));
  });
  // A heading that is drawn twice has one column of values, and an empty one that would seem another claim's.
  const kept = entries.filter(
    ({ text, label }) => text || !entries.some((other) => other.text && other.label === label),
  );
  if (kept[0]) kept[0].depth = depth;
  return kept;
}

/** "Total" stands in the first cells of its row, or after empty ones. */
const isTotals = (cells: Box[]) =>
  [cells[0], cells[1], cells.find(({ text, children }) => text || children[0])].some((cell) =>
    TOTAL.test(cell?.text ?? ''),
  );

function namesCut([first, , third]: Box[] = []): boolean {
  const words = first && !third ? textOf(first) : '';
  return findReasons(words).length > 0 || findLabel(words)?.field === 'deducted';
}

/** Each row of a table as labelled values. `readRemark` reads a row that is one wide cell. */
export function tableEntries(found: Table, depth: number, readRemark: (box: Box, depth: number) => Entry[]): Entry[] {
  const table = withUnits({ ...found, columns: columnsByValues(found) });
  const has = (...fields: (Field | null)[]) =>
    table.columns.flat().some((label) => label && fields.includes(label.field));
  const ofClaims = has('claimNumber', 'patientName', 'admitted');
  const ofEvents = has('status', 'date') && !has('item', 'deducted');
  if (!ofClaims && !ofEvents && has(...SUM_FIELDS) && (has('item') || table.rows.length > 1 || namesCut(table.rows[0])))
    return billEntries(table, depth);
  const { columns, rows } = ofClaims ? withGroupValues(table) : table;
  return rows.flatMap((cells) => {
    const [first] = cells;
    if (first && cells.length === 1 && ofClaims && TOTAL.test(textOf(first))) return [];
    if (first && cells.length === 1) return readRemark(first, depth + 1);
    if (isTotals(cells)) return [];
    // An account may be drawn across, with a cut under a heading of its own.
    const cuts = cells.flatMap((cell, at) => {
      const heading = rows.length === 1 && !columns[at]?.[0] ? table.headings?.[at] : undefined;
      const cut = heading && namedCut(textOf(heading), textOf(cell));
      return cut?.deduction ? { ...place(cut, cell, depth + 1), column: false, deduction: cut.deduction } : [];
    });
    return [...rowEntries(columns, cells, depth), ...cuts];
  });
}
