import { setTimeout as sleep } from 'node:timers/promises';
import type { Erased, WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { mentionsOfName, mentionsOfNumber } from '@shared/privacy/mentions';
import type { DataFolder } from '../data-folder';
import type { Actor, Change } from '../database/change';
import type { Db } from '../database/connect';
import { fromJson } from '../database/json';
import { keepJournal } from '../journal';
import type { Keys } from '../keys';
import { deliverBatch } from '../memory/deliver';
import { markStale } from '../memory/outbox';
import { listDesks } from '../people/desks';
import { eraseTriageClaim } from '../triage/erase-claim';
import { noteErasure } from './erasures';
import { recordsOf } from './records-of';
import { memoryIdsOf, removeMentions } from './remove-mentions';
import { removeOwnRows } from './rows';
import { shred } from './shred';

const WAIT_FOR_HINDSIGHT_MS = 15_000;
const POLL_MS = 100;

/** A number that another payer gave to another patient still means something. */
async function notHeld(db: Db, claimKeys: string[]): Promise<string[]> {
  const held = new Set<string | null>();
  for (const table of ['cases', 'outcomes', 'checks'] as const) {
    const rows = await db.selectFrom(table).select('claim_key').where('claim_key', 'in', claimKeys).execute();
    for (const { claim_key } of rows) held.add(claim_key);
  }
  return claimKeys.filter((key) => !held.has(key));
}

async function eraseFromLedger(change: Change, keys: Keys, claims: WhichClaim[]) {
  const { db } = change;
  const { cases, triage, whose, tables, count } = await recordsOf(db, claims);
  // A proposal keeps the packet that prompted it, even one that had no case.
  for (const { packet } of tables.find(({ held }) => held.table === 'checks')?.rows ?? [])
    await db
      .updateTable('proposals')
      .set({ packet: null })
      .where(({ eb, cast }) => eb(cast<string>('packet', 'text'), '=', `${packet}`))
      .execute();
  for (const { held } of tables) await removeOwnRows(db, held, whose);
  for (const { desk, claim } of triage) await eraseTriageClaim(change.atDesk(desk), fromJson(claim).claimNumber);
  const memoryIds = tables.flatMap(({ held, rows }) => rows.flatMap((row) => memoryIdsOf(held.table, row)));
  await markStale(change, memoryIds);

  const claimKeys = await notHeld(
    db,
    claims.map(({ claimNumber }) => claimKey(claimNumber)),
  );
  const named = [
    ...[...claimKeys, ...cases.map(({ policy_number }) => policy_number)].flatMap(mentionsOfNumber),
    ...cases.flatMap(({ patient_name }) => mentionsOfName(patient_name)),
  ];
  const { count: mentions, memoryIds: rewritten } = await removeMentions(change, named, claimKeys);

  await noteErasure(change, keys, [...claimKeys, ...whose.caseIds]);
  await change.audit('privacy.erase', change.actor.desk, { cases: whose.caseIds, records: count, mentions });
  // Any desk's PCs may have recalled these claims as precedents.
  for (const { id } of await listDesks(db)) await change.atDesk(id).announce('erasure');
  return { records: count, mentions, memoryIds, rewritten };
}

/** `own` are the patient's records, and `rewritten` the others that named them. */
async function eraseFromHindsight(
  folder: DataFolder,
  own: string[],
  rewritten: string[],
): Promise<Erased['hindsight']> {
  const { db } = folder.ledger;
  const memoryIds = [...own, ...rewritten];
  if (memoryIds.length === 0) return 'erased';
  if (folder.memory.status().state === 'off') {
    // These entries name their claims, and might wait for ever. A service that has Hindsight compares the bank
    // with the ledger when it starts and after each erasure, and finds them again.
    if (own.length > 0) await db.deleteFrom('memory_outbox').where('id', 'in', own).execute();
    return 'waiting';
  }
  const deadline = Date.now() + WAIT_FOR_HINDSIGHT_MS;
  while (await db.selectFrom('memory_outbox').select('id').where('id', 'in', memoryIds).executeTakeFirst()) {
    if (Date.now() > deadline || folder.memory.status().state !== 'up') return 'waiting';
    if (!(await deliverBatch(folder).catch(() => false))) await sleep(POLL_MS);
  }
  return 'erased';
}

/** Erases these claims at every desk. The ledger's part is one transaction; Hindsight and the PCs follow it. */
export async function erasePatient(folder: DataFolder, actor: Actor, claims: WhichClaim[]): Promise<Erased> {
  const { ledger, keys } = folder;
  const { memoryIds, rewritten, ...counts } = await ledger.write(actor, (change) =>
    eraseFromLedger(change, keys, claims),
  );
  await keepJournal(folder);
  const hindsight = await eraseFromHindsight(folder, memoryIds, rewritten);
  await shred(ledger.db);
  return { ...counts, hindsight };
}
