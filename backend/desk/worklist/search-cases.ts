import { claimKey } from '@shared/claims/claim-key';
import { idsOf } from '@shared/vocabulary/catalogue';
import { TPAS } from '@shared/vocabulary/tpas';
import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import type { Tables } from '../../platform/database/tables/tables';
import { keysUnder } from '../cases/find-case';

/** A typed `%` or `_` is only itself. */
const contains = (text: Expression<unknown>, part: string) =>
  sql<SqlBool>`${text} like ${`%${part.replace(/[!%_]/g, '!$&')}%`} escape '!'`;

/** Up to this many matches are fetched once, so that the page and its counts need not each search again. */
const FEW_FOUND = 5_000;

/** The ids of the cases that match or, when they are many, the test that finds them. */
export type Found = string[] | Expression<SqlBool>;

export async function searchCases(db: Db, desk: string, search: string): Promise<Found> {
  const [words, key] = [search.toLowerCase(), claimKey(search)];
  const row = expressionBuilder<Tables, 'work'>();
  const tpas = idsOf(TPAS).filter((tpa) => claimKey(TPAS[tpa].name) === key);
  const isInLine = row.or([contains(row.ref('work.numbers'), key), ...tpas.map((tpa) => row('work.tpa', '=', tpa))]);
  const elsewhere = keysUnder(db, desk, [key])
    .clearSelect()
    .select('case_id')
    .unionAll(db.selectFrom('notes').select('case_id').where(contains(sql`lower(text)`, words)));
  const nameParts = words.split(' ').map((part) => contains(sql`lower(patient_name)`, part));
  const named = db
    .selectFrom('cases')
    .select('id as case_id')
    .where((one) => one.or([one.and(nameParts), contains(sql`lower(ip_number)`, words)]));
  const inLines = db.selectFrom('work').select('case_id').where('desk', '=', desk).where(isInLine);
  const first = await elsewhere
    .unionAll(named.where('desk', '=', desk))
    .unionAll(inLines)
    .limit(FEW_FOUND + 1)
    .execute();
  const isNamed = row.exists(named.where('id', '=', sql.ref<string>('work.case_id')));
  if (first.length > FEW_FOUND) return row.or([isInLine, row('work.case_id', 'in', elsewhere), isNamed]);
  // PostgreSQL takes no empty list.
  return ['', ...first.map(({ case_id }) => case_id)];
}
