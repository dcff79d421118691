import type { Day } from '../../text/dates';
import { unitIn } from './amounts';
import { REQUIRED } from './columns';
import { dayInCell, orderOf, orderShownBy } from './days';
import type { Table } from './find-tables';
import type { Glossary } from './glossary';
import { mapColumns } from './map-columns';
import { type Column, type DateOrder, nameOfColumn } from './meanings';
import { patientRemover } from './patients';
import type { Reading } from './reading';
import type { TableContext } from './row-reader';

export interface TableOptions {
  glossary: Glossary;
  today: Day;
  dates?: DateOrder;
}

/** The insurer that a title, a heading or a sheet's name gives the rows below it. */
export const payerHeading = (texts: (string | null)[], glossary: Glossary) =>
  texts.findLast((text) => text && glossary('payer', text)) ?? '';

/** How to read a table's rows, or `null` when its columns or dates need a person's word first. */
export function contextOf(table: Table, reading: Reading, options: TableOptions): TableContext | null {
  const { glossary, today } = options;
  const { columns, ties, unclaimedSums } = mapColumns(table, glossary);
  const places: TableContext['places'] = {};
  const units: TableContext['units'] = {};
  const titles = table.titles.flatMap(({ cells }) => cells);
  const tableUnit = unitIn(
    titles.find((title) => /\b(?:amounts?|figures|rs|values?)\b.*\bin\b|₹ in/i.test(title)) ?? '',
  );
  for (const [at, mapped] of columns.entries()) {
    places[mapped.column] = [...(places[mapped.column] ?? []), at];
    units[mapped.column] = unitIn(mapped.header) ?? tableUnit;
    if (mapped.example || table.header.cells[at]) reading.columns.set(mapped.header, mapped);
  }
  const cellsOf = (column: Column) =>
    table.rows.flatMap(({ cells }) => places[column]?.map((at) => cells[at] ?? '') ?? []);

  const headings = () => table.rows.slice(0, 1).flatMap(({ cells }) => (cells.filter(Boolean).length > 1 ? [] : cells));
  const given = (column: Column) =>
    places[column] || (column === 'payer' && payerHeading([table.sheet, ...titles, ...headings()], glossary));
  const causes = [
    ...(places.effectiveOn ? [] : REQUIRED.filter((column) => !given(column))).map(
      (column) => `no column is known to hold the ${nameOfColumn(column)}.`,
    ),
    ...unclaimedSums.map((name) => `"${name}" holds sums, and does not say whether they were claimed or recovered.`),
    ...ties.map(({ column, headers }) => `either "${headers.join('" or "')}" could be the ${nameOfColumn(column)}.`),
  ];
  const { sheet, header } = table;
  for (const cause of causes) reading.faults.push({ sheet, line: header.line, cause, cure: 'column' });
  if (causes.length > 0) return null;

  const days = cellsOf('decidedOn');
  const dates = options.dates ?? orderOf(days, () => table.rows.flatMap(({ cells }) => cells));
  if (!dates) {
    const at =
      [(day: string) => orderShownBy(day) === 'month-first', (day: string) => !orderShownBy(day) && /\d/.test(day)]
        .map((test) => days.findIndex(test))
        .find((index) => index >= 0) ?? 0;
    const cause = `dates such as "${days[at]}" may have their month before their day, and the table does not settle it.`;
    reading.faults.push({ sheet, line: table.rows[at]?.line ?? header.line, cause, cure: 'dates' });
    return null;
  }
  if (dates === 'month-first') reading.notes.add('Dates were read month first.');
  else if (!days.some(orderShownBy) && days.some((day) => dayInCell(day, dates) !== dayInCell(day, 'month-first'))) {
    reading.notes.add('Dates were read day first, though each could also be month first.');
  }
  return {
    glossary,
    today,
    places,
    units,
    dates,
    daysRead: new Map(),
    withoutPatient: patientRemover(cellsOf('patientName')),
  };
}
