import type { Attachment } from './attachment';
import type { PackingJob } from './packing-job';

/** What the reader does with files. Each needs a document, and loads its libraries when it is first asked for. */
export const JOBS = {
  read: async (attachment: Attachment) => (await import('./read-attachment')).readAttachment(attachment),
  open: async (job: PackingJob<'open'>) => (await import('./packing')).open(job),
  fit: async (job: PackingJob<'fit'>) => (await import('./packing')).fitted(job),
  close: async (job: PackingJob<'close'>) => (await import('./packing')).close(job),
};
export type Jobs = typeof JOBS;

export const runJob = (name: keyof Jobs, given: unknown): Promise<unknown> => JOBS[name](given as never);
