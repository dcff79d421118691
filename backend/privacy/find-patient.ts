import { type FoundClaim, MAX_CLAIMS_OF_A_PATIENT, type WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { runsOf } from '@shared/privacy/mentions';
import { fileClaim } from '@shared/triage/file-claim';
import { toCase } from '../cases/find-case';
import type { Db } from '../database/connect';
import { fromJson } from '../database/json';
import { type Keys, markHash } from '../keys';
import { listDesks } from '../people/desks';
import { claimIdOf } from '../triage/claim-rows';
import type { ClaimRow } from '../triage/tables';
import { holdsRuns } from './remove-mentions';
import type { AnyRow } from './rows';

const ENOUGH = MAX_CLAIMS_OF_A_PATIENT + 1;

/** Every desk's claims in triage under these numbers. */
export async function triageRowsOf(db: Db, claimNumbers: string[]): Promise<ClaimRow[]> {
  const ids = (await listDesks(db)).flatMap(({ id }) => claimNumbers.map((number) => claimIdOf(id, number)));
  return ids.length === 0 ? [] : db.selectFrom('triage_claims').selectAll().where('id', 'in', ids).execute();
}

export const caseRowsOf = (db: Db, claims: WhichClaim[]) =>
  db
    .selectFrom('cases')
    .selectAll()
    .where((row) =>
      row.or(
        claims.flatMap(({ claimNumber, payer }) => (payer ? row.and({ claim_key: claimKey(claimNumber), payer }) : [])),
      ),
    )
    .execute();

/** Triage keeps a claimant's name and phone only as keyed hashes, so the search is hashed too. */
async function claimantsNamed(db: Db, keys: Keys, search: string): Promise<string[]> {
  const found: string[] = [];
  for (const { id: desk } of await listDesks(db)) {
    const typed = { claimNumber: search, intimatedOn: '', claimant: { name: search, phone: search } };
    const { marks, claimant } = fileClaim(typed, markHash(keys, desk));
    const hashes = marks.phone ? [marks.phone] : (claimant?.words ?? []);
    if (hashes.length === 0) continue;
    const rows = await db
      .selectFrom('triage_claims')
      .select('claim')
      .where('desk', '=', desk)
      .where((row) => row.and(hashes.map((hash) => row('claim', 'like', `%${hash}%` as ClaimRow['claim']))))
      .execute();
    for (const claim of rows.map((row) => fromJson(row.claim))) {
      const own = [claim.marks.phone, ...(claim.claimant?.words ?? [])];
      if (hashes.every((hash) => own.includes(hash))) found.push(claim.claimNumber);
    }
  }
  return found.slice(0, ENOUGH);
}

function casesNamed(db: Db, search: string) {
  const runs = runsOf(search);
  const isNumber = /\d/.test(search);
  const isNamed = (row: AnyRow) =>
    isNumber
      ? holdsRuns(row, 'policy_number', runs)
      : row.and(runs.map((run) => holdsRuns(row, 'patient_name', [run])));
  return db
    .selectFrom('cases')
    .selectAll()
    .where((row) =>
      row.or([
        row('claim_key', '=', claimKey(search)),
        ...(runs.length > 0 ? [isNamed(row as unknown as AnyRow)] : []),
      ]),
    )
    .orderBy('patient_name')
    .limit(ENOUGH)
    .execute();
}

/** Outcomes and checks hold no name, so they are found by their claim's number. */
export async function findPatient(db: Db, keys: Keys, search: string) {
  const cases = (await casesNamed(db, search)).map((row) => toCase(row).claim);
  const asked = [search, ...(await claimantsNamed(db, keys, search))];
  const numbers = [...asked, ...cases.map(({ claimNumber }) => claimNumber)];
  const numbered = (table: 'outcomes' | 'checks') =>
    db
      .selectFrom(table)
      .select(['claim_number', 'payer'])
      .distinct()
      .where('claim_key', 'in', numbers.map(claimKey))
      .execute();

  const claims: FoundClaim[] = cases.map(({ claimNumber, payer, patientName, policyNumber }) => ({
    ...{ claimNumber, payer, patientName, policyNumber, heldAs: ['case'] },
  }));
  function add(heldAs: FoundClaim['heldAs'][number], claimNumber: string, payer: WhichClaim['payer']) {
    const isSame = (other: string) => claimKey(other) === claimKey(claimNumber);
    const known = claims.filter((claim) => isSame(claim.claimNumber) && (!payer || claim.payer === payer));
    for (const claim of known) claim.heldAs = [...new Set([...claim.heldAs, heldAs])];
    if (known.length === 0 && asked.some(isSame))
      claims.push({ claimNumber, payer, patientName: null, policyNumber: null, heldAs: [heldAs] });
  }
  for (const row of await numbered('outcomes')) add('outcome', row.claim_number ?? '', row.payer);
  for (const row of await numbered('checks')) add('check', row.claim_number ?? '', row.payer);
  for (const row of await triageRowsOf(db, numbers)) add('triage', fromJson(row.claim).claimNumber, null);
  return { claims: claims.slice(0, MAX_CLAIMS_OF_A_PATIENT), more: claims.length > MAX_CLAIMS_OF_A_PATIENT };
}
