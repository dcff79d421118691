import type { bookQuestion, Dated, Sum } from '@shared/ask/book-question';
import type { Period } from '@shared/claims/insights/periods';
import { OUR_SIDE } from '@shared/claims/work/clocks';
import { addDays, dayNumber, dayOf, endOfDay, MS_PER_MINUTE } from '@shared/text/dates';
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type * as z from 'zod';
import { type Db, isPostgres } from '../../platform/database/connect';
import { countRows } from '../../platform/database/count-rows';
import { filterBook } from '../book/filter-book';

export type Asked = z.output<typeof bookQuestion>;
type Test = RawBuilder<SqlBool>;

const allOf = (tests: (Test | false | undefined)[]): Test =>
  sql`(${sql.join([sql`true`, ...tests.filter(Boolean)], sql` and `)})`;

const between = (value: Expression<unknown>, low?: string | number, high?: string | number): Test =>
  allOf([
    sql`${value} is not null`,
    low !== undefined && sql`${value} >= ${low}`,
    high !== undefined && sql`${value} <= ${high}`,
  ]);

const among = (column: string, values?: string[]): Test | undefined =>
  values && sql`${sql.ref(`work.${column}`)} in (${sql.join(values)})`;

const IS_UNDATED: Test = sql`cast(value ->> 'isUndated' as text) in ('1', 'true')`;

const paymentsOf = (db: Db) => (isPostgres(db) ? sql`json_array_elements(payments::json)` : sql`json_each(payments)`);

const paidWithin = ({ from, to }: Period = {}): Test =>
  from || to ? sql`not ${IS_UNDATED} and ${between(sql`(value ->> 'on')`, from, to)}` : sql`true`;

export function paiseOfSum(db: Db, sum: Sum, paid?: Period): RawBuilder<number | null> {
  if (sum === 'writtenOff') return sql.ref('written_off_paise');
  if ((sum !== 'received' && sum !== 'tax') || !(paid?.from ?? paid?.to)) return sql.ref(`${sum}_paise`);
  return sql`(select cast(sum(cast(value ->> ${sql.lit(`${sum}Paise`)} as bigint)) as bigint) from ${paymentsOf(db)} where ${paidWithin(paid)})`;
}

function datedTest(db: Db, of: Dated, period: Period): Test {
  const { from, to } = period;
  if (of === 'paid') return sql`exists (select 1 from ${paymentsOf(db)} where ${paidWithin(period)})`;
  if (of !== 'due') return between(sql.ref(`${of}_on`), from, to);
  const isOurs: Test = sql`(${among('waits_on', OUR_SIDE)} or remind_ms = next_ms)`;
  return allOf([isOurs, between(sql`next_ms`, from && endOfDay(addDays(from, -1)) + 1, to && endOfDay(to))]);
}

/** The register's own filter, narrowed by what only a question can say. */
export async function claimsAsked(db: Db, desk: string, asked: Asked, now: Date) {
  const { dated = {}, days, minutes, amount, clocks } = asked;
  const [today, at] = [dayNumber(dayOf(now)), now.getTime()];
  const cases = await filterBook(db, desk, dated.due ? { ...asked, show: 'open' } : asked, now);
  return cases.where(
    allOf([
      among('payer', asked.payers),
      asked.exceptPayers && sql`not ${among('payer', asked.exceptPayers)}`,
      among('tpa', asked.tpas),
      asked.exceptTpas && sql`not coalesce(${among('tpa', asked.exceptTpas)}, false)`,
      among('status', asked.statuses),
      among('diagnosis_group', asked.diagnosisGroups),
      among('reason', asked.reasons),
      // A register often has no column for it, as nearly all of a desk's claims are cashless.
      asked.claimType && sql`coalesce(claim_type, 'cashless') = ${asked.claimType}`,
      clocks && sql`closed = 0 and ${among('clock', clocks)}`,
      asked.isOverdue && sql`next_ms < ${at}`,
      // A minute that has begun counts, as it does on Work.
      minutes &&
        between(
          sql`(${sql.lit(at + MS_PER_MINUTE - 1)} - started_ms) / ${sql.lit(MS_PER_MINUTE)}`,
          minutes.min,
          minutes.max,
        ),
      days && between(sql`${sql.lit(today)} - aged_day`, days.min, days.max),
      amount && between(paiseOfSum(db, amount.of, dated.paid), amount.min, amount.max),
      ...Object.entries(dated).map(([of, period]) => datedTest(db, of as Dated, period)),
    ]),
  );
}

/** The claims that would pass, but that a payment of theirs has no date to put in the period asked. */
export async function countUndated(db: Db, desk: string, asked: Asked, now: Date): Promise<number> {
  const { paid, ...dated } = asked.dated ?? {};
  if (!paid?.from && !paid?.to) return 0;
  const cases = await claimsAsked(db, desk, { ...asked, dated }, now);
  return countRows(cases.where(sql<SqlBool>`exists (select 1 from ${paymentsOf(db)} where ${IS_UNDATED})`));
}
