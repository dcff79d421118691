import { type Identifier, identifiersMatching } from '../identifier/identifier';
import { anyWordOf } from '../identifier/labels';
import { plainText } from '../identifier/plain-text';
import { findCoverNumbers } from './cover-number';
import { HONORIFICS } from './name-words';

/** What a case knows of its own patient. */
export interface OwnDetails {
  names?: string[];
  /** Policy and member numbers. */
  numbers?: string[];
  /** Any policy or member number that has a label, too. */
  labelled?: boolean;
}

/** Shorter parts of a name, and shorter numbers, would match ordinary text. */
const MIN_NAME_PART = 3;
const MIN_NUMBER_LENGTH = 4;
const MAX_DETAIL_LENGTH = 120;

const TITLE = anyWordOf(HONORIFICS);
const IS_TITLE = new RegExp(`^${TITLE}$`, 'i');
const GAP = '[\\s._-]{0,3}';
const partsOf = (detail: string, part: RegExp) => plainText(detail.slice(0, MAX_DETAIL_LENGTH)).text.match(part) ?? [];

/** Compiling a pattern takes a millisecond, so a text that cannot hold the detail is spared it. */
const fold = (text: string) => text.toUpperCase().replace(/[\s./_-]/g, '');

/** For Dinesh Vemula: `Mr. D. Vemula`, `VEMULA, Dinesh`, `Dinesh`, `dineshvemula_ds.pdf`. */
function namePattern(name: string, folded: string): RegExp | undefined {
  const parts = partsOf(name, /[\p{L}\p{M}]+/gu).filter((part) => !IS_TITLE.test(part) && !/^(?:of|the)$/i.test(part));
  if (parts.join('').length < 2) return undefined;
  const long = parts.filter((part) => part.length >= MIN_NAME_PART);
  if (!(long.length > 0 ? long : parts).some((part) => folded.includes(fold(part)))) return undefined;
  const anchor = `(?:${long.length > 0 ? long.join('|') : parts.join(GAP)})`;
  const short = `(?:${parts.map((part) => (part.length < MIN_NAME_PART ? part : part[0])).join('|')})`;
  // A lone `a` is the article, so that initial needs its full stop.
  const initial = `(?!a\\s)${short}`;
  const leading = `(?:${TITLE}${GAP})?(?:${initial}[\\s._]{1,2}){0,3}`;
  const following = `(?:,?${GAP}(?:${short}[\\s._]{1,2})?${anchor}){0,5}(?: ${initial}(?![\\p{L}\\d/-]))?`;
  return new RegExp(`(?<![\\p{L}\\p{M}])${leading}${anchor}${following}(?![\\p{L}\\p{M}])`, 'giu');
}

function numberPattern(number: string, folded: string): RegExp | undefined {
  const characters = partsOf(number, /[a-z\d]/gi);
  if (characters.length < MIN_NUMBER_LENGTH || !folded.includes(fold(characters.join('')))) return undefined;
  return new RegExp(`(?<!\\d)${characters.join('[\\s./_-]{0,3}')}(?!\\d)`, 'gi');
}

/** The case's own patient name, policy number and member number, with or without a label. */
export function findOwnDetails(text: string, { names = [], numbers = [], labelled }: OwnDetails): Identifier[] {
  const folded = names.length + numbers.length > 0 ? fold(text) : '';
  return [
    ...(labelled ? findCoverNumbers(text) : []),
    ...names
      .flatMap((name) => namePattern(name, folded) ?? [])
      .flatMap((pattern) => identifiersMatching('patient', pattern, text)),
    ...numbers
      .flatMap((number) => numberPattern(number, folded) ?? [])
      .flatMap((pattern) => identifiersMatching('policy', pattern, text)),
  ];
}
