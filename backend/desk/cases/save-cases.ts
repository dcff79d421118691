import { type Claim, type ClaimField, isBlank, PATIENT_FIELDS } from '@shared/claims/claim';
import type { CaseEvent } from '@shared/claims/life/case-event';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import type { CaseRow, CaseTables } from '../../platform/database/tables/cases';
import { toJson } from '../../platform/database/tables/json';
import type { CaseInHand } from './cases-in-hand';
import type { Case } from './find-case';
import { CASES_CHANGED, PATIENT_LEARNT } from './happenings';
import { takeBelongings } from './merge-cases';
import { keysOf, mainKeyOf } from './same-claim';

function stated(claim: Claim): Partial<Claim> {
  const fields: Record<string, unknown> = {};
  for (const field of Object.keys(claim) as ClaimField[]) if (!isBlank(claim[field])) fields[field] = claim[field];
  return fields;
}

function rowOf(found: Case, at: string): CaseRow {
  const { row, claim, life } = found;
  const key = mainKeyOf(found) ?? row.claim_key;
  return { ...row, payer: claim.payer, claim_key: key, claim: toJson(stated(life.claim)), updated_at: at };
}

function eventRow(caseId: string, given: CaseEvent, importId?: string): CaseTables['case_events'] {
  const { id, seenAt, by, struck, ...rest } = given;
  const event = toJson(rest.type === 'message' ? { ...rest, claim: stated(rest.claim) as Claim } : rest);
  return { case_id: caseId, id, seen_at: seenAt, by, struck: +struck, import_id: importId ?? null, event };
}

/** Writes what has changed, and tells the rest of the service. */
export async function saveCases(change: Change, inHand: CaseInHand[], importId?: string): Promise<void> {
  if (inHand.length === 0) return;
  const { db } = change;
  const events: CaseTables['case_events'][] = [];
  for (const held of inHand) {
    const stored = new Set([held.was, ...held.absorbed].flatMap((found) => found?.events ?? []));
    for (const other of held.absorbed)
      held.now = { ...held.now, events: [...held.now.events, await takeBelongings(change, held, other)] };
    const { id, events: all } = held.now;
    for (const event of all) if (!stored.has(event)) events.push(eventRow(id, event, importId));
    held.now.row = rowOf(held.now, change.at);
  }
  const cases = inHand.map(({ now }) => now);
  const known = inHand.flatMap(({ was }) => was?.id ?? []);
  if (known.length > 0) await db.deleteFrom('case_keys').where('case_id', 'in', known).execute();
  if (known.length > 0) await db.deleteFrom('cases').where('id', 'in', known).execute();
  await db
    .insertInto('cases')
    .values(cases.map(({ row }) => row))
    .execute();
  for (const keys of batchesOf(cases.flatMap(keysOf))) await db.insertInto('case_keys').values(keys).execute();
  for (const rows of batchesOf(events))
    await db
      .insertInto('case_events')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['case_id', 'id']).doUpdateSet(({ ref }) => ({ struck: ref('excluded.struck') })),
      )
      .execute();

  await change.tell(CASES_CHANGED, cases);
  for (const { was, now, absorbed } of inHand) {
    const isKnown = PATIENT_FIELDS.every((field) => was?.claim[field] === now.claim[field]);
    // Only imported history is older than its case.
    const mayNamePatient = was || absorbed.length > 0 || now.outcomes.length > 0;
    if (mayNamePatient && (!isKnown || absorbed.length > 0)) await change.tell(PATIENT_LEARNT, now);
  }
  await change.announce('cases', cases.length === 1 ? cases[0]?.id : null);
}
