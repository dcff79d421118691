import { taxIn } from '@shared/claims/life/payments';
import { groupBy } from '@shared/group-by';
import type { Day } from '@shared/text/dates';
import { toRupees } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { Printed } from '../../platform/spreadsheets/write-table';
import { claimOf } from '../cases/find-case';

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
