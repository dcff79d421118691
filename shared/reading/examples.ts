import * as z from 'zod';
import { runsOf } from '../privacy/mentions';
import * as field from '../schema/fields';
import type { ReadClaim } from './reading';

const worded = z.object({ id: z.string(), payer: field.payer, words: z.string(), by: z.string(), on: field.day });

/** A payer's own wording, and what the desk has said that it means. */
export const example = z.discriminatedUnion('about', [
  worded.extend({ about: z.literal('ground'), means: z.array(field.reason) }),
  worded.extend({ about: z.literal('status'), means: z.array(field.status) }),
  worded.extend({ about: z.literal('paper'), means: z.array(field.documentKind) }),
]);
export type Example = z.output<typeof example>;
export type ExampleOf<About extends Example['about']> = Extract<Example, { about: About }>;

export const examplesOf = <About extends Example['about']>(all: Example[], about: About, payer: string | null) =>
  all.filter((one): one is ExampleOf<About> => one.about === about && one.payer === payer);

/** The same for two wordings that differ only in case, punctuation and figures. */
export const wordingKey = (words: string): string =>
  runsOf(words)
    .filter((run) => !/\d/.test(run))
    .join(' ');

/** A status is a label. A sentence says too much of its own claim to stand for others. */
export const MAX_STATUS_LENGTH = 80;

/** The words of a status that the reader could not tell for sure. A sure one is corrected only when a page is out of date. */
export function doubtfulStatus({ sources: { status } }: ReadClaim): string | null {
  return status && !status.sure && status.quote.length <= MAX_STATUS_LENGTH && wordingKey(status.quote)
    ? status.quote
    : null;
}

/** Gives a doubtful status the meaning that the desk has given those very words. */
export function withTaughtStatus(read: ReadClaim, examples: Example[]): ReadClaim {
  const { claim } = read;
  const key = wordingKey(doubtfulStatus(read) ?? '');
  const status = examplesOf(examples, 'status', claim.payer).find(({ words }) => wordingKey(words) === key)?.means[0];
  if (!status || status === claim.status) return read;
  // A refusal's nought is no sum that was read.
  const stated = claim.status === 'denied' ? null : claim.approvedPaise;
  return { ...read, claim: { ...claim, status, approvedPaise: status === 'denied' ? 0 : stated } };
}
