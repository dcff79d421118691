import { claimKey } from '@shared/claims/claim-key';
import { idsOf } from '@shared/vocabulary/catalogue';
import { TPAS } from '@shared/vocabulary/tpas';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import { keysUnder } from '../cases/find-case';

/** A typed `%` or `_` is only itself. */
const contains = (text: Expression<unknown>, part: string) =>
  sql<SqlBool>`${text} like ${`%${part.replace(/[!%_]/g, '!$&')}%`} escape '!'`;

function casesMatching(db: Db, desk: string, search: string) {
  const words = search.toLowerCase();
  const tpas = idsOf(TPAS).filter((tpa) => claimKey(TPAS[tpa].name) === claimKey(search));
  return db
    .selectFrom('cases')
    .select('id')
    .where('desk', '=', desk)
    .where((row) => row.or([contains(sql`lower(patient_name)`, words), contains(sql`lower(ip_number)`, words)]))
    .unionAll(
      db
        .selectFrom('work')
        .select('case_id as id')
        .where((row) =>
          row.or([contains(row.ref('numbers'), claimKey(search)), ...tpas.map((tpa) => row('tpa', '=', tpa))]),
        ),
    )
    .unionAll(
      keysUnder(db, desk, [claimKey(search)])
        .clearSelect()
        .select('case_id as id'),
    )
    .unionAll(db.selectFrom('notes').select('case_id as id').where(contains(sql`lower(text)`, words)));
}

/** Up to this many matches are fetched once, so that the page and its counts need not each search again. */
const FEW_FOUND = 500;

/** The ids of the cases that match, or a query for them when they are many. */
export async function searchCases(db: Db, desk: string, search: string) {
  const query = casesMatching(db, desk, search);
  const first = await query.limit(FEW_FOUND + 1).execute();
  // PostgreSQL takes no empty list.
  return first.length > FEW_FOUND ? query : ['', ...first.map(({ id }) => id)];
}
