import { useSyncExternalStore } from 'react';
import { BEATS, type Stage } from './beats';

interface Progress {
  /** A demo that was reset has another ledger, and starts its tour afresh. */
  ledgerId: string;
  done: number;
  running: boolean;
  failed: boolean;
  says: string;
}

const start = (ledgerId: string): Progress => ({
  ledgerId,
  done: 0,
  running: false,
  failed: false,
  says: 'Four steps, about a minute. Each runs the real product on synthetic claims.',
});

/** Outside React, since the last beat changes who is signed in, which rebuilds the whole panel. */
let progress = start('');
const listeners = new Set<() => void>();

function update(change: Partial<Progress>) {
  progress = { ...progress, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useProgress(ledgerId: string): Progress {
  const kept = useSyncExternalStore(subscribe, () => progress);
  return kept.ledgerId === ledgerId ? kept : start(ledgerId);
}

export async function runNextBeat(from: Progress, tab: Omit<Stage, 'say'>): Promise<void> {
  update({ ...from, running: true, failed: false });
  try {
    const says = await BEATS[from.done]?.run({ ...tab, say: (text) => update({ says: text }) });
    update({ running: false, done: from.done + 1, says });
  } catch (error) {
    update({ running: false, failed: true, says: (error as Error).message });
  }
}

export const forgetFailure = () => update({ failed: false });
