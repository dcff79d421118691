import { leaf, textOf } from '../box';
import type { Table } from './tables';

const UNIT = /\b(?:lakh|lac|crore|thousand)(?=s?\b)/i;
const BARE_FIGURE = /^(?:₹ ?)?[\d,.]+$/;

/** A heading such as "Claimed (₹ lakh)" gives its unit to each bare figure under it. */
export function withUnits(table: Table): Table {
  const units = table.headings?.map((heading) => UNIT.exec(textOf(heading))?.[0]) ?? [];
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
