import type { Identifier } from '../identifier/identifier';
import { anyWordOf } from '../identifier/labels';
import { HONORIFICS, NOT_NAMES, PLACES } from './name-words';

const MAX_NAME_WORDS = 7;

/** What may follow a lead: a name in any case, one in capitals, or one of at least two words in capitals. */
export type Expecting = 'any' | 'capitalised' | 'full';

const TITLES = new RegExp(`(?:${anyWordOf(HONORIFICS)}(?:[.:] {0,2}| {1,2})){1,3}`, 'iy');
const WORD = /(\p{L}[\p{L}\p{M}]{0,40}(?:['’-]\p{L}{2,40})?)(\.? {1,2}|[._]|, ?)?/uy;
/** An initial, or a short form such as `Mohd.`, whose full stop ends no sentence. */
const SHORTENED = /^(?:(?:\p{L}\p{M}*){1,2}|mohd)$/iu;
const GIVEN_NAME_NEXT = /^\p{Lu}\p{L}+(?:$|[^\p{L} ]| [^\p{Ll}])/u;

/** `stayed` and `waiting`, but not `mohammed`, `rasheed`, `javed` or `sayed`. */
const isVerb = (word: string) =>
  /^(?:.{3,}ed|.{4,}ing)$/.test(word) && !/(?:eed|[ah]m+ed|aved|^say+ed|sing)$/.test(word);

/** What follows the letters of `CIR/2026/…` or `SBIN4261…`. */
const REST_OF_CODE = /^(?:\d{3}|[/-]\d{2,}[/-]\w\w|[/-]\d{5}|\/[A-Z]+\/\d{3})/;

function endsName(word: string, after: string, count: number): boolean {
  if (/^[A-Z]{1,4}$/.test(word) && REST_OF_CODE.test(after)) return true;
  const isNextLabel = (count > 2 && /^ ?[:=]/.test(after)) || (word.length === 1 && /^\/\p{L}/u.test(after));
  const isInitial = word === 'A' || word === 'I' || (word.length === 1 && after.startsWith('.'));
  return isNextLabel || (!isInitial && NOT_NAMES.has(word.toLowerCase()));
}

/** The name that starts here, with its titles. */
export function nameAt(text: string, start: number, expecting: Expecting): Identifier | undefined {
  TITLES.lastIndex = start;
  let at = start + (TITLES.exec(text)?.[0].length ?? 0);
  const hasTitle = at > start;
  let end = 0;
  let capitalised = 0;
  for (let count = 0; count < MAX_NAME_WORDS; count++) {
    WORD.lastIndex = at;
    const [whole, word, gap = ''] = WORD.exec(text) ?? [];
    if (!whole || !word || endsName(word, text.slice(at + word.length, at + word.length + 16), count)) break;
    const isLower = /^\p{Ll}/u.test(word);
    if (isLower && (expecting !== 'any' || capitalised >= 2 || isVerb(word))) break;
    if (!isLower && word.length > 1) capitalised++;
    end = at + word.length;
    at += whole.length;
    // A full stop ends the name unless it follows an initial, and a comma unless the surname came first.
    if (!gap || (gap.startsWith('. ') && !SHORTENED.test(word))) break;
    if (gap.startsWith(',') && (count > 0 || !GIVEN_NAME_NEXT.test(text.slice(at, at + 40)))) break;
  }
  if (end === 0 || (expecting === 'full' && !hasTitle && !/[ ._]/.test(text.slice(start, end)))) return undefined;
  return { kind: 'name', start, end };
}

export const isPlace = (text: string, { end }: Identifier): boolean => PLACES.test(text.slice(end, end + 12));
