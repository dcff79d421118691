import type { Outcome } from '@shared/rules/logged-check';
import type { Waiver } from '@shared/rules/waiver';
import { askWorker } from '../../messages/ask-worker';
import { toEnclosure } from '../attachments/attachment';
import type { Filled } from './claim-form';
import type { Decision } from './decide';

/** One press is several events, and then a request or two. */
const SAME_SEND_MS = 3000;
const MAX_UNSENT = 50;

export type Entry = Parameters<typeof askWorker<'logCheck'>>[1];

/** Hands each check to the worker, which keeps it until the service can be reached. */
export class Logbook {
  /** Entries that no worker took, as during an update. The next copy of the guard sends them. */
  unsent: Entry[] = [];
  private readonly written = new Map<string, number>();

  write(outcome: Outcome, decision: Decision, filled: Filled, waivers: Waiver[], version: number | null): void {
    const { packet, check } = decision;
    const gist = JSON.stringify([outcome, check?.missing, waivers, filled.stated.claimNumber]);
    const now = Date.now();
    if (now - (this.written.get(gist) ?? 0) < SAME_SEND_MS) return;
    this.written.set(gist, now);
    const entry: Entry = {
      id: crypto.getRandomValues(new Uint32Array(4)).join('-'),
      at: new Date(now).toISOString(),
      portal: origin,
      outcome,
      version,
      verdict: check?.verdict ?? null,
      missing: check?.missing ?? [],
      packet,
      waivers,
      claimNumber: filled.stated.claimNumber ?? null,
      patientName: filled.stated.patientName ?? null,
      policyNumber: filled.stated.policyNumber ?? null,
      enclosures: outcome === 'sent' ? filled.attachments.map(toEnclosure) : [],
    };
    this.send(entry);
  }

  send(entry: Entry): void {
    askWorker('logCheck', entry).catch(() => {
      this.unsent = [...this.unsent.slice(-MAX_UNSENT), entry];
    });
  }
}
