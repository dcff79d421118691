import { MAX_PAGES } from '@shared/documents/files/limits';
import type { Sorted } from '@shared/documents/packing/sort-pages';
import type { Named } from '@shared/documents/packing/stranger';
import * as z from 'zod';
import { attachmentSchema } from './attachment';

/** A file is opened once, and its pages are then asked for by the id that it was given. */
export const packingJobs = {
  open: attachmentSchema.omit({ label: true }),
  fit: z.object({
    /** `null` asks for one file for each kind, under that kind's name. */
    name: z.string().nullable(),
    pages: z.array(z.object({ file: z.uuid(), number: z.int() })).max(MAX_PAGES),
    limits: z.object({ maxBytes: z.int().positive().nullable(), type: z.enum(['pdf', 'jpg']), inParts: z.boolean() }),
  }),
  close: z.object({ files: z.array(z.uuid()) }),
};
export type PackingJob<Name extends keyof typeof packingJobs> = z.infer<(typeof packingJobs)[Name]>;

/** A page of an opened file, with a small JPEG of it. */
export type ShownPage = Sorted & Named & { file: string; number: number; base64: string };

export interface FittedFile {
  name: string;
  base64: string;
}
