import type { Enclosure } from '@shared/documents/enclosure';
import { MAX_FILE_BYTES } from '@shared/documents/files/limits';
import type { Particulars } from '@shared/documents/particulars';
import * as z from 'zod';

const MAX_NAME_LENGTH = 1000;

/** A file that the clerk attached on a portal. Messages carry only JSON, hence base 64. */
export const attachmentSchema = z.object({
  name: z.string().max(MAX_NAME_LENGTH),
  label: z.string().max(MAX_NAME_LENGTH).nullable(),
  base64: z.string().max(MAX_FILE_BYTES * 2),
});
export type Attachment = z.infer<typeof attachmentSchema>;

export type ReadAttachment = Enclosure & Particulars;
