import { firstMet } from '../../text/phrases';
import { leaf, textOf } from '../box';
import type { Table } from './tables';

/** A bare "Cr" is a credit. */
const UNITS: [string, RegExp][] = [
  ['lakh', /\b(?:lakhs?|lacs?)\b|लाख|\((?:rs\.? |₹ ?)?L\)/i],
  ['crore', /\bcrores?\b|(?:\bin|\brs\.?|₹) ?cr\b/i],
  ['thousand', /\bthousands?\b|['’(]000|\b000s\b/i],
];

/** The unit that a heading such as `Claimed (Rs in lakhs)` gives its column. */
export const unitIn = (heading: string): string | undefined => firstMet(UNITS, heading) ?? undefined;

const BARE_FIGURE = /^(?:₹ ?)?[\d,.]+$/;

/** Each bare figure takes its heading's unit. */
export function withUnits(table: Table): Table {
  const units = table.headings?.map((heading) => unitIn(textOf(heading))) ?? [];
  if (!units.some(Boolean)) return table;
  const rows = table.rows.map((cells) =>
    cells.map((cell, at) =>
      units[at] && BARE_FIGURE.test(textOf(cell))
        ? leaf(`${textOf(cell)} ${units[at]}`, cell.zone, cell.element)
        : cell,
    ),
  );
  return { ...table, rows };
}
