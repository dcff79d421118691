import { setMaxListeners } from 'node:events';
import { type Bank, openBank } from './bank';
import type { Address } from './caller';
import { checkServer, YARDSTICK_BANK } from './check-server';
import { MemoryRefusal, type MemoryStatus, MemoryUnavailable, statusOf } from './status';

/** What a person must cure, such as a wrong key or another model, is not checked as often as an outage. */
const CHECK_EVERY_MS = { usual: 15_000, outage: 2_000 };

/**
 * Knows whether one bank can be asked right now. While it cannot, questions fail at once, so that a clerk never waits
 * on a dead server twice; a check in the background notices when it is back.
 */
export function connect(bankName: string, usualCure: string, log: (line: string) => void) {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  let status = statusOf('starting', 'Connecting to Hindsight.');
  let server: { url: string; bank: Bank; yardstick: Bank } | null = null;
  let nextCheck: NodeJS.Timeout | undefined;
  const waiting: ((up: boolean) => void)[] = [];
  const logged = new Set<string>();
  const isBusy = () => status.state === 'installing' || status.state === 'starting';

  function report(next: MemoryStatus) {
    if (closing.signal.aborted) return;
    if (next.detail !== status.detail) log([next.detail, next.cure].filter(Boolean).join(' '));
    settle(next);
  }

  function settle(next: MemoryStatus) {
    status = next;
    if (!isBusy()) for (const resolve of waiting.splice(0)) resolve(status.state === 'up');
  }

  /** Takes note of how a bank answered, unless the server has been replaced meanwhile. */
  function heard(bank: Bank, error: Error | null) {
    if (bank !== server?.bank) return;
    const cure = error instanceof MemoryUnavailable && error.cure;
    report(error ? statusOf('down', error.message, cure || usualCure) : statusOf('up', 'Hindsight is up.'));
    clearTimeout(nextCheck);
    nextCheck = setTimeout(check, CHECK_EVERY_MS[error && !cure ? 'outage' : 'usual']).unref();
  }

  function check() {
    if (!server) return;
    const { bank, yardstick } = server;
    checkServer(yardstick)
      .then(bank.create)
      .then(
        () => heard(bank, null),
        (error) => heard(bank, error),
      );
  }

  function leave() {
    server = null;
    clearTimeout(nextCheck);
  }

  return {
    closing: closing.signal,
    status: () => status,
    settled: (): Promise<boolean> =>
      isBusy() ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve(status.state === 'up'),

    at(address: Address) {
      if (address.url === server?.url) return;
      const open = (name: string) => openBank(address, name, closing.signal);
      server = { url: address.url, bank: open(bankName), yardstick: open(YARDSTICK_BANK) };
      check();
    },

    away(next: MemoryStatus) {
      leave();
      report(next);
    },

    /** A `slow` question waits on a language model, so its running out of time says nothing about Hindsight. */
    async ask<Answer>(question: (bank: Bank) => Promise<Answer>, { slow = false } = {}): Promise<Answer> {
      if (!server || status.state !== 'up') throw new MemoryUnavailable(status.detail, status.cure);
      const { bank } = server;
      try {
        return await question(bank);
      } catch (error) {
        if (error instanceof MemoryUnavailable && !slow) heard(bank, error);
        if (error instanceof MemoryRefusal && !logged.has(error.message)) {
          logged.add(error.message);
          log(`${error.message} Its own log gives the cause. A recall that it refuses is answered from the ledger.`);
        }
        throw error;
      }
    },

    close() {
      leave();
      settle(statusOf('off', 'Hindsight is stopped.'));
      closing.abort();
    },
  };
}
