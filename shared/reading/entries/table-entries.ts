import { parseRupees } from '../../text/parse-rupees';
import { toRupees } from '../../text/rupees';
import { findLabel, type Label } from '../../vocabulary/find-label';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Field } from '../../vocabulary/labels';
import { type Box, leaf, leavesOf, textOf } from '../box';
import { type Entry, looseWords, RANKS, type Statement } from './entry';
import { lineStatements } from './line-statements';
import type { Column, Table } from './tables';
import { endOfValue, isBlank, SUM_FIELDS } from './values';

const TOTAL = /^(?:grand |sub ?|net |page )?totals?\b|^कुल|^योग/i;

/** The rows of a table of authorisations, where the last replaces the others. */
const EARLIER_STAGE = /^(?:initial|interim|enhancement)\b/i;
const LAST_STAGE = /^final(?: (?:approval|authori[sz]ation|request))?$/i;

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

/** A table of the lines of one bill gives a deduction for each line that was cut, and the totals. */
function billEntries({ columns, rows }: Table, depth: number): Entry[] {
  const columnFor = (...fields: Field[]) => columns.findIndex(([label]) => label && fields.includes(label.field));
  const itemAt = Math.max(columnFor('item'), 0);
  const totals = new Map<number, number>();
  const entries: Entry[] = [];
  let totalled = false;
  for (const cells of rows) {
    const cellText = (at: number) => textOf(cells[at] ?? leaf(''));
    const item = cellText(itemAt);
    const [firstCell = leaf('')] = cells;
    const sums = cells.filter((cell, at) => at !== itemAt && parseRupees(textOf(cell)) !== null);
    const label = findLabel(item || cellText(0));
    const isTotal = cells.some((cell) => TOTAL.test(textOf(cell))) || LAST_STAGE.test(item);
    if (!label && EARLIER_STAGE.test(item)) continue;
    if (label && SUM_FIELDS.concat('other').includes(label.field) && sums[0] && (sums.length === 1 || !isTotal)) {
      entries.push(place(labelled(label, textOf(sums[0])), sums[0], depth));
      totalled ||= label.field !== 'tax';
    } else if (isTotal) {
      const row = rowEntries(columns, cells, depth).filter(({ field }) => SUM_FIELDS.includes(field));
      entries.push(...row.map((entry) => ({ ...entry, rank: RANKS.total })));
      totalled = true;
    } else {
      const sumAt = (...fields: Field[]) => parseRupees(cellText(columnFor(...fields)));
      const [billedPaise, paidPaise] = [sumAt('claimed'), sumAt('approved', 'settled')];
      const wording = isBlank(cellText(columnFor('reason'))) ? null : cellText(columnFor('reason'));
      const onlyAmount = columnFor('deducted', 'approved', 'settled') < 0;
      const gap = billedPaise !== null && paidPaise !== null ? billedPaise - paidPaise : null;
      const deductedPaise = onlyAmount ? billedPaise : (sumAt('deducted') ?? gap);
      for (const at of onlyAmount ? [] : columns.keys())
        totals.set(at, (totals.get(at) ?? 0) + (parseRupees(cellText(at)) ?? 0));
      const reason = findReasons(wording ?? '')[0] ?? findReasons(`${item} ${wording ?? ''}`)[0] ?? null;
      if (deductedPaise === 0 || (!reason && (deductedPaise === null || (onlyAmount && !wording)))) continue;
      const deduction = { item, billedPaise: onlyAmount ? null : billedPaise, deductedPaise, reason, wording };
      entries.push({
        ...place({ field: 'item', label: '', text: wording ?? item, rank: 0 }, firstCell, depth),
        deduction,
      });
    }
  }
  // A table of cuts alone lists only part of the bill, so its columns add up to nothing.
  const wholeBill = !totalled && columnFor('claimed') >= 0 && columnFor('approved', 'settled') >= 0;
  for (const [at, paise] of wholeBill ? totals : []) {
    const label = columns[at]?.[0];
    if (label && SUM_FIELDS.includes(label.field))
      entries.push(place({ ...labelled(label, String(toRupees(paise))), rank: RANKS.shape }, leaf(''), depth));
  }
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
