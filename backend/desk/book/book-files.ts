import { AGES, type OwedLine, type OwedSums } from '@shared/claims/book/ageing';
import { type BookLine, COLUMNS, type Column, showCell } from '@shared/claims/book/book-line';
import { counted } from '@shared/text/counted';
import { type Day, formatDay } from '@shared/text/dates';
import { formatRupees, sumOf, toRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import type { Cell, Printed } from '../../platform/spreadsheets/write-table';

/** Sums stay numbers, and days sort as text. */
function cellOf(line: BookLine, column: Column): Cell {
  const [value, { form }] = [line[column], COLUMNS[column]];
  if (typeof value === 'number') return form === 'rupees' ? toRupees(value) : value;
  return value === null || form === 'day' ? value : showCell(line, column);
}

export const printBook = (lines: BookLine[], columns: Column[]): Printed => ({
  header: columns.map((column) => COLUMNS[column].name),
  rows: lines.map((line) => columns.map((column) => cellOf(line, column))),
});

/** What a payer needs to find each claim and pay it. */
const STATEMENT: Column[] = [
  ...(['claimNumber', 'patient', 'admittedOn', 'dischargedOn', 'filedOn', 'docket', 'age'] as const),
  ...(['billed', 'approved', 'tax', 'received', 'owed', 'short'] as const),
];

export function printStatement(lines: BookLine[], from: string[], to: string[], today: Day): Printed {
  const { header, rows } = printBook(lines, STATEMENT);
  const totalOf = (column: Column) =>
    COLUMNS[column].form === 'rupees' ? toRupees(sumOf(lines, (line) => Number(line[column]))) : null;
  const owed = `${formatRupees(sumOf(lines, ({ owed }) => owed))} on ${counted(lines.length, 'claim')}`;
  return {
    title: [...from, `To ${to.join(', through ')}`, `Statement of dues as on ${formatDay(today)}: ${owed}`],
    header,
    rows: [...rows, ['Total', ...STATEMENT.slice(1).map(totalOf)]],
  };
}

export function printOwed(lines: OwedLine[], total: OwedSums): Printed {
  const figures = ({ claims, byAge, owedPaise, unsentPaise, disputedPaise, refusedPaise, unknownClaims }: OwedSums) => [
    claims,
    ...[...idsOf(AGES).map((age) => byAge[age]), owedPaise, unsentPaise, disputedPaise, refusedPaise].map(toRupees),
    unknownClaims,
  ];
  const ages = Object.values(AGES).map(({ name }) => name);
  const sums = ['Owed', 'File not sent', COLUMNS.disputed.name, COLUMNS.refused.name];
  return {
    header: ['Insurer', 'TPA', 'Claims', ...ages, ...sums, 'Claims with no known balance'],
    rows: [
      ...lines.map((line) => [nameOfPayer(line.payer), line.tpa && TPAS[line.tpa].name, ...figures(line)]),
      ['Total', null, ...figures(total)],
    ],
  };
}
