import type { PlaceLeft } from '@shared/api/privacy';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import { forgetOutdated } from '../../memory/outbox/forget-outdated';
import type { DeskData } from '../../memory/stores';
import type { Db } from '../../platform/database/connect';
import type { Ledger } from '../../platform/database/ledger';
import { note, noted } from '../../platform/database/upkeep';
import type {} from '../../platform/folder/data-folder';
import { keepJournal } from '../../platform/folder/journal';
import { repeat, type Stop } from '../../platform/repeat';
import { lastErasure } from '../../privacy/erasures';
import { emptyLog, rewriteLedger } from './shred';

const LOOK_EVERY_MS = 2_000;
const LONGEST_RETRY_MS = 300_000;

const PLACES: PlaceLeft[] = ['hindsight', 'hindsight_files', 'ledger_file', 'ledger_log', 'journal'];

/** The places that the last erasure has not reached. Each is noted with the last erasure that did reach it. */
export async function placesLeft(db: Db): Promise<PlaceLeft[]> {
  const { at } = await lastErasure(db);
  const reached = await Promise.all(PLACES.map((place) => noted(db, `erased:${place}`)));
  return PLACES.filter((_, index) => reached[index] !== at);
}

async function finish(folder: DeskData, memoryIds: string[], log?: Logger): Promise<PlaceLeft[]> {
  const { db } = folder.ledger;
  const { at } = await lastErasure(db);
  const left = new Set(await placesLeft(db));

  /** A step that fails is tried again later. Its error's message is not logged, as it may quote a claim. */
  async function reach(place: PlaceLeft, step: () => Promise<unknown>): Promise<void> {
    function failed({ name: kind, code }: NodeJS.ErrnoException) {
      log?.error({ job: 'erasure', place, kind, code });
      return false;
    }
    if (!left.has(place) || (await step().catch(failed)) === false) return;
    await note(db, `erased:${place}`, at);
    left.delete(place);
  }

  // The queue for Hindsight names claims, so the ledger's files are cleared again once it has been delivered.
  async function forget(): Promise<boolean> {
    if (!(await forgetOutdated(folder, memoryIds))) return false;
    for (const place of ['ledger_file', 'ledger_log'] as const) {
      await note(db, `erased:${place}`, null);
      left.add(place);
    }
    return true;
  }

  await reach('journal', async () => !(await keepJournal(folder)));
  await reach('hindsight', forget);
  await reach('hindsight_files', () => folder.memory.shred({ hasForgotten: !left.has('hindsight') }));
  await reach('ledger_file', () => rewriteLedger(db, folder.databaseUrl));
  // The log is emptied even while the file cannot be rewritten, and again when it has been.
  await reach('ledger_log', async () => (await emptyLog(db)) && !left.has('ledger_file'));
  return placesLeft(db);
}

const turns = new WeakMap<Ledger, LimitFunction>();

function inTurn<Value>(ledger: Ledger, work: () => Value | Promise<Value>): Promise<Value> {
  const turn = turns.get(ledger) ?? pLimit(1);
  turns.set(ledger, turn);
  return turn(work);
}

/** Takes the last erasure as far as it can go now, and resolves to what is left. `memoryIds` are its records. */
export function finishErasure(folder: DeskData, memoryIds: string[] = [], log?: Logger): Promise<PlaceLeft[]> {
  return inTurn(folder.ledger, () => finish(folder, memoryIds, log));
}

/** Finishes what any process has left of an erasure, until the returned function is called. */
export function startFinishing(folder: DeskData, log: Logger): Stop {
  let failed = { situation: '', times: 0, at: 0 };

  async function look() {
    const { db } = folder.ledger;
    if ((await placesLeft(db)).length === 0) return;
    const situation = `${(await lastErasure(db)).at} ${folder.memory.status().state}`;
    const times = situation === failed.situation ? failed.times : 0;
    if (times > 0 && performance.now() - failed.at < Math.min(LOOK_EVERY_MS * 2 ** times, LONGEST_RETRY_MS)) return;
    const left = await finishErasure(folder, [], log);
    failed = { situation, times: times + 1, at: performance.now() };
    if (left.length > 0) log.warn({ left }, 'an erasure is unfinished, and will be tried again');
  }

  const stop = repeat(async () => {
    await look().catch(({ name }: Error) => log.error({ job: 'erasure', kind: name }));
    return LOOK_EVERY_MS;
  });
  // An erasure that a route began may still be running.
  return () => stop().then(() => inTurn(folder.ledger, () => {}));
}
