import { AGES, type OwedLine, type OwedSums } from '@shared/claims/book/ageing';
import { type BookLine, COLUMNS, type Column, showCell } from '@shared/claims/book/book-line';
import { taxIn } from '@shared/claims/life/payments';
import { groupBy } from '@shared/group-by';
import { counted } from '@shared/text/counted';
import { type Day, formatDay } from '@shared/text/dates';
import { formatRupees, sumOf, toRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { Cell, Printed } from '../../platform/spreadsheets/write-table';
import { claimOf } from '../cases/find-case';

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

const NO_QUARTER = 'Date not known';
const QUARTERS = ['Q4', 'Q1', 'Q2', 'Q3'];
const quarterOf = (day: Day) => QUARTERS[Math.floor((Number(day.slice(5, 7)) - 1) / 3)] as string;

/** A payment with no date is listed under no quarter, in the year of its claim's other events. */
export async function printTax(db: Db, desk: string, year: number): Promise<Printed> {
  const rows = await db
    .selectFrom('work')
    .innerJoin('cases', 'cases.id', 'work.case_id')
    .selectAll('cases')
    .select('payments')
    .where('work.desk', '=', desk)
    .where('payments', 'is not', null)
    .execute();
  const paid = rows.flatMap((row) =>
    (row.payments ? fromJson(row.payments) : [])
      .filter(({ on, taxPaise }) => taxPaise !== 0 && on >= `${year}-04-01` && on < `${year + 1}-04-01`)
      .map((payment) => ({
        ...payment,
        claim: claimOf(row),
        quarter: payment.isUndated ? NO_QUARTER : quarterOf(payment.on),
      })),
  );
  const groups = groupBy(paid, ({ claim, quarter }) => `${nameOfPayer(claim.payer)}, ${quarter}`);
  return {
    header: ['Insurer', 'Quarter', 'TPA', 'Claim number', 'Paid on', 'UTR', 'Received', 'TDS', 'Total TDS'],
    rows: [...groups]
      .sort(([one], [other]) => one.localeCompare(other))
      .flatMap(([name, payments]) => [
        ...payments
          .sort((one, other) => one.on.localeCompare(other.on))
          .map(({ claim: { payer, tpa, claimNumber }, quarter, on, isUndated, utr, receivedPaise, taxPaise }) => [
            ...[nameOfPayer(payer), quarter, tpa && TPAS[tpa].name, claimNumber, isUndated ? null : on, utr],
            ...[receivedPaise === null ? null : toRupees(receivedPaise), toRupees(taxPaise), null],
          ]),
        [`Total of ${name}`, ...Array(7).fill(null), toRupees(taxIn(payments))],
      ]),
  };
}
