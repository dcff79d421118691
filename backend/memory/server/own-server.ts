import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Address } from '../hindsight/caller';
import { type MemoryStatus, MemoryUnavailable, statusOf } from '../hindsight/status';
import type { Setting } from './child';
import { embeddingsPiece } from './embeddings';
import { install } from './install';
import { tryLock } from './lock';
import { postgresPiece, refuseRootWithoutMicromamba } from './postgres-programs';
import { pythonPiece } from './python';
import { serve } from './serve';
import { announced, type Places, record, withdraw } from './state';

export const piecesIn = (home: string) => [pythonPiece(home), embeddingsPiece(home), postgresPiece(home)];

export interface Watcher {
  /** The server cannot be asked, and this is why. */
  away(status: MemoryStatus): void;
  /** The server is at this address. May be said again while it stays there. */
  at(address: Address): void;
}

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 600_000;
/** A port may be snatched, or the last run's database may still be closing: neither is worth an alarm. */
const QUIET_RETRIES = 3;
/** An install that failed wants a person or a network, and neither comes back in a second. */
const INSTALL_RETRY_MS = 60_000;
const FOLLOW_POLL_MS = 1_000;

/** Installs the desk's own Hindsight and keeps it running. Resolves after the signal aborts, once all has stopped. */
export async function keepOwnServer(places: Places, env: NodeJS.ProcessEnv, signal: AbortSignal, watcher: Watcher) {
  const setting: Setting = { env, signal, record: (output) => record(places, output) };
  const { home } = places;
  let failures = 0;

  async function own() {
    withdraw(places);
    refuseRootWithoutMicromamba(home, setting);
    await install(piecesIn(home), setting, watcher.away);
    if (failures === 0) watcher.away(statusOf('starting', 'Starting Hindsight.'));
    await serve(places, setting, (address) => {
      failures = 0;
      watcher.at(address);
    });
  }

  /** Another process runs this data folder's server. We use it, and take over if that process ends. */
  function follow() {
    const address = announced(places);
    if (address) watcher.at(address);
    else watcher.away(statusOf('starting', 'Waiting for another ClaimShield on this data folder to start Hindsight.'));
  }

  /** Returns how long to wait before the next attempt. */
  function failed(error: unknown): number {
    const backOff = FIRST_RETRY_MS * 2 ** failures++;
    if (error instanceof MemoryUnavailable) {
      watcher.away(statusOf('down', error.message, error.cure));
      return Math.min(Math.max(backOff, INSTALL_RETRY_MS), LONGEST_RETRY_MS);
    }
    const cause = error instanceof Error ? error.message : String(error);
    const cure = `Read ${places.log}. If it keeps failing, stop ClaimShield and delete ${places.folder}: it is rebuilt from the ledger.`;
    watcher.away(
      failures <= QUIET_RETRIES
        ? statusOf('starting', `Starting Hindsight again (${cause}).`)
        : statusOf('down', cause, cure),
    );
    return Math.min(backOff, LONGEST_RETRY_MS);
  }

  while (!signal.aborted) {
    let pause = FOLLOW_POLL_MS;
    try {
      mkdirSync(places.folder, { recursive: true, mode: 0o700 });
      const release = tryLock(places.lock);
      if (release) await own().finally(release);
      else follow();
    } catch (error) {
      if (signal.aborted) return;
      pause = failed(error);
    }
    await sleep(pause, null, { signal }).catch(() => {});
  }
}
