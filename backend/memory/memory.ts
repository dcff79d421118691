import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Address, type Bank, type Match, type MemoryItem, openBank, type Search } from './bank';
import { type MemoryStatus, MemoryUnavailable, statusOf } from './status';

export interface MemoryOptions {
  dataFolder: string;
  /** No underscores. */
  bank: string;
  /**
   * `manage` uses `HINDSIGHT_URL`, or else installs and runs the desk's own server.
   * `attach` uses `HINDSIGHT_URL` or the desk's own server if that is running, and starts nothing.
   */
  mode: 'manage' | 'attach' | 'off';
  log?: (line: string) => void;
  env?: NodeJS.ProcessEnv;
}

/** Hindsight, as the rest of the service sees it. All but `search` throw `MemoryUnavailable` while it is not up. */
export interface Memory {
  status(): MemoryStatus;
  /** Resolves once Hindsight is up (`true`) or known to be unavailable (`false`). */
  settled(): Promise<boolean>;
  retain(items: MemoryItem[]): Promise<void>;
  forget(ids: string[]): Promise<void>;
  /** Best first; `null` when Hindsight cannot answer. */
  search(search: Search): Promise<Match[] | null>;
  count(tags: string[]): Promise<number>;
  ids(tags: string[]): Promise<string[]>;
  /** Empties the whole bank. */
  reset(): Promise<void>;
  close(): Promise<void>;
}

const CHECK_EVERY_MS = { up: 15_000, down: 2_000 };
const CHECK_THE_URL = 'Start that server, or correct HINDSIGHT_URL. Unset it to let ClaimShield run its own.';

/** Returns at once: connecting, installing and starting go on in the background, and `status()` tells how far. */
export function openMemory({ bank: name, mode, log, env = process.env }: MemoryOptions): Memory {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  let status = statusOf('starting', 'Connecting to Hindsight.');
  let bank: Bank | null = null;
  const waiting: ((up: boolean) => void)[] = [];
  const isBusy = () => status.state === 'installing' || status.state === 'starting';

  function report(next: MemoryStatus) {
    if (closing.signal.aborted) return;
    if (next.detail !== status.detail) log?.([next.detail, next.cure].filter(Boolean).join(' '));
    status = next;
    if (!isBusy()) for (const resolve of waiting.splice(0)) resolve(status.state === 'up');
  }

  function reportDown(error: unknown) {
    const cure = (error instanceof MemoryUnavailable && error.cure) || CHECK_THE_URL;
    report(statusOf('down', error instanceof Error ? error.message : String(error), cure));
  }

  async function watch(address: Address) {
    bank = openBank(address, name, closing.signal);
    while (!closing.signal.aborted) {
      await bank.check().then(() => report(statusOf('up', 'Hindsight is up.')), reportDown);
      const pause = CHECK_EVERY_MS[status.state === 'up' ? 'up' : 'down'];
      await sleep(pause, null, { signal: closing.signal, ref: false }).catch(() => {});
    }
  }

  async function ask<Answer>(question: (bank: Bank) => Promise<Answer>): Promise<Answer> {
    if (!bank || status.state !== 'up') throw new MemoryUnavailable(status.detail, status.cure);
    try {
      return await question(bank);
    } catch (error) {
      if (error instanceof MemoryUnavailable) reportDown(error);
      throw error;
    }
  }

  if (mode === 'off') report(statusOf('off', 'Hindsight is switched off.', 'Start without --no-hindsight to use it.'));
  else if (env.HINDSIGHT_URL)
    watch({ url: env.HINDSIGHT_URL, apiKey: env.HINDSIGHT_API_KEY || null }).catch(reportDown);
  else report(statusOf('off', "The desk's Hindsight is not running.", 'Set HINDSIGHT_URL.'));

  return {
    status: () => status,
    settled: () =>
      isBusy() ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve(status.state === 'up'),
    retain: (items) => ask((bank) => bank.retain(items)),
    forget: (ids) => ask((bank) => bank.forget(ids)),
    search: (search) => ask((bank) => bank.search(search)).catch(() => null),
    count: (tags) => ask((bank) => bank.count(tags)),
    ids: (tags) => ask((bank) => bank.ids(tags)),
    reset: () => ask((bank) => bank.reset()),
    async close() {
      log = undefined;
      report(statusOf('off', 'Hindsight is stopped.'));
      closing.abort();
    },
  };
}
