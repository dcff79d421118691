import { BLANK_CLAIM, type Claim, PATIENT_FIELDS } from '@shared/claims/claim';
import { claimKey, claimKeysOf } from '@shared/claims/claim-key';
import type { CaseEvent, ResultEvent } from '@shared/claims/life/case-event';
import { type Life, lifeOf } from '@shared/claims/life/life';
import { groupBy } from '@shared/group-by';
import type { Payer } from '@shared/vocabulary/payers';
import { sql } from 'kysely';
import type { OutcomeRow } from '../../memory/records/outcome-rows';
import type { Db } from '../../platform/database/connect';
import type { CaseRow } from '../../platform/database/tables/cases';
import { fromJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';

/** What the ledger holds of a case. */
export interface Stored {
  row: CaseRow;
  events: CaseEvent[];
  /** The desk's history of this claim: what the case has put there, and what was imported. */
  outcomes: OutcomeRow[];
}

/** A case, with all that follows from its events. */
export interface Case extends Stored {
  id: string;
  desk: string;
  life: Life;
  claim: Claim & { payer: Payer };
  /** When the desk first saw the decision that stands. */
  seenAt: string;
}

const PATIENT_COLUMNS = { patientName: 'patient_name', policyNumber: 'policy_number', ipNumber: 'ip_number' } as const;
type PatientField = keyof typeof PATIENT_COLUMNS;

/** The patient's own columns of a case. */
export const patientColumns = (valueFor: (field: PatientField) => string | null) =>
  Object.fromEntries(PATIENT_FIELDS.map((field) => [PATIENT_COLUMNS[field], valueFor(field)])) as Pick<
    CaseRow,
    (typeof PATIENT_COLUMNS)[PatientField]
  >;

const withPatient = (claim: Partial<Claim>, row: CaseRow): Case['claim'] => ({
  ...BLANK_CLAIM,
  ...claim,
  payer: claim.payer ?? row.payer,
  patientName: row.patient_name,
  policyNumber: row.policy_number,
  ipNumber: row.ip_number,
});

/** The claim as it stood when its case last changed, for a list that needs no events. */
export const claimOf = (row: CaseRow): Case['claim'] => withPatient(fromJson(row.claim), row);

export const importedId = ({ decided_on }: OutcomeRow): string => `imported:${decided_on}`;

/** An outcome that the case did not put there itself counts as a result, unless it waits for a supervisor. */
export const importedResults = ({ row, outcomes }: Stored): ResultEvent[] =>
  outcomes
    .filter(({ case_id, doubted }) => case_id !== row.id && !doubted)
    .map((outcome) => ({
      id: importedId(outcome),
      type: 'result',
      seenAt: row.opened_at,
      by: "the desk's history",
      struck: false,
      on: outcome.decided_on,
      result: outcome.result,
      recoveredPaise: outcome.recovered_paise,
      isImported: true,
    }));

export function toCase(stored: Stored): Case {
  const { row, events, outcomes } = stored;
  const life = lifeOf([...events, ...importedResults(stored)]);
  const seenAt = life.currentMessage?.seenAt ?? row.opened_at;
  return { row, events, outcomes, life, seenAt, id: row.id, desk: row.desk, claim: withPatient(life.claim, row) };
}

// `|| ''` stops SQLite from using the desk's index, which it would walk whole to find a few claims.
export const outcomesUnder = (db: Db, desk: string, claimKeys: string[]): Promise<OutcomeRow[]> | OutcomeRow[] =>
  claimKeys.length === 0
    ? []
    : db
        .selectFrom('outcomes')
        .selectAll()
        .where('claim_key', 'in', claimKeys)
        .where(sql`owner || ''`, '=', desk)
        .execute();

/** At most a batch of one desk's cases. */
export async function loadCases(db: Db, desk: string, ids: string[]): Promise<Case[]> {
  if (ids.length === 0) return [];
  const rows = (await db.selectFrom('cases').selectAll().where('id', 'in', ids).execute()).filter(
    (row) => row.desk === desk,
  );
  const events = groupBy(
    await db
      .selectFrom('case_events')
      .selectAll()
      .where('case_id', 'in', ids)
      .orderBy('seen_at')
      .orderBy('id')
      .execute(),
    ({ case_id }) => case_id,
  );
  const keys = rows.map((row) => claimKeysOf(claimOf(row)));
  const outcomes = groupBy(await outcomesUnder(db, desk, keys.flat()), ({ claim_key }) => claim_key);
  return rows.map((row, at) =>
    toCase({
      row,
      events: (events.get(row.id) ?? []).map((held) => {
        const event = fromJson(held.event);
        const claim = event.type === 'message' && { claim: { ...BLANK_CLAIM, ...event.claim } };
        return { ...event, ...claim, id: held.id, seenAt: held.seen_at, by: held.by, struck: held.struck === 1 };
      }),
      outcomes: (keys[at] ?? []).flatMap((key) => outcomes.get(key) ?? []).filter(({ payer }) => payer === row.payer),
    }),
  );
}

/** A desk sees only its own patients, so every look-up names the desk. */
export const casesOf = (db: Db, desk: string) => db.selectFrom('cases').selectAll().where('desk', '=', desk);

export const keysUnder = (db: Db, desk: string, keys: string[]) =>
  db.selectFrom('case_keys').selectAll().where('claim_key', 'in', keys).where('desk', '=', desk);

/** The case of a claim, by any of its numbers. */
export async function findCaseOf(db: Db, desk: string, claim: { payer: Payer; claimNumber: string }) {
  const keys = await keysUnder(db, desk, [claimKey(claim.claimNumber)])
    .where('payer', '=', claim.payer)
    .execute();
  const key = keys.find(({ kind }) => kind === 'number') ?? keys[0];
  return key && findCase(db, desk, key.case_id);
}

/** The id of a case that was merged leads to the case that it is now a part of. */
export async function findCase(db: Db, desk: string, id: string): Promise<Case> {
  const [found] = await loadCases(db, desk, [id]);
  if (found) return found;
  const merged = await keysUnder(db, desk, [id]).where('kind', '=', 'case').executeTakeFirst();
  if (!merged) throw new Refusal(404, 'This desk has no such case.');
  return findCase(db, desk, merged.case_id);
}
