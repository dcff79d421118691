import type { Retention } from '@shared/api/privacy';
import { type Day, dayOf } from '@shared/text/dates';
import type { DataFolder } from '../data-folder';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { fromJson } from '../database/json';
import { markStale } from '../memory/outbox';
import { memoryIdOf } from '../memory/outcome-documents';
import { listDesks } from '../people/desks';
import { eraseTriageClaim } from '../triage/erase-claim';
import { HELD } from './holdings';
import { removeOwnRows } from './rows';
import { emptyLog } from './shred';

const SWEEP_EVERY_MS = 3_600_000;
/** In one transaction, so that no clerk waits long behind a sweep. */
const BATCH = 200;

export async function retentionOf(db: Db): Promise<Retention> {
  const row = await db.selectFrom('retention').selectAll().executeTakeFirst();
  return { caseMonths: row?.case_months ?? null, historyMonths: row?.history_months ?? null };
}

export async function setRetention(change: Change, { caseMonths, historyMonths }: Retention): Promise<void> {
  const row = { singleton: 1 as const, case_months: caseMonths, history_months: historyMonths };
  await change.db
    .insertInto('retention')
    .values(row)
    .onConflict((conflict) => conflict.column('singleton').doUpdateSet(row))
    .execute();
  await change.audit('privacy.retention', change.actor.desk, { caseMonths, historyMonths });
}

/** Cases on which nothing has happened since that day and nothing is still to come, and checks that had no case. */
async function expireCases({ db, at }: Change, before: Day): Promise<number> {
  const now = Date.parse(at);
  const idle = await db
    .selectFrom('cases')
    .innerJoin('work', 'work.case_id', 'cases.id')
    .select('cases.id')
    .where('cases.updated_at', '<', before)
    .where('work.changed_at', '<', before)
    .where(({ eb, fn, lit }) => eb(fn.coalesce('work.due_ms', lit(0)), '<', now))
    .where(({ eb, fn, lit }) => eb(fn.coalesce('work.remind_ms', lit(0)), '<', now))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('events').select('seq').whereRef('case_id', '=', 'cases.id').where('at', '>=', before))),
    )
    .limit(BATCH)
    .execute();
  const caseIds = idle.map(({ id }) => id);
  for (const held of HELD) await removeOwnRows(db, held, { caseIds, claims: [] });
  let removed = caseIds.length;
  for (const table of ['checks', 'overrides'] as const) {
    const loose = db.deleteFrom(table).where('case_id', 'is', null).where('at', '<', before);
    removed += Number((await loose.executeTakeFirstOrThrow()).numDeletedRows);
  }
  return removed;
}

/** Decisions made before that day, and claims that triage closed before it. */
async function expireHistory(change: Change, before: Day): Promise<number> {
  const { db } = change;
  const old = db.selectFrom('outcomes').select(['claim_key', 'payer', 'decided_on']).where('decided_on', '<', before);
  const decisions = await old.limit(BATCH).execute();
  for (const key of decisions)
    await db
      .deleteFrom('outcomes')
      .where((row) => row.and(key))
      .execute();
  await markStale(change, decisions.map(memoryIdOf));
  const closed = db.selectFrom('triage_claims').select(['desk', 'claim']).where('closed_on', '<', before);
  const claims = await closed.limit(BATCH).execute();
  for (const { desk, claim } of claims) await eraseTriageClaim(change.atDesk(desk), fromJson(claim).claimNumber);
  return decisions.length + claims.length;
}

function monthsBefore(now: Date, months: number): Day {
  const then = new Date(now);
  then.setUTCMonth(then.getUTCMonth() - months);
  return dayOf(then);
}

/** Removes a batch of what is older than the desks keep. Resolves to whether there was any. */
async function expireSome(change: Change): Promise<boolean> {
  const { caseMonths, historyMonths } = await retentionOf(change.db);
  const now = new Date(change.at);
  const cases = caseMonths ? await expireCases(change, monthsBefore(now, caseMonths)) : 0;
  const history = historyMonths ? await expireHistory(change, monthsBefore(now, historyMonths)) : 0;
  if (cases + history === 0) return false;
  await change.audit('privacy.expire', change.actor.desk, { cases, history });
  for (const { id } of await listDesks(change.db))
    for (const topic of ['cases', 'history'] as const) await change.atDesk(id).announce(topic);
  return true;
}

export async function sweep({ ledger, operator }: DataFolder, stopped?: AbortSignal): Promise<void> {
  const { caseMonths, historyMonths } = await retentionOf(ledger.db);
  if (!caseMonths && !historyMonths) return;
  // SQLite never yields by itself, and requests must be answered between batches.
  while (!stopped?.aborted && (await ledger.write(operator, expireSome))) await new Promise(setImmediate);
}

/** Sweeps now and every hour, until the returned function is called. */
export function startSweeping(folder: DataFolder, onFailure: (error: Error) => void): () => Promise<void> {
  const stop = new AbortController();
  let sweeping = sweep(folder, stop.signal).catch(onFailure);
  const timer = setInterval(() => {
    sweeping = sweeping
      .then(() => sweep(folder, stop.signal))
      .then(() => emptyLog(folder.ledger.db))
      .catch(onFailure);
  }, SWEEP_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    stop.abort();
    return sweeping;
  };
}
