import { type Found, type FoundClaim, MAX_CLAIMS_OF_A_PATIENT, type WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { claimOf } from '../../desk/cases/find-case';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { ClaimRow } from '../../platform/database/tables/triage';
import type { Keys } from '../../platform/folder/keys';
import { listDesks } from '../../platform/people/desks';
import { claimIdOf } from '../../triage/claim-rows';
import { erasedUnder } from './erased-under';
import { casesMatching, claimantsMatching, type Lead } from './leads';

/** Every desk's claims in triage under these numbers. */
export async function triageRowsOf(db: Db, claimNumbers: string[]): Promise<ClaimRow[]> {
  const ids = (await listDesks(db)).flatMap(({ id }) => claimNumbers.map((number) => claimIdOf(id, number)));
  return ids.length === 0 ? [] : db.selectFrom('triage_claims').selectAll().where('id', 'in', ids).execute();
}

/** The cases that go by these numbers, or have only a stay's key to go by. */
const keysOfCases = (db: Db) =>
  db
    .selectFrom('case_keys')
    .where(({ eb, or, selectFrom }) =>
      or([
        eb('kind', '=', 'number'),
        eb(
          'claim_key',
          '=',
          selectFrom('cases').select('cases.claim_key').whereRef('cases.id', '=', 'case_keys.case_id'),
        ),
      ]),
    );

export const caseRowsOf = (db: Db, claims: WhichClaim[]) =>
  db
    .selectFrom('cases')
    .selectAll()
    .where(
      'id',
      'in',
      keysOfCases(db)
        .select('case_id')
        .where((row) =>
          row.or(
            claims.flatMap(({ claimNumber, payer }) =>
              payer ? row.and({ claim_key: claimKey(claimNumber), payer }) : [],
            ),
          ),
        ),
    )
    .execute();

/** A case is listed under its main number, whichever one was sought. */
const casesNumbered = async (db: Db, search: string): Promise<Lead[]> => {
  const ids = keysOfCases(db).select('case_id').where('claim_key', '=', claimKey(search));
  const rows = await db
    .selectFrom('cases')
    .select(['claim_key as claimNumber', 'payer'])
    .where('id', 'in', ids)
    .execute();
  return rows.map((row) => ({ ...row, by: 'claim_number' }));
};

type Particular = 'patientName' | 'policyNumber' | 'diagnosisGroup' | 'admittedOn' | 'claimedPaise' | 'intimatedOn';
/** One record of a claim, with whatever it says that could tell two namesakes apart. */
type Trace = WhichClaim &
  Partial<Pick<FoundClaim, Particular>> & { heldAs: FoundClaim['heldAs'][number]; desk: string };

/** Every record under these numbers. Those that name a payer come first. */
async function tracesOf(db: Db, numbers: string[]): Promise<Trace[]> {
  const keys = numbers.map(claimKey);
  const cases = await db.selectFrom('cases').selectAll().where('claim_key', 'in', keys).execute();
  const traces: Trace[] = cases.map((row) => {
    const claim = claimOf(row);
    return { ...claim, claimNumber: claim.claimNumber ?? row.claim_key, desk: row.desk, heldAs: 'case' };
  });
  for (const heldAs of ['outcome', 'check'] as const) {
    const rows = await db
      .selectFrom(`${heldAs}s`)
      .select(['claim_number', 'payer', 'desk', 'diagnosis_group as diagnosisGroup', 'claimed_paise as claimedPaise'])
      .distinct()
      .where('claim_key', 'in', keys)
      .execute();
    traces.push(...rows.map((row) => ({ ...row, claimNumber: row.claim_number ?? '', heldAs })));
  }
  for (const { claim, desk } of await triageRowsOf(db, numbers)) {
    const { claimNumber, claimedPaise, intimatedOn } = fromJson(claim);
    traces.push({ claimNumber, claimedPaise, intimatedOn, desk, payer: null, heldAs: 'triage' });
  }
  return traces.sort((a, b) => +!a.payer - +!b.payer);
}

/** A record that names no payer goes by its number alone. */
const isSame = (one: WhichClaim, other: WhichClaim) =>
  claimKey(one.claimNumber) === claimKey(other.claimNumber) && (!other.payer || one.payer === other.payer);

function describe(claim: WhichClaim, traces: Trace[], lead: Lead, desks: Map<string, string>): FoundClaim {
  const first = <Name extends Particular>(name: Name) => traces.find((trace) => trace[name])?.[name] ?? null;
  const names = new Set(traces.flatMap(({ patientName }) => patientName ?? []));
  return {
    claimNumber: claim.claimNumber,
    payer: claim.payer,
    foundBy: lead.by,
    patientName: [...names].join(' / ') || null,
    policyNumber: first('policyNumber'),
    diagnosisGroup: first('diagnosisGroup'),
    claimedPaise: first('claimedPaise'),
    admittedOn: first('admittedOn'),
    intimatedOn: first('intimatedOn'),
    desks: [...new Set(traces.map(({ desk }) => desks.get(desk) ?? desk))],
    heldAs: [...new Set(traces.map(({ heldAs }) => heldAs))],
  };
}

/** Finds claim numbers in the stores that know names, and follows each through every store. */
export async function findPatient(db: Db, keys: Keys, search: string): Promise<Found> {
  const leads: Lead[] = [
    { claimNumber: search, payer: null, by: 'claim_number' },
    ...(await casesNumbered(db, search)),
    ...(await casesMatching(db, search)),
    ...(await claimantsMatching(db, keys, search)),
  ];
  const traces = await tracesOf(db, [...new Set(leads.map(({ claimNumber }) => claimNumber))]);
  const desks = new Map((await listDesks(db)).map(({ id, name }) => [id, name]));
  const claims: FoundClaim[] = [];
  for (const lead of leads) {
    for (const claim of traces.filter((trace) => isSame(trace, lead))) {
      if (claims.some((known) => isSame(known, claim))) continue;
      const own = traces.filter((trace) => isSame(claim, trace));
      claims.push(describe(claim, own, lead, desks));
    }
  }
  return {
    claims: claims.slice(0, MAX_CLAIMS_OF_A_PATIENT),
    more: claims.length > MAX_CLAIMS_OF_A_PATIENT,
    erased: await erasedUnder(db, keys, search),
  };
}
