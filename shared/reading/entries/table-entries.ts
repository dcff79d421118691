import type { Label } from '../../vocabulary/find-label';
import type { Field } from '../../vocabulary/labels';
import { type Box, leavesOf } from '../box';
import { billEntries, TOTAL } from './bill-entries';
import { type Entry, looseWords, type Statement } from './entry';
import { lineStatements } from './line-statements';
import type { Column, Table } from './tables';
import { endOfValue, SUM_FIELDS } from './values';

const labelled = ({ field, rank, key }: Label, text: string): Statement => ({ field, label: key, text, rank });

/** Deals the values of one cell to the labels over it. */
export function cellStatements(column: Column, cell: Box): Statement[] {
  const lines = cell.text ? [cell.text] : leavesOf(cell).flatMap(({ text }) => text || []);
  const text = lines.join(' ');
  const [only] = column;
  if (!only && column.length < 2) return cell.link ? [] : lines.flatMap(lineStatements);
  if (only && column.length === 1) {
    const hasMore =
      lines.length > 1 &&
      only.field !== 'reason' &&
      only.field !== 'stay' &&
      /\w\w/.test(lines[0]?.replace(/^rs/i, '') ?? '');
    const more = hasMore ? lines.slice(1).flatMap(lineStatements) : [];
    return [labelled(only, hasMore && only.field === 'patientName' ? (lines[0] ?? '') : text), ...more];
  }
  const splits = [lines, ...[/ \/ | \| /, / - /, /\/(?!-)/, /, /].map((joint) => text.split(joint))];
  const parts = splits.find(({ length }) => length === column.length);
  return column.flatMap((label, at) => {
    // Words that cannot be dealt out may still name a payer or a status, but a figure would be a guess.
    const part = parts?.[at]?.trim() ?? (at === 0 || (label && endOfValue(label.field, '') === null) ? text : '');
    return label ? labelled(label, part) : looseWords(part);
  });
}

const place = (statement: Statement, { zone, element }: Box, depth: number): Entry => ({
  ...statement,
  zone,
  element,
  depth,
  column: true,
});

function rowEntries(columns: Column[], cells: Box[], depth: number): Entry[] {
  const entries = cells.flatMap((cell, at) =>
    cellStatements(columns[at] ?? [], cell).map((statement) => place(statement, cell, depth + 1)),
  );
  if (entries[0]) entries[0].depth = depth;
  return entries;
}

/** Each row of a table as labelled values. `readRemark` reads a row that is one wide cell. */
export function tableEntries(table: Table, depth: number, readRemark: (box: Box, depth: number) => Entry[]): Entry[] {
  const { columns, rows } = table;
  const has = (...fields: (Field | null)[]) => columns.flat().some((label) => label && fields.includes(label.field));
  const ofClaims = has('claimNumber', 'patientName', 'admitted');
  const ofEvents = has('status', 'date') && !has('item', 'deducted');
  if (!ofClaims && !ofEvents && has(...SUM_FIELDS) && (has('item') || rows.length > 1))
    return billEntries(table, depth);
  return rows.flatMap((cells) => {
    const [first] = cells;
    if (first && cells.length === 1) return readRemark(first, depth + 1);
    return cells.slice(0, 2).some(({ text }) => TOTAL.test(text)) ? [] : rowEntries(columns, cells, depth);
  });
}
