import { randomUUID } from 'node:crypto';
import { PATIENT_FIELDS } from '@shared/claims/claim';
import { numbersIn } from '@shared/claims/claim-key';
import type { CaseEvent } from '@shared/claims/life/case-event';
import { wordsOfName } from '@shared/privacy/mentions';
import { sql } from 'kysely';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { HELD } from '../../privacy/holdings';
import { anyTable, removeOwnRows } from '../../privacy/rows';
import type { CaseInHand } from './cases-in-hand';
import type { Case } from './find-case';

/** The tables whose rows go with a case, each under an `id` of its own. */
const BELONGINGS = ['case_events', 'enclosures', 'appeals', 'notes', 'checks', 'overrides', 'proposals', 'examples'];

/** Those of these cases on which anything has happened. */
export async function casesInUse(db: Db, ids: string[]): Promise<Set<string>> {
  const used = new Set<string>();
  for (const table of [...BELONGINGS, 'bills'])
    for (const row of await anyTable(db).selectFrom(table).select('case_id').where('case_id', 'in', ids).execute())
      used.add(`${row.case_id}`);
  return used;
}

/** Ids by table. */
export type Belongings = Record<string, string[]>;

export async function moveBelongings(db: Db, from: string, to: string, belongings: Belongings): Promise<void> {
  for (const [table, ids] of Object.entries(belongings).filter(([, ids]) => ids.length > 0)) {
    const rows = anyTable(db).selectFrom(table).where('case_id', '=', to);
    const isPlaced = table === 'enclosures' || table === 'notes';
    const last = isPlaced && (await rows.select(({ fn }) => fn.max('position').as('at')).executeTakeFirst());
    await anyTable(db)
      .updateTable(table)
      .set({ case_id: to, ...(last && { position: sql<number>`position + ${Number(last.at ?? -1) + 1}` }) })
      .where('case_id', '=', from)
      .where('id', 'in', ids)
      .where('id', 'not in', rows.select('id'))
      .execute();
  }
}

export async function removeCases(db: Db, caseIds: string[]): Promise<void> {
  for (const held of HELD) await removeOwnRows(db, held, { caseIds, claims: [] });
}

/** Which of the two cases had the name and the numbers that the merged case has. */
function whosePatient({ was, now }: CaseInHand, other: Case) {
  const wordsIn = (text: string | null) => `${wordsOfName(text ?? '').sort()}`;
  const known = PATIENT_FIELDS.filter((field) => now.claim[field]);
  return {
    ours: known.filter((field) => (was ?? now).claim[field]),
    theirs: known.filter((field) => wordsIn(other.claim[field]) === wordsIn(now.claim[field])),
  };
}

/** Gives a case all that belongs to another, which then ends. Resolves to the event that records it. */
export async function takeBelongings(change: Change, held: CaseInHand, other: Case): Promise<CaseEvent> {
  const { id } = held.now;
  const { db } = change;
  const brought: Belongings = {};
  for (const table of BELONGINGS) {
    const rows = await anyTable(db).selectFrom(table).select('id').where('case_id', '=', other.id).execute();
    brought[table] = rows.map((row) => `${row.id}`);
  }
  await moveBelongings(db, other.id, id, brought);
  for (const table of ['events', 'outcomes', 'bills', 'work']) {
    // A case has one bill and one line of work, and keeps its own if it has them.
    const own = anyTable(db).selectFrom(table).select('case_id').where('case_id', '=', id);
    const isSingle = table === 'bills' || table === 'work';
    if (isSingle && (await own.executeTakeFirst())) continue;
    await anyTable(db).updateTable(table).set({ case_id: id }).where('case_id', '=', other.id).execute();
  }
  const theirs = await db.selectFrom('work').selectAll().where('case_id', '=', other.id).executeTakeFirst();
  if (theirs) {
    await db
      .updateTable('work')
      .set(({ fn, val }) => ({
        owner_id: fn.coalesce('owner_id', val(theirs.owner_id)),
        remind_ms: fn.coalesce('remind_ms', val(theirs.remind_ms)),
      }))
      .where('case_id', '=', id)
      .execute();
  }
  await removeCases(db, [other.id]);
  await change.audit('case.merge', id, { caseId: other.id });
  const recorded = { id: randomUUID(), seenAt: change.at, by: change.actor.name, struck: false };
  return {
    ...recorded,
    type: 'merge',
    caseId: other.id,
    claimNumbers: numbersIn(other.claim),
    brought,
    patient: whosePatient(held, other),
  };
}
