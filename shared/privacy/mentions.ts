import { hasDigit } from '../text/phrases';
import { HONORIFICS } from './recognisers/name-words';

/** Stands where a text named an erased patient or claim. */
const ERASED = '[ERASED]';

/** A name or number as its runs of letters and of digits, which people join in many ways. */
export type Mention = string[];

/** A shorter bare number could as well be an amount or a platelet count. */
const MIN_BARE_DIGITS = 8;
const MIN_CODE_LENGTH = 3;

export const runsOf = (text: string): string[] => text.toLowerCase().match(/\d+|[\p{L}\p{M}]+/gu) ?? [];

/** None for a number that cannot be told from ordinary text. */
export function mentionsOfNumber(number: string | null): Mention[] {
  const runs = runsOf(number ?? '');
  const joined = runs.join('');
  const least = /\D/.test(joined) ? MIN_CODE_LENGTH : MIN_BARE_DIGITS;
  return hasDigit(joined) && joined.length >= least ? [runs] : [];
}

const TITLES = new Set(HONORIFICS.split(',').map((title) => title.trim()));

/** The words of a name, without its titles. */
export const wordsOfName = (name: string): string[] => runsOf(name).filter((word) => !TITLES.has(word));

/** The whole name, with the surname last or first. One word of it may be another patient's, or a doctor's. */
export function mentionsOfName(name: string | null): Mention[] {
  const words = wordsOfName(name ?? '');
  return words.length < 2 ? [] : [words, [...words.slice(-1), ...words.slice(0, -1)]];
}

const MAX_NAME_WORDS = 5;
const CAPITALISED_WORDS = /\p{Lu}[\p{L}\p{M}]*(?:[ ,.]{1,3}\p{Lu}[\p{L}\p{M}]*)+/gu;

/** Whatever in a text could be a whole name: any few capitalised words in a row. */
export const namesIn = (text: string): string[] =>
  (text.match(CAPITALISED_WORDS) ?? []).map(runsOf).flatMap((words) =>
    words.flatMap((first, at) => {
      const rest = words.slice(at + 1, at + MAX_NAME_WORDS);
      return rest.map((_, last) => [first, ...rest.slice(0, last + 1)].join(' '));
    }),
  );

/** Whose record a text is in. */
export type OwnPatient = Partial<Record<'patientName' | 'policyNumber' | 'claimNumber', string | null>>;

/** `S-17` is not in `S-170`, `S-17/2` or `A/S-17`. A record's own patient is spared, who may be a namesake. */
export function mentionRemover(mentions: Mention[], own: OwnPatient = {}): (text: string) => string {
  if (mentions.length === 0) return (text) => text;
  const { patientName = null, policyNumber = null, claimNumber = null } = own;
  const spared = [...mentionsOfName(patientName), ...[policyNumber, claimNumber].flatMap(mentionsOfNumber)];
  const isSpared = (found: string) => spared.some((runs) => runs.join('') === runsOf(found).join(''));
  // The longest first, as one name may be the start of another.
  const any = [...mentions, ...spared]
    .sort((a, b) => b.length - a.length)
    .map((runs) => runs.join('[\\s,./_#:-]{0,3}'))
    .join('|');
  const pattern = new RegExp(`(?<![\\p{L}\\p{M}\\d][/-]?)(?:${any})(?![\\p{L}\\p{M}\\d]|[/-]\\d)`, 'giu');
  return (text) => text.replace(pattern, (found) => (isSpared(found) ? found : ERASED));
}

/** An id of ours, a hash, a day or a moment. */
const IS_OURS = /^(?:[a-z\d_:-]+|[\d:.TZ-]+)$/;
/** These say which record it is, and a claim number may well hold its policy's. */
const KEYS = new Set(['id', 'claimNumber', 'claimNumbers', 'otherNumbers', 'patientName', 'policyNumber', 'ipNumber']);

/** A stored value with each piece of free text in it rewritten, and `unlisted` taken off its lists of claims. */
export function rewriteTexts<Value>(value: Value, rewrite: (text: string) => string, unlisted = (_: string) => false) {
  function visit(part: unknown, isKey: boolean): unknown {
    if (typeof part === 'string') return isKey || IS_OURS.test(part) ? part : rewrite(part);
    if (Array.isArray(part))
      return part.filter((item) => typeof item !== 'string' || !unlisted(item)).map((item) => visit(item, isKey));
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, visit(inner, isKey || KEYS.has(key))]));
  }
  return visit(value, false) as Value;
}
