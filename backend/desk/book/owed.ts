import { ageOf, type OwedPart } from '@shared/claims/book/ageing';
import { duesOf } from '@shared/claims/book/dues';
import type { Day } from '@shared/text/dates';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { type Case, loadCases, toCase } from '../cases/find-case';
import { datedEvents, dayNumber } from '../worklist/book-columns';
import { ageAt, DISPUTED } from './list-book';

/** A case's dues without the events that are dated after the day. */
function partAsOf(found: Case, isClosed: boolean, day: Day): OwedPart[] {
  const later = datedEvents(found).flatMap((event) => (event.day > day ? event.id : []));
  const events = found.events.filter(({ id }) => !later.includes(id));
  const { life } = toCase({ ...found, events, outcomes: found.outcomes.filter(({ decided_on }) => decided_on <= day) });
  const { owedPaise, isUnsent, agedFrom, ...dues } = duesOf(life);
  const disputedPaise = isClosed ? 0 : dues.disputedPaise;
  if (owedPaise === 0 && disputedPaise === 0) return [];
  const sums = { owedPaise: owedPaise ?? 0, unsentPaise: isUnsent ? (owedPaise ?? 0) : 0, disputedPaise };
  const { payer, tpa } = found.claim;
  return [{ payer, tpa, age: ageOf(agedFrom ?? day, day), claims: 1, unknownClaims: +(owedPaise === null), ...sums }];
}

/** What was owed on a day, by insurer, TPA and age. Only the cases that have moved since are worked out again. */
export async function owedParts(db: Db, desk: string, day: Day): Promise<OwedPart[]> {
  const own = db.selectFrom('work').where('desk', '=', desk);
  const age = ageAt(dayNumber(day));
  const parts: OwedPart[] = await own
    .where((row) => row('owed_paise', '>', 0).or('owed_paise', 'is', null).or(DISPUTED, '>', 0))
    .where((row) => row('last_on', '<=', day).or('last_on', 'is', null))
    .select(({ fn, lit, parens }) => [
      'payer',
      'tpa',
      parens(age).as('age'),
      fn.countAll<number>().as('claims'),
      fn.countAll<number>().filterWhere('owed_paise', 'is', null).as('unknownClaims'),
      fn.coalesce(fn.sum<number | null>('owed_paise'), lit(0)).as('owedPaise'),
      fn.coalesce(fn.sum<number | null>('owed_paise').filterWhere('unsent', '=', 1), lit(0)).as('unsentPaise'),
      fn.sum<number>(DISPUTED).as('disputedPaise'),
    ])
    .groupBy(['payer', 'tpa', 'age'])
    .execute();
  const moved = await own.where('last_on', '>', day).select(['case_id', 'closed']).execute();
  for (const rows of batchesOf(moved)) {
    const closed = new Set(rows.flatMap(({ case_id, closed }) => (closed ? case_id : [])));
    for (const found of await loadCases(
      db,
      desk,
      rows.map(({ case_id }) => case_id),
    ))
      parts.push(...partAsOf(found, closed.has(found.id), day));
  }
  return parts;
}
