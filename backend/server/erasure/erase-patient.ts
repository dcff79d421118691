import { setTimeout as sleep } from 'node:timers/promises';
import type { Erased, WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { mentionsOfName, mentionsOfNumber } from '@shared/privacy/mentions';
import { markStale } from '../../memory/outbox/outbox';
import type { DeskData } from '../../memory/stores';
import { batchesOf } from '../../platform/database/batches';
import type { Actor, Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { CaseKey } from '../../platform/database/tables/cases';
import { fromJson } from '../../platform/database/tables/json';
import type {} from '../../platform/folder/data-folder';
import { keepJournal } from '../../platform/folder/journal';
import type { Keys } from '../../platform/folder/keys';
import { listDesks } from '../../platform/people/desks';
import { noteErasure, notHeld, WORDS } from '../../privacy/erasures';
import { type Row, removeOwnRows } from '../../privacy/rows';
import { eraseTriageClaim } from '../../triage/erase-claim';
import { finishErasure, placesLeft } from './finish';
import { recordsOf } from './records-of';
import { memoryIdsOf, removeMentions } from './remove-mentions';

/** The stays and misread numbers that led to erased cases, but for any that another patient's record goes by. */
async function otherWaysIn(db: Db, caseKeys: Row[]): Promise<WhichClaim[]> {
  const ways: WhichClaim[] = [];
  for (const { claim_key, payer, kind } of caseKeys as unknown as CaseKey[]) {
    if (kind !== 'stay' && kind !== 'misread') continue;
    const others = db.selectFrom('case_keys').select('case_id').where('claim_key', '=', claim_key);
    const isShared = await others.where('payer', '=', payer).executeTakeFirst();
    if (!isShared && (await notHeld(db, [claim_key])).length > 0) ways.push({ claimNumber: claim_key, payer });
  }
  return ways;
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
    whose.claims.map(({ claimNumber }) => claimKey(claimNumber)),
  );
  const named = [
    ...[...claimKeys, ...cases.flatMap((row) => [row.policy_number, row.ip_number])].flatMap(mentionsOfNumber),
    ...cases.flatMap(({ patient_name }) => mentionsOfName(patient_name)),
  ];
  const { count: mentions, memoryIds: rewritten } = await removeMentions(change, keys, named, claimKeys);

  const caseKeys = tables.find(({ held }) => held.table === 'case_keys')?.rows ?? [];
  await noteErasure(change, keys, [
    ...(await otherWaysIn(db, caseKeys)).map(WORDS.claim),
    ...claimKeys,
    ...whose.caseIds,
    ...whose.claims.flatMap((claim) =>
      claim.payer ? [WORDS.claim(claim), WORDS.insurerKnown(claim.claimNumber)] : [],
    ),
    ...triage.map(({ claim }) => WORDS.claim({ claimNumber: fromJson(claim).claimNumber, payer: null })),
    ...named.flatMap((runs) => [WORDS.mention(runs), WORDS.opening(runs[0] ?? '')]),
  ]);
  await change.audit('privacy.erase', change.actor.desk, { cases: whose.caseIds, records: count, mentions });
  // Any desk's PCs may have recalled these claims as precedents.
  for (const { id } of await listDesks(db)) await change.atDesk(id).announce('erasure');
  return { records: count, mentions, memoryIds, rewritten };
}

/**
 * Erases these claims at every desk. The ledger's part is one transaction. The other places follow it, and any that is
 * not reached within `patienceMs` is reported as left, for the service to finish.
 */
export async function erasePatient(
  folder: DeskData,
  actor: Actor,
  claims: WhichClaim[],
  patienceMs?: number,
): Promise<Erased> {
  const { ledger, keys, memory } = folder;
  const { memoryIds, rewritten, ...counts } = await ledger.write(actor, (change) =>
    eraseFromLedger(change, keys, claims),
  );
  await keepJournal(folder);
  // These entries name their claims, and might wait for ever. A comparison with the bank finds them again.
  if (memory.status().state !== 'up')
    for (const ids of batchesOf(memoryIds))
      await ledger.db.deleteFrom('memory_outbox').where('id', 'in', ids).execute();
  const finished = finishErasure(folder, [...memoryIds, ...rewritten]);
  await (patienceMs ? Promise.race([finished, sleep(patienceMs, null, { ref: false })]) : finished);
  return { ...counts, left: await placesLeft(ledger.db) };
}
