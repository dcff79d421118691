import { EventEmitter } from 'node:events';
import { setImmediate as breathe } from 'node:timers/promises';
import type { ImportProgress } from '@shared/api/registers';

const running = new Map<string, ImportProgress>();

/** For a process that works for the service, which is the one that is asked. */
export const progressReports = new EventEmitter<{ progress: [ticket: string, progress: ImportProgress] }>();

export const progressOf = (ticket: string): ImportProgress | null => running.get(ticket) ?? null;

export function noteProgress(ticket: string, progress: ImportProgress | null): void {
  if (progress) running.set(ticket, progress);
  else running.delete(ticket);
}

export type Reporter = (step: ImportProgress['step']) => (done: number, total: number) => Promise<void>;

/** Runs long work whose sender may ask how far it is. Each report also lets the service answer others. */
export async function withProgress<Value>(ticket: string, work: (report: Reporter) => Promise<Value>): Promise<Value> {
  try {
    return await work((step) => (done, total) => {
      noteProgress(ticket, { step, done, total });
      progressReports.emit('progress', ticket, { step, done, total });
      return breathe();
    });
  } finally {
    noteProgress(ticket, null);
  }
}
