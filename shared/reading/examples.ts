import * as z from 'zod';
import type { Claim } from '../claims/claim';
import { runsOf } from '../privacy/mentions';
import * as field from '../schema/fields';
import type { Paise } from '../text/rupees';
import type { Status } from '../vocabulary/claim-terms';
import { findReasons } from '../vocabulary/find-reasons';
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

/** In a wording of so few words, as in "Decision code 11", the figure is the meaning. */
const MAX_WORDS_OF_A_LABEL = 5;
const CITING = new Set('clause code section condition exclusion excl para rule error level'.split(' '));
/** As in 11, L2, Excl04 or 5.7. A date, a claim number or a large sum is none. */
const CODE = /^\(?([a-z]{0,5})-?\d{1,3}(?:\.\d{1,2}){0,2}[).,:;]*$/;

/** The figures that name a clause or a code, and are no particulars of one claim. */
export function codesIn(wording: string): string {
  const words = wording.toLowerCase().split(/\s+/);
  const codes = words.filter((word, at) => {
    const [isCode, letters = ''] = CODE.exec(word) ?? [];
    const before = [...words.slice(Math.max(0, at - 2), at), letters].flatMap(runsOf);
    if (!isCode || before.includes('rs')) return false;
    return words.length <= MAX_WORDS_OF_A_LABEL || before.some((one) => CITING.has(one));
  });
  return codes.flatMap(runsOf).join(' ');
}

/** The same for two wordings that differ only in case, punctuation and the figures of their own claims. */
export const wordingKey = (words: string): string =>
  [...runsOf(words).filter((run) => !/\d/.test(run)), codesIn(words)].join(' ').trim();

/** A status is a label. A sentence says too much of its own claim to stand for others. */
export const MAX_STATUS_LENGTH = 80;

/** The words of a status that the reader could not tell for sure. A sure one is corrected only when a page is out of date. */
export function doubtfulStatus({ sources: { status } }: ReadClaim): string | null {
  return status && !status.sure && status.quote.length <= MAX_STATUS_LENGTH && wordingKey(status.quote)
    ? status.quote
    : null;
}

/** A payer may write "Decision communicated" whichever way it decided, so the rest of the page must not disagree. */
function fits(status: Status, { claimedPaise, denialText }: Claim, stated: Paise | null): boolean {
  if (status === 'denied') return !stated;
  if (status === 'partly_paid') return stated === null || (stated > 0 && stated !== claimedPaise);
  if (status !== 'approved') return true;
  return stated === null ? findReasons(denialText ?? '').length === 0 : stated > 0 && stated >= (claimedPaise ?? 0);
}

/** Gives a doubtful status the meaning that the desk has given those very words. */
export function withTaughtStatus(read: ReadClaim, examples: Example[]): ReadClaim {
  const { claim, sources } = read;
  const key = wordingKey(doubtfulStatus(read) ?? '');
  const status = examplesOf(examples, 'status', claim.payer).find(({ words }) => wordingKey(words) === key)?.means[0];
  // A refusal's nought may be no sum that was read.
  const stated = claim.status === 'denied' && !sources.approvedPaise ? null : claim.approvedPaise;
  if (!status || status === claim.status || !fits(status, claim, stated)) return read;
  return { ...read, claim: { ...claim, status, approvedPaise: status === 'denied' ? 0 : stated } };
}
