import { sql } from 'kysely';
import { batchesOf } from '../../platform/database/batches';
import type { Change, Happening } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { withoutKnownPatients } from '../../privacy/patients-of';
import { markStale } from '../outbox/outbox';
import { memoryIdOf } from '../outbox/outcome-documents';
import { type NewOutcome, NOT_RELEASED, type OutcomeRow, toOutcome, toRow } from '../records/outcome-rows';
import { ofOtherDesks } from './owners';
import { announceToAll } from './release';

type NewRow = ReturnType<typeof toRow>;

type OutcomeKey = Pick<OutcomeRow, 'payer' | 'claim_key' | 'decided_on'>;

const idOf = (row: OutcomeKey) => `${row.payer} ${row.claim_key} ${row.decided_on}`;

const isSame = (row: NewRow, stored: OutcomeRow) =>
  Object.entries(row).every(([column, value]) => stored[column as keyof NewRow] === value);

/** A release and a correction are of the words that a supervisor read, and end when those change. Retirement stands. */
function amendmentsKept(row: NewRow, stored?: OutcomeRow) {
  const lesson_retired = stored?.lesson_retired ?? 0;
  if (stored?.argument !== row.argument) return { ...NOT_RELEASED, lesson_steps: null, lesson_retired };
  const { released_argument, released_as, lesson_steps } = stored;
  return { released_argument, released_as, lesson_steps, lesson_retired };
}

export interface Bulk {
  /** The case whose events these follow from. */
  caseId?: string;
  /** Rows just removed, which these record again under another day, number or payer. */
  moved?: OutcomeRow[];
  /** What to keep of a decision that is already recorded. */
  merge?(stored: NewOutcome, given: NewOutcome): NewOutcome;
  /** Nobody has said that the new rows are the acting desk's. */
  ownerAssumed?: boolean;
  /** Told of each row that is written, and of the one that it replaces. */
  onWritten?(rows: [written: NewRow, replaced?: OutcomeRow][]): Promise<unknown>;
  onSaved?(done: number, total: number): Promise<void>;
}

/**
 * Adds decisions, and queues them for Hindsight in the same transaction. A decision on a day that its claim already has
 * corrects that one. Returns the outcomes that changed anything.
 */
export async function recordOutcomes(change: Change, outcomes: NewOutcome[], bulk?: Bulk): Promise<NewOutcome[]> {
  const changed: NewOutcome[] = [];
  let done = 0;
  for (const batch of batchesOf(outcomes)) {
    changed.push(...(await recordBatch(change, batch, bulk)));
    done += batch.length;
    await bulk?.onSaved?.(done, outcomes.length);
  }
  if (changed.length > 0) await announceToAll(change);
  return changed;
}

export async function refuseOtherDesks(
  change: Change,
  outcomes: Pick<NewOutcome, 'payer' | 'claimNumber' | 'decidedOn'>[],
) {
  const [theirs] = await ofOtherDesks(change.db, change.actor, outcomes);
  if (theirs) {
    throw new Refusal(
      409,
      `Another desk has recorded the result of ${theirs.claimNumber}, and only that desk can change it.`,
    );
  }
}

async function recordBatch(change: Change, outcomes: NewOutcome[], bulk?: Bulk): Promise<NewOutcome[]> {
  await refuseOtherDesks(change, outcomes);
  const { desk } = change.actor;
  const given = (await withoutKnownPatients(change, outcomes)).map((outcome) => ({
    outcome,
    row: toRow(outcome, desk),
  }));
  const stored = await change.db
    .selectFrom('outcomes')
    .selectAll()
    .where(
      'claim_key',
      'in',
      given.map(({ row }) => row.claim_key),
    )
    .execute();
  const storedById = new Map(stored.map((row) => [idOf(row), row]));
  const latest = new Map(given.map((entry) => [idOf(entry.row), entry]));
  const fresh = [...latest].flatMap(([id, entry]) => {
    const known = storedById.get(id);
    if (!known) return entry;
    const outcome = bulk?.merge?.(toOutcome(known, false), entry.outcome) ?? entry.outcome;
    const row = toRow(outcome, desk);
    return isSame(row, known) ? [] : { outcome, row };
  });
  if (fresh.length === 0) return [];

  const rows = fresh.map(({ row }) => {
    const known = storedById.get(idOf(row));
    const owner_assumed = bulk?.ownerAssumed ? (known?.owner_assumed ?? 1) : 0;
    const before = known ?? bulk?.moved?.find(({ argument }) => argument === row.argument);
    return { ...row, ...amendmentsKept(row, before), owner_assumed, case_id: bulk?.caseId ?? null, doubted: 0 };
  });
  await change.db
    .insertInto('outcomes')
    .values(rows.map((row) => ({ ...row, superseded_on: null })))
    .onConflict((conflict) =>
      conflict
        .columns(['claim_key', 'payer', 'decided_on'])
        .doUpdateSet(({ ref }) =>
          Object.fromEntries(
            Object.keys(rows[0] ?? {}).map((column) => [column, ref(`excluded.${column as keyof NewRow}`)]),
          ),
        ),
    )
    .execute();
  await bulk?.onWritten?.(rows.map((row) => [row, storedById.get(idOf(row))]));
  // Most claims have one decision, and nothing to link.
  const keys = [...stored, ...rows].map((row) => row.claim_key).sort();
  const repeated = [...new Set(keys.filter((key, at) => key === keys[at + 1]))];
  if (repeated.length > 0) await linkDecisions(change, repeated);
  await markStale(change, rows.map(memoryIdOf));
  return fresh.map(({ outcome }) => outcome);
}

export const OUTCOMES_REMOVED: Happening<null> = { name: 'Decisions were taken back' };

/** Takes back decisions that were recorded by mistake. A claim's earlier one, if any, counts again. */
export async function removeOutcomes(change: Change, keys: OutcomeKey[]): Promise<void> {
  for (const batch of batchesOf(keys)) {
    const claimKeys = batch.map(({ claim_key }) => claim_key);
    await change.db
      .deleteFrom('outcomes')
      .where('claim_key', 'in', claimKeys)
      .where(sql`payer || ' ' || claim_key || ' ' || decided_on`, 'in', batch.map(idOf))
      .where('owner', '=', change.actor.desk)
      .execute();
    await linkDecisions(change, claimKeys);
    await markStale(change, batch.map(memoryIdOf));
  }
  if (keys.length === 0) return;
  await announceToAll(change);
  await change.tell(OUTCOMES_REMOVED, null);
}

/** Points each decision at its claim's next one, so that decisions may arrive in any order. */
async function linkDecisions({ db }: Change, claimKeys: string[]): Promise<void> {
  await db
    .updateTable('outcomes')
    .set(({ selectFrom }) => ({
      superseded_on: selectFrom('outcomes as later')
        .select(({ fn }) => fn.min('later.decided_on').as('day'))
        .whereRef('later.claim_key', '=', 'outcomes.claim_key')
        .whereRef('later.payer', '=', 'outcomes.payer')
        .whereRef('later.decided_on', '>', 'outcomes.decided_on'),
    }))
    .where('claim_key', 'in', claimKeys)
    .execute();
}
