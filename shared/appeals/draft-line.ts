import QuickLRU from 'quick-lru';
import * as z from 'zod';
import { extractFacts, MAX_DOCUMENT_CHARACTERS } from '../documents/extract-facts';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH } from '../schema/prose';
import type { Paper } from './critic/tracing/papers/paper';

const MAX_DOCUMENTS = 200;

const document = z.object({ kind: field.documentKind, text: z.string().max(MAX_DOCUMENT_CHARACTERS).nullish() });

/** The drafts of one case come with the same papers, and reading those is most of the work. */
const papers = new QuickLRU<string, Paper>({ maxSize: MAX_DOCUMENTS });

function paperOf({ kind, text }: z.output<typeof document>): Paper {
  const key = `${kind} ${text ?? ''}`;
  const pages = text?.trim() ? text.split('\f') : undefined;
  const paper = papers.get(key) ?? { kinds: [kind], facts: pages ? extractFacts(pages, [kind]) : [], pages };
  papers.set(key, paper);
  return paper;
}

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
    enclosures: (documents ?? []).map(paperOf),
  }));
export type DraftLine = z.output<typeof draftLine>;
