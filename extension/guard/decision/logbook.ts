import type { Outcome } from '@shared/rules/logged-check';
import { askWorker } from '../../messages/ask-worker';
import { isAttached, toEnclosure } from '../attachments/attachment';
import type { Filled } from './claim-form';
import type { Given } from './consent';
import type { Decision } from './decide';

/** One press is several events, and then a request or two. */
const SAME_SEND_MS = 3000;
const MAX_UNSENT = 50;

export type Entry = Parameters<typeof askWorker<'logCheck'>>[1];

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function entryOf(
  outcome: Outcome,
  decision: Decision,
  filled: Filled,
  { waivers }: Given,
  version: number | null,
): Entry {
  const { packet, check } = decision;
  const { claimNumber = null, patientName = null, policyNumber = null, ipNumber = null } = filled.stated;
  return {
    ...{ id: newId(), at: new Date().toISOString(), portal: origin, outcome, version, packet, waivers },
    ...{ claimNumber, patientName, policyNumber, ipNumber },
    verdict: check?.verdict ?? null,
    missing: check?.missing ?? [],
    enclosures: outcome === 'sent' ? filled.attachments.filter(isAttached).map(toEnclosure) : [],
  };
}

/** Hands each check to the worker, which keeps it until the service can be reached. */
export class Logbook {
  /** Entries that no worker took, as during an update. The next copy of the guard sends them. */
  unsent: Entry[] = [];
  private readonly written = new Map<string, number>();

  write(entry: Entry): void {
    const gist = JSON.stringify([entry.outcome, entry.missing, entry.waivers, entry.claimNumber]);
    const now = Date.now();
    if (now - (this.written.get(gist) ?? 0) < SAME_SEND_MS) return;
    this.written.set(gist, now);
    this.send(entry);
  }

  send(entry: Entry): void {
    askWorker('logCheck', entry).catch(() => {
      this.unsent = [...this.unsent.slice(-MAX_UNSENT), entry];
    });
  }
}
