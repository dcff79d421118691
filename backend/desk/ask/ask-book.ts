import type { Group } from '@shared/ask/book-question';
import { AGES, type Age } from '@shared/claims/book/ageing';
import { nameOfOwner } from '@shared/claims/work/edits';
import { dayNumber, dayOf } from '@shared/text/dates';
import { sumOf } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { nameOfPayer, type Payer } from '@shared/vocabulary/payers';
import { TPAS, type Tpa } from '@shared/vocabulary/tpas';
import { type Expression, expressionBuilder, sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import { countRows } from '../../platform/database/count-rows';
import { isAged } from '../book/filter-book';
import { pageOf } from '../book/list-book';
import { staffOf } from '../worklist/staff';
import { type Asked, claimsAsked, countUndated, paiseOfSum } from './claims-asked';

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
  const cases = await claimsAsked(db, desk, asked, now);
  const value = paiseOfSum(db, sum ?? 'owed', dated?.paid);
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
  const total = (name: 'claims' | 'known' | 'paise') => sumOf(parts, (part) => part[name]);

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

  const unknown =
    asked.money === 'owed'
      ? await countRows(await claimsAsked(db, desk, { ...asked, money: 'unknown', amount: undefined }, now))
      : total('claims') - total('known');
  return {
    claims: total('claims'),
    paise: total('paise'),
    unknown,
    undated: await countUndated(db, desk, asked, now),
    groups: groups.map(({ part, claims, paise }) => ({ name: nameOf(part), claims, paise })),
    lines: await pageOf(db, desk, cases, asked, now),
  };
}
