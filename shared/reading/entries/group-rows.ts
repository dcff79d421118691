import { findLabel } from '../../vocabulary/find-label';
import type { Field } from '../../vocabulary/labels';
import { type Box, leaf, leavesOf, textOf } from '../box';
import { lineStatements } from './line-statements';
import type { Table } from './tables';
import { isValueOf } from './values';

/** What a list may be grouped by, and the label that each is given. */
const GROUPED_BY: [Field, string][] = [
  ['payer', 'Insurer'],
  ['status', 'Status'],
  ['claimType', 'Claim type'],
  ['diagnosis', 'Diagnosis'],
  ['utr', 'UTR'],
  ['patientName', 'Patient'],
  ['policyNumber', 'Policy no'],
];
/** These are known by their values, and the others only by a label in the heading. */
const SELF_EVIDENT: Field[] = ['payer', 'status', 'claimType', 'diagnosis'];
const MAX_HEADING_WORDS = 12;
/** How many rows a group has, and what they add up to. */
const COUNT = /\(\s*\d[^)]*\)|\b\d+ (?:claims?|items?|cases?|records?|rows?)\b|(?:₹|\brs\.?|\binr) ?[\d,.]+/gi;

/** The words of a row that is one wide cell, if they are few enough to head a group. */
function headingOf(cells: Box[]): Box | null {
  const [only, second] = cells;
  if (!only || second) return null;
  const leaves = leavesOf(only).filter(({ text, hint }) => /\p{L}/u.test(text || (hint ?? '')));
  const worded = leaves.some(({ text }) => text) ? leaves.map(({ text }) => text) : leaves.map(({ hint }) => hint);
  const words = worded.join(' ').replace(COUNT, '').trim();
  return words.split(/\s+/).length <= MAX_HEADING_WORDS ? leaf(words, 'body', only.element) : null;
}

/** What a heading says of its rows: "UTR N123456, paid on 5 May" gives a UTR and a status. */
function valuesIn(heading: Box): [Field, Box][] {
  const evident = SELF_EVIDENT.find((field) => isValueOf(field, heading.text));
  const labelled = lineStatements(heading.text).flatMap(({ field, text }): [Field, Box][] =>
    field && !SELF_EVIDENT.includes(field) && GROUPED_BY.some(([by]) => by === field)
      ? [[field, { ...heading, text }]]
      : [],
  );
  return evident ? [...labelled, [evident, heading]] : labelled;
}

/** In a list that opens with the heading of a group, such as "Rejected (3)", each row gets what its group's heading says. */
export function withGroupValues(table: Table): Table {
  if (!headingOf(table.rows[0] ?? [])) return table;
  const current = new Map<Field, Box>();
  /** The fields that one heading gave together. The next such heading replaces them all. */
  const together = new Map<Field, Field[]>();
  const rows = table.rows.flatMap((cells, at) => {
    const heading = headingOf(cells);
    const values = heading ? valuesIn(heading) : [];
    const fields = values.map(([field]) => field);
    // Once the groups are known, a short row of another sort is a remark on the claim above it.
    const opens = table.rows.slice(Math.max(at - 1, 0), at).every(({ length }) => length === 1);
    if (fields.some((field) => current.has(field) || opens)) {
      for (const stale of fields.flatMap((field) => together.get(field) ?? [])) current.set(stale, leaf(''));
      for (const [field, value] of values) {
        current.set(field, value);
        together.set(field, fields);
      }
      return [];
    }
    // The heading of a group that names nothing known must not leave its rows with the last group's value.
    if (heading && !opens && cells[0] && textOf(cells[0]).search(COUNT) >= 0)
      for (const known of current.keys()) current.set(known, leaf(''));
    if (cells.length === 1) return [cells];
    return [
      [
        ...table.columns.map((_, column) => cells[column] ?? leaf('')),
        ...GROUPED_BY.map(([field]) => current.get(field) ?? leaf('')),
      ],
    ];
  });
  const used = GROUPED_BY.map(([field], at) => rows.some((cells) => cells[table.columns.length + at]?.text) && field);
  const added = GROUPED_BY.map(([, name], at) => (used[at] ? [findLabel(name)] : []));
  return { ...table, columns: [...table.columns, ...added], rows };
}
