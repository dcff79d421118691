import type { ListChange } from '@shared/api/cases';
import type { Claim, Status } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { mergeReadings } from '@shared/claims/corrections';
import { isAnotherDecision } from '@shared/worklist/decision';
import { recordDecision } from '../appeals/outcome-of-case';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { fromJson, toJson } from '../database/json';
import { courseOf } from './course';
import { casesOf, toCase } from './find-case';
import { decisionColumns, openCase } from './open-case';

const NEEDS_WORK: (Status | null)[] = ['query', 'denied', 'partly_paid'];

/** A TPA's list may not name the insurer. The number alone will do when the desk has only one such claim. */
async function knownAs(db: Db, desk: string, { claimNumber, payer }: Claim) {
  if (!claimNumber) return undefined;
  const rows = await casesOf(db, desk).where('claim_key', '=', claimKey(claimNumber)).execute();
  const fitting = rows.filter((row) => payer === null || row.payer === payer);
  return fitting.length === 1 ? fitting[0] : undefined;
}

async function changeIn(db: Db, desk: string, read: Claim, at: string): Promise<Omit<ListChange, 'row'> | null> {
  const known = await knownAs(db, desk, read);
  if (!known) {
    const { payer, claimNumber, status } = read;
    const isWork = payer && claimNumber && NEEDS_WORK.includes(status);
    return isWork ? { payer, claimNumber, isNew: true, was: null, now: status, decision: null } : null;
  }
  const reading = mergeReadings(fromJson(known.reading), read);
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
    const key = `${claim.payer} ${claimKey(claim.claimNumber ?? '')}`;
    const other = latest.get(key)?.[1];
    if (!other || (claim.decidedOn ?? '') > (other.decidedOn ?? '')) latest.set(key, [row, claim]);
  }
  const changes: ListChange[] = [];
  for (const [row, claim] of latest.values()) {
    const change = await changeIn(db, desk, claim, at);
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
    if (decision && (await recordDecision(change, found, decision.result))) results++;
  }
  return { changed: changes.length, results };
}
