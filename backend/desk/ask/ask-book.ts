import type { bookQuestion, Dated, Group, Sum } from '@shared/ask/book-question';
import type { Period } from '@shared/ask/request';
import { AGES, type Age } from '@shared/claims/book/ageing';
import { endOfDay, OUR_SIDE } from '@shared/claims/work/clocks';
import { nameOfOwner } from '@shared/claims/work/edits';
import { addDays, dayOf } from '@shared/text/dates';
import { idsOf } from '@shared/vocabulary/catalogue';
import { nameOfPayer, type Payer } from '@shared/vocabulary/payers';
import { TPAS, type Tpa } from '@shared/vocabulary/tpas';
import { type Expression, expressionBuilder, type RawBuilder, type SqlBool, sql } from 'kysely';
import type * as z from 'zod';
import { type Db, isPostgres } from '../../platform/database/connect';
import { isAged, matching, pageOf } from '../book/list-book';
import { dayNumber } from '../worklist/book-columns';
import { staffOf } from '../worklist/staff';

type Asked = z.output<typeof bookQuestion>;
type Test = RawBuilder<SqlBool>;

const MS_PER_MINUTE = 60_000;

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

function sumOf(db: Db, sum: Sum, paid?: Period): RawBuilder<number | null> {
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

async function passing(db: Db, desk: string, asked: Asked, now: Date) {
  const { dated = {}, days, minutes, amount, clocks } = asked;
  const [today, at] = [dayNumber(dayOf(now)), now.getTime()];
  const cases = await matching(db, desk, dated.due ? { ...asked, show: 'open' } : asked, now);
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
      amount && between(sumOf(db, amount.of, dated.paid), amount.min, amount.max),
      ...Object.entries(dated).map(([of, period]) => datedTest(db, of as Dated, period)),
    ]),
  );
}

function ageAt(today: number): Expression<string | null> {
  const steps = idsOf(AGES).map((age) => sql`when ${isAged(age, today)(expressionBuilder())} then ${sql.lit(age)}`);
  return sql`case ${sql.join(steps, sql` `)} end`;
}

const keyOf = (by: Group | undefined, now: Date): Expression<string | null> =>
  ({
    payer: sql<string>`work.payer`,
    tpa: sql<string>`tpa`,
    payer_and_tpa: sql<string>`work.payer || ' ' || coalesce(tpa, '')`,
    owner: sql<string>`owner_id`,
    age: ageAt(dayNumber(dayOf(now))),
    none: sql<string>`work.desk`,
  })[by ?? 'none'];

export async function askBook(db: Db, desk: string, asked: Asked, now: Date) {
  const { by, sum, dated, descending } = asked;
  const cases = await passing(db, desk, asked, now);
  const value = sumOf(db, sum ?? 'owed', dated?.paid);
  const parts = await db
    .selectFrom(cases.select([sql<string | null>`${keyOf(by, now)}`.as('part'), value.as('paise')]).as('passed'))
    .select(({ fn, lit }) => [
      'part',
      fn.countAll<number>().as('claims'),
      fn.count<number>('paise').as('known'),
      fn.coalesce(fn.sum<number | null>('paise'), lit(0)).as('paise'),
    ])
    .groupBy('part')
    .execute();
  const total = (name: 'claims' | 'known' | 'paise') => parts.reduce((all, part) => all + part[name], 0);

  const staff = await staffOf(db, desk);
  function nameOf(part: string | null): string {
    if (by === 'owner') return part ? nameOfOwner(staff, part) : 'No owner';
    if (by === 'age') return part ? AGES[part as Age].name : 'Not discharged';
    if (by === 'tpa') return part ? TPAS[part as Tpa].name : 'No TPA';
    const [payer, tpa] = (part ?? '').split(' ');
    return [nameOfPayer(payer as Payer), tpa && TPAS[tpa as Tpa].name].filter(Boolean).join(' · ');
  }
  const ages: (string | null)[] = idsOf(AGES);
  const rank = (part: (typeof parts)[number]) =>
    by === 'age'
      ? ages.indexOf(part.part)
      : (sum ? part.paise : part.claims) * (descending || asked.sort === 'dueOn' ? -1 : 1);
  const groups = by ? parts.sort((one, other) => rank(one) - rank(other)) : [];

  const unworked =
    asked.money === 'owed' && (await passing(db, desk, { ...asked, money: 'unknown', amount: undefined }, now));
  const unknown =
    unworked && (await unworked.select(({ fn }) => fn.countAll<number>().as('claims')).executeTakeFirstOrThrow());
  const { paid, ...otherDays } = dated ?? {};
  const unplaced = (paid?.from ?? paid?.to) && (await passing(db, desk, { ...asked, dated: otherDays }, now));
  const undated =
    unplaced &&
    (await unplaced
      .where(sql<SqlBool>`exists (select 1 from ${paymentsOf(db)} where ${IS_UNDATED})`)
      .select(({ fn }) => fn.countAll<number>().as('claims'))
      .executeTakeFirstOrThrow());
  return {
    ...{
      claims: total('claims'),
      paise: total('paise'),
      unknown: unknown ? unknown.claims : total('claims') - total('known'),
    },
    undated: undated ? undated.claims : 0,
    groups: groups.map(({ part, claims, paise }) => ({ name: nameOf(part), claims, paise })),
    lines: await pageOf(db, desk, cases, asked, now),
  };
}
