import { setImmediate as breathe } from 'node:timers/promises';
import type { ImportProgress } from '@shared/api/registers';

const running = new Map<string, ImportProgress>();

export const progressOf = (ticket: string): ImportProgress | null => running.get(ticket) ?? null;

export type Reporter = (step: ImportProgress['step']) => (done: number, total: number) => Promise<void>;

/** Runs long work whose sender may ask how far it is. Each report also lets the service answer others. */
export async function withProgress<Value>(ticket: string, work: (report: Reporter) => Promise<Value>): Promise<Value> {
  try {
    return await work((step) => (done, total) => {
      running.set(ticket, { step, done, total });
      return breathe();
    });
  } finally {
    running.delete(ticket);
  }
}
