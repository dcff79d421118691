import type { Retention } from '@shared/api/privacy';
import { type Day, dayOf } from '@shared/text/dates';
import type { ExpressionBuilder } from 'kysely';
import type { Logger } from 'pino';
import { removeCases } from '../../desk/cases/merge-cases';
import { markStale } from '../../memory/outbox/outbox';
import { memoryIdOf } from '../../memory/outbox/outcome-documents';
import type { DeskData } from '../../memory/stores';
import type { Change } from '../../platform/database/change';
import { clockJump, followClock, LONGEST_UNASKED_MS } from '../../platform/database/clock';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { Tables } from '../../platform/database/tables/tables';
import type {} from '../../platform/folder/data-folder';
import { listDesks } from '../../platform/people/desks';
import { repeat, type Stop } from '../../platform/repeat';
import { eraseTriageClaim } from '../../triage/erase-claim';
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

/** Neither settled nor closed by the desk, or with a reminder still to be seen to. */
const isOpen = (row: ExpressionBuilder<Tables, 'work'>) =>
  row.or([
    row('work.remind_ms', 'is not', null),
    row.and([row('work.closed', '=', 0), row('work.state', '!=', 'settled')]),
  ]);

/** Finished cases on which nothing has happened since that day, and checks that had no case. */
async function expireCases({ db, at }: Change, before: Day): Promise<number> {
  // By its place in the order of events too, since what was done while the clock was behind looks old.
  const firstRecent = db.selectFrom('events').select('seq').where('at', '>=', before).where('at', '<=', at);
  const since = (await firstRecent.orderBy('seq').limit(1).executeTakeFirst())?.seq ?? Number.MAX_SAFE_INTEGER;
  const idle = await db
    .selectFrom('work')
    .where((row) => row.not(isOpen(row)))
    .innerJoin('cases', 'cases.id', 'work.case_id')
    .select('cases.id')
    .where('cases.updated_at', '<', before)
    .where('work.changed_at', '<', before)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('events')
            .select('seq')
            .whereRef('case_id', '=', 'cases.id')
            .where((event) => event('at', '>=', before).or('seq', '>=', since)),
        ),
      ),
    )
    .limit(BATCH)
    .execute();
  const caseIds = idle.map(({ id }) => id);
  await removeCases(db, caseIds);
  for (const table of ['waiting_events', 'unposted_rows'] as const)
    await db.deleteFrom(table).where('at', '<', before).execute();
  let removed = caseIds.length;
  for (const table of ['checks', 'overrides'] as const) {
    const loose = db.deleteFrom(table).where('case_id', 'is', null).where('at', '<', before);
    removed += Number((await loose.executeTakeFirstOrThrow()).numDeletedRows);
  }
  // An answer that was kept for a retry may name the patient.
  await db.deleteFrom('deliveries').where('at', '<', before).execute();
  return removed;
}

/** Decisions made before that day, unless their case is open, and claims that triage closed before it. */
async function expireHistory(change: Change, before: Day): Promise<number> {
  const { db } = change;
  const open = db
    .selectFrom('work')
    .where(isOpen)
    .innerJoin('cases', 'cases.id', 'work.case_id')
    .select(['cases.claim_key', 'cases.payer']);
  const old = db
    .selectFrom('outcomes')
    .select(['claim_key', 'payer', 'decided_on'])
    .where('decided_on', '<', before)
    .where(({ eb, refTuple }) => eb(refTuple('claim_key', 'payer'), 'not in', open.$asTuple('claim_key', 'payer')));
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
  if (!(await followClock(change))) return false;
  const { caseMonths, historyMonths } = await retentionOf(change.db);
  // A smaller jump is believed unasked, so everything is kept that much longer.
  const now = new Date(Date.parse(change.at) - LONGEST_UNASKED_MS);
  const cases = caseMonths ? await expireCases(change, monthsBefore(now, caseMonths)) : 0;
  const history = historyMonths ? await expireHistory(change, monthsBefore(now, historyMonths)) : 0;
  if (cases + history === 0) return false;
  await change.audit('privacy.expire', change.actor.desk, { cases, history });
  for (const { id } of await listDesks(change.db))
    for (const topic of ['cases', 'history'] as const) await change.atDesk(id).announce(topic);
  return true;
}

/** The jump of the clock that keeps old records from being removed, if there is one. */
export async function sweepHeldBy(db: Db, now: Date) {
  const { caseMonths, historyMonths } = await retentionOf(db);
  return caseMonths || historyMonths ? clockJump(db, now) : null;
}

export async function sweep({ ledger, operator }: DeskData, stopped?: AbortSignal): Promise<void> {
  while (!stopped?.aborted && (await ledger.write(operator, expireSome)));
}

/** Sweeps now and every hour, until the returned function is called. */
export function startSweeping(folder: DeskData, log: Logger): Stop {
  const { db, now } = folder.ledger;
  let isFirst = true;
  async function sweepOrSayWhyNot(stopped: AbortSignal) {
    const jump = await sweepHeldBy(db, now());
    if (!jump) await sweep(folder, stopped);
    else log.warn(jump, 'retention held: the clock jumped. Correct it, or have an admin confirm the date in the panel');
    if (!isFirst) await emptyLog(db);
  }
  return repeat(async (stopped) => {
    await sweepOrSayWhyNot(stopped).catch(({ name }: Error) => log.error({ job: 'retention', kind: name }));
    isFirst = false;
    return SWEEP_EVERY_MS;
  });
}
