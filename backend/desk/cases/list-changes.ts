import type { ListChange } from '@shared/api/cases';
import type { Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { mergeReadings } from '@shared/claims/corrections';
import { isAnotherDecision } from '@shared/claims/work/decision';
import type { Status } from '@shared/vocabulary/claim-terms';
import { ofOtherDesks } from '../../memory/history/owners';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { CaseTables } from '../../platform/database/tables/cases';
import { toJson } from '../../platform/database/tables/json';
import { courseOf } from './course';
import { casesOf, readingOf, toCase } from './find-case';
import { decisionColumns, openCase } from './open-case';
import { recordDecision } from './outcome-of-case';

const NEEDS_WORK: (Status | null)[] = ['query', 'denied', 'partly_paid'];

const keyOf = ({ claimNumber }: Claim) => claimKey(claimNumber ?? '');

type CaseRow = CaseTables['cases'];

async function casesByNumber(db: Db, desk: string, claims: Claim[]): Promise<Map<string, CaseRow[]>> {
  const found = new Map<string, CaseRow[]>();
  for (const keys of batchesOf([...new Set(claims.map(keyOf))])) {
    for (const row of await casesOf(db, desk).where('claim_key', 'in', keys).execute()) {
      found.set(row.claim_key, [...(found.get(row.claim_key) ?? []), row]);
    }
  }
  return found;
}

async function changeIn(db: Db, read: Claim, numbered: CaseRow[], at: string): Promise<Omit<ListChange, 'row'> | null> {
  // A TPA's list may not name the insurer. The number alone will do when the desk has only one such claim.
  const [known, another] = numbered.filter(({ payer }) => read.payer === null || payer === read.payer);
  if (another) return null;
  if (!known) {
    const { payer, claimNumber, status } = read;
    const isWork = payer && claimNumber && NEEDS_WORK.includes(status);
    return isWork ? { payer, claimNumber, isNew: true, was: null, now: status, decision: null } : null;
  }
  const reading = mergeReadings(readingOf(known), read);
  const was = toCase(known).claim;
  const after = toCase({ ...known, reading: toJson(reading), ...decisionColumns(known, reading, at) });
  const { decision } = await courseOf(db, after);
  if (!decision && !isAnotherDecision(was, after.claim)) return null;
  const { payer, claimNumber, status } = after.claim;
  return { payer, claimNumber, isNew: false, was: was.status, now: status, decision };
}

/** What a list of claims says that the desk does not know. A claim listed twice counts by its latest date, else its first row. */
export async function listChanges(db: Db, desk: string, claims: Claim[], at: string): Promise<ListChange[]> {
  const latest = new Map<string, [row: number, claim: Claim]>();
  for (const [row, claim] of claims.entries()) {
    const key = `${claim.payer} ${keyOf(claim)}`;
    const other = latest.get(key)?.[1];
    if (!other || (claim.decidedOn ?? '') > (other.decidedOn ?? '')) latest.set(key, [row, claim]);
  }
  const cases = await casesByNumber(db, desk, claims);
  const changes: ListChange[] = [];
  for (const [row, claim] of latest.values()) {
    const change = await changeIn(db, claim, cases.get(keyOf(claim)) ?? [], at);
    if (change) changes.push({ row, ...change });
  }
  return changes;
}

/** Works the changes out again inside the transaction, so a list that another clerk has just recorded changes nothing. */
export async function recordChanges(change: Change, claims: Claim[]): Promise<{ changed: number; results: number }> {
  const changes = await listChanges(change.db, change.actor.desk, claims, change.at);
  let results = 0;
  for (const { row, payer, decision } of changes) {
    const found = await openCase(change, { ...(claims[row] as Claim), payer });
    // The case still offers a result that another desk holds, and says why it cannot be recorded.
    if (
      !decision ||
      (await ofOtherDesks(change.db, change.actor, [{ ...found.claim, decidedOn: decision.decidedOn }])).length > 0
    )
      continue;
    if (await recordDecision(change, found, decision.result)) results++;
  }
  return { changed: changes.length, results };
}
