import { type FoundClaim, MAX_CLAIMS_OF_A_PATIENT, type WhichClaim } from '@shared/api/privacy';
import { runsOf, wordsOfName } from '@shared/privacy/mentions';
import { fileClaim } from '@shared/triage/file-claim';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { ClaimRow } from '../../platform/database/tables/triage';
import { type Keys, markHash } from '../../platform/folder/keys';
import { listDesks } from '../../platform/people/desks';
import type { AnyRow } from '../../privacy/rows';
import { holdsRuns } from './remove-mentions';

/** A claim that a search led to, and how. */
export type Lead = WhichClaim & { by: FoundClaim['foundBy'] };

const ENOUGH = MAX_CLAIMS_OF_A_PATIENT + 1;

const isNumber = (search: string) => /\d/.test(search);

/** An initial may stand for a word that the case spells out, or be missing there, so it is not asked for. */
function soughtIn(name: string): string[] {
  const words = wordsOfName(name);
  const whole = words.filter((word) => word.length > 1);
  return whole.length > 0 ? whole : words;
}

export async function casesMatching(db: Db, search: string): Promise<Lead[]> {
  const [columns, by] = isNumber(search)
    ? [['policy_number', 'ip_number'], 'policy_number' as const]
    : [['patient_name'], 'name' as const];
  const sought = isNumber(search) ? [runsOf(search)] : soughtIn(search).map((word) => [word]);
  if (sought.length === 0) return [];
  const rows = await db
    .selectFrom('cases')
    .select(['claim_key as claimNumber', 'payer'])
    .where((row) =>
      row.or(columns.map((column) => row.and(sought.map((runs) => holdsRuns(row as unknown as AnyRow, column, runs))))),
    )
    .groupBy(['claim_key', 'payer'])
    .orderBy(({ fn }) => fn.min('patient_name'))
    .limit(ENOUGH)
    .execute();
  return rows.map((row) => ({ ...row, by }));
}

/** Triage keeps only keyed hashes of a phone and of the sounds of a name, so the search is hashed too. */
export async function claimantsMatching(db: Db, keys: Keys, search: string): Promise<Lead[]> {
  const claimant = isNumber(search) ? { phone: search } : { name: soughtIn(search).join(' ') };
  const by = isNumber(search) ? 'phone' : 'sound_of_name';
  const leads: Lead[] = [];
  for (const { id: desk } of await listDesks(db)) {
    const typed = fileClaim({ claimNumber: search, intimatedOn: '', claimant }, markHash(keys, desk));
    const hashes = typed.marks.phone ? [typed.marks.phone] : (typed.claimant?.words ?? []);
    if (hashes.length === 0) continue;
    const rows = await db
      .selectFrom('triage_claims')
      .select('claim')
      .where('desk', '=', desk)
      .where((row) => row.and(hashes.map((hash) => row('claim', 'like', `%${hash}%` as ClaimRow['claim']))))
      .execute();
    for (const claim of rows.map((row) => fromJson(row.claim))) {
      const own = [claim.marks.phone, claim.marks.secondPhone, ...(claim.claimant?.words ?? [])];
      if (hashes.every((hash) => own.includes(hash))) leads.push({ claimNumber: claim.claimNumber, payer: null, by });
    }
  }
  return leads.slice(0, ENOUGH);
}
