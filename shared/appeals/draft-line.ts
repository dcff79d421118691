import * as z from 'zod';
import { extractFacts, MAX_DOCUMENT_CHARACTERS } from '../documents/extract-facts';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH } from '../schema/prose';

const MAX_DOCUMENTS = 200;

const document = z.object({ kind: field.documentKind, text: z.string().max(MAX_DOCUMENT_CHARACTERS).nullish() });

/** One line of the file that `review` reads. Its documents become enclosures, just as a dropped file does. */
export const draftLine = z
  .object({
    id: z.union([z.string(), z.number()]),
    on: field.day,
    payer: field.payer,
    reason: field.reason,
    diagnosisGroup: field.diagnosisGroup.nullable().default(null),
    claimType: field.claimType.nullable().default(null),
    denialText: z.string().max(MAX_LETTER_LENGTH).nullish(),
    documents: z.array(document).max(MAX_DOCUMENTS).nullish(),
    draft: z.string().max(MAX_LETTER_LENGTH),
  })
  .transform(({ documents, denialText, ...line }) => ({
    ...line,
    denialText: denialText ?? '',
    enclosures: (documents ?? []).map(({ kind, text }) => {
      const pages = text?.trim() ? text.split('\f') : undefined;
      return { kinds: [kind], facts: pages ? extractFacts(pages, [kind]) : [], pages };
    }),
  }));
export type DraftLine = z.output<typeof draftLine>;
