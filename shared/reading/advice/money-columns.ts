import { unsigned } from '../../text/parse-rupees';
import { agree, type Paise, ROUNDING_PAISE } from '../../text/rupees';
import { amountInCell } from '../registers/cells';
import { guessesOf } from '../registers/columns';
import type { Table } from '../registers/find-tables';
import type { Glossary } from '../registers/glossary';
import { type MappedColumn, mapColumns } from '../registers/map-columns';
import type { Column } from '../registers/meanings';

const SAMPLE_ROWS = 60;
/** A row that is paid short need not bear the sums out. */
const TELLING_SHARE = 0.3;

/** An advice may print what it withholds, or takes back, as a negative. */
export function signedSum(cell = ''): Paise | null {
  const paise = amountInCell(unsigned(cell));
  return paise && unsigned(cell) !== cell ? -paise : paise;
}

/** A table's columns. "Settled" and "Payable" may be before tax or after it, so the sums say which is the net. */
export function adviceColumns(table: Table, glossary: Glossary): MappedColumn[] {
  const { columns } = mapColumns(table, glossary, false);
  const places = [...columns.keys()];
  const rows = table.rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.filter(Boolean).length > 2);
  const sums = rows.map(({ cells }) => places.map((at) => Math.abs(signedSum(cells[at]) ?? 0)));
  const leaves = (row: Paise[], taxAt: number, netAt: number) => {
    const [tax = 0, net = 0] = [row[taxAt], row[netAt]];
    return tax > ROUNDING_PAISE && net > tax && row.some((gross) => agree(gross - tax, net));
  };
  const is = (at: number, column: Column) => columns[at]?.column === column;
  const mayBeTax = (at: number) =>
    is(at, 'taxWithheld') || guessesOf(columns[at]?.header ?? '').some(({ column }) => column === 'taxWithheld');
  const [best] = places
    .filter(mayBeTax)
    .flatMap((taxAt) =>
      places.map((netAt) => ({ taxAt, netAt, rows: sums.filter((row) => leaves(row, taxAt, netAt)).length })),
    )
    .filter((pair) => pair.rows > rows.length * TELLING_SHARE)
    .sort((a, b) => +is(b.netAt, 'receivedAmount') - +is(a.netAt, 'receivedAmount') || b.rows - a.rows);

  // The "beneficiary" of a transfer is the hospital, and stands alike on every row.
  const isAlike = (at: number) =>
    rows.length > 3 && rows.filter(({ cells }) => cells[at] === columns[at]?.example).length > rows.length / 2;
  const names = places.filter((at) => is(at, 'patientName') && !isAlike(at));
  const nameAt = names.find((at) => columns[at]?.header.toLowerCase().includes('patient')) ?? names[0];
  const settled: [Column, number | undefined][] = [['patientName', nameAt]];
  if (best) settled.push(['taxWithheld', best.taxAt], ['receivedAmount', best.netAt]);
  const isRemark = ({ header }: MappedColumn) => guessesOf(header).some(({ column }) => column === 'remarks');
  return columns.map((mapped, at) => ({
    ...mapped,
    column:
      settled.find(([, place]) => place === at)?.[0] ??
      (settled.some(([column]) => column === mapped.column) ? 'ignore' : isRemark(mapped) ? 'remarks' : mapped.column),
  }));
}
