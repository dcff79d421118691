import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { groupBy } from '@shared/group-by';
import { InputError } from '@shared/input-error';
import { type Day, formatDay } from '@shared/text/dates';
import type { ClaimLine } from '@shared/triage/claim-line';
import { fileClaim } from '@shared/triage/file-claim';
import type { Replayed } from '@shared/triage/results';
import { sql } from 'kysely';
import { MemoryUnavailable } from '../memory/hindsight/status';
import { type MemoryOptions, openMemory } from '../memory/memory';
import { deliverBatch } from '../memory/outbox/deliver';
import { countWaiting } from '../memory/outbox/outbox';
import { storiesLike } from '../memory/outbox/triage-documents';
import type { Stores } from '../memory/stores';
import { batchesOf } from '../platform/database/batches';
import type { Change } from '../platform/database/change';
import { Ledger } from '../platform/database/ledger';
import { markHash } from '../platform/folder/keys';
import { keepClaims, keepVerdict } from './keep-claims';
import { assessOn } from './score-claims';

const ACTOR = { id: 'replay', name: 'Replay', desk: 'replay' };
const QUESTIONS_AT_ONCE = 4;

export interface ReplayOptions extends Pick<MemoryOptions, 'dataFolder' | 'mode' | 'env'> {
  onProgress?(scored: number): void;
}

export interface Replay {
  memory: 'hindsight' | 'ledger';
  replayed: Replayed[];
}

const lost = (on: Day) =>
  new InputError(
    `Hindsight stopped answering at ${formatDay(on)}. Scores with it and without it must not be mixed, so there are no results. Run the replay again once it is back.`,
  );

/** Brings Hindsight up to the ledger, or fails. */
async function deliverAll(stores: Stores, on: Day) {
  try {
    while (await deliverBatch(stores));
  } catch (error) {
    throw error instanceof MemoryUnavailable ? lost(on) : error;
  }
  if ((await countWaiting(stores.ledger.db)) > 0) throw lost(on);
}

async function walk(stores: Stores, hindsight: boolean, lines: ClaimLine[], onProgress: ReplayOptions['onProgress']) {
  const hash = markHash({ secret: randomBytes(32).toString('hex') }, ACTOR.desk);
  const replayed: Replayed[] = [];
  let awaited: ClaimLine[] = [];

  async function enterVerdicts(change: Change, on: Day) {
    for (const { claimNumber, verdict } of awaited)
      if (verdict && verdict.closedOn <= on) await keepVerdict(change, claimNumber, verdict);
    awaited = awaited.filter(({ verdict }) => verdict && verdict.closedOn > on);
  }

  for (const [on, ofDay] of [...groupBy(lines, ({ intimatedOn }) => intimatedOn)].sort(([a], [b]) =>
    a.localeCompare(b),
  )) {
    const arrivals = ofDay.map((line) => ({ line, claim: fileClaim(line, hash), alike: [] as string[] }));
    for (const some of hindsight ? batchesOf(arrivals, QUESTIONS_AT_ONCE) : []) {
      const answers = await Promise.all(some.map(({ claim }) => storiesLike(stores, ACTOR.desk, claim)));
      if (answers.includes(null)) throw lost(on);
      for (const [at, arrival] of some.entries()) arrival.alike = answers[at] ?? [];
    }
    await stores.ledger.write(ACTOR, async (change) => {
      await enterVerdicts(change, on);
      for (const { line, claim, alike } of arrivals) {
        replayed.push({ line, ...(await assessOn(change.db, ACTOR.desk, on, claim, alike)) });
        await keepClaims(change, [claim], alike);
        awaited.push(line);
        if (line.verdict?.closedOn === on) await enterVerdicts(change, on);
      }
    });
    if (hindsight) await deliverAll(stores, on);
    onProgress?.(replayed.length);
  }
  return replayed;
}

/**
 * Lives through closed claims day by day, in a ledger and a Hindsight bank that start empty and are thrown away.
 * A claim is scored before it is kept, and its verdict enters on its closing day.
 */
export async function replayClaims(lines: ClaimLine[], { onProgress, ...options }: ReplayOptions): Promise<Replay> {
  const scratch = await mkdtemp(join(tmpdir(), 'claimshield-replay-'));
  const memory = openMemory({ ...options, bank: `claimshield-replay-${randomUUID()}` });
  const ledger = await Ledger.open({ dataFolder: scratch });
  try {
    // A ledger that is thrown away need not survive a power cut.
    await sql`pragma synchronous = off`.execute(ledger.db);
    const hindsight = await memory.settled();
    const replayed = await walk({ ledger, memory }, hindsight, lines, onProgress);
    return { memory: hindsight ? 'hindsight' : 'ledger', replayed };
  } finally {
    // A Hindsight that is away cannot drop its bank, and the run has already said that it is away.
    await memory.drop().catch(() => {});
    await memory.close();
    await ledger.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
