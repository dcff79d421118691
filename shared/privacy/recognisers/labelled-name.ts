import type { Identifier } from '../identifier';
import { anyOf } from '../labels';
import { HONORIFICS, NOT_NAMES, PLACES } from './name-words';

const MAX_NAME_WORDS = 7;

const PERSON = `(?:patient|pt|(?<!sum )insured(?: person)?|claimant|beneficiary|member|proposer|policy ?holder|employee|nominee|attendant|(?:account|card|a/c) ?holder|father|mother|husband|spouse)`;
const HINDI_PERSON = '(?:रोगी|मरी\u091c\u093c?|मरी\u095b|बीमित(?: व्यक्ति)?|बीमाधारक|लाभार्थी)';
const MARK = `["']?[ \\t]*[:=>|-]{1,3}\\s{0,40}["'*]{0,2}`;

/** `(as on the Aadhaar card)`. */
const ASIDE = '(?: ?\\([a-z ]{1,30}\\)| as (?:per|on|in) (?:the )?[a-z]+(?: card)?| in (?:full|block letters))?';

/** `Patient name`, `Name of the insured`: whatever follows is a name, in any case. */
const NAME_LABEL = [
  `${PERSON}(?:['’]?s)?[ ._/-]{0,3}(?:full |first |last |sur)?(?:name|nm|ka naam)d?`,
  `name[ _]{1,3}of[ _]{1,3}(?:the )?${PERSON}(?: ?/ ?${PERSON})?`,
  `${HINDI_PERSON} (?:का )?नाम`,
].join('|');
/** A bare `Name:` at the start of a field, which `Hospital name:` is not. */
const BARE_LABEL = `(?<!(?:[a-z]{2}|का)[ _]|[a-z])(?:(?:full )?name|नाम)${MARK}`;

/** What may follow a lead: a name in any case, one in capitals, or one of at least two words in capitals. */
type Expecting = 'any' | 'capitalised' | 'full';

const LEADS: [Expecting, RegExp][] = [
  ['any', new RegExp(`(?<![a-z])(?:${NAME_LABEL})(?![a-z])${ASIDE}\\.?(?:${MARK}| +(?:is |was )?|[\\t_(])`, 'gi')],
  ['any', new RegExp(BARE_LABEL, 'gi')],
  ['any', new RegExp(`(?<![a-z])${PERSON}["']? ?[:=] *["']?|${HINDI_PERSON}(?:${MARK}| (?=श्री))`, 'gi')],
  ['capitalised', new RegExp(`(?<![a-z])(?:${PERSON}\\.?${MARK}|[sdwb]/o\\.?:? *)`, 'gi')],
  ['full', new RegExp(`(?<![a-z])${PERSON}(?:[.,]? +(?:is )?|_| ?\\()`, 'gi')],
  // A title is a label too. `MR` and `MS` in capitals are a scan and a degree.
  ['capitalised', /\b(?=(?:Mrs?|Ms|Miss|Smt|Shri|MRS|SMT)[. ])/g],
];

const TITLES = new RegExp(`(?:${anyOf(HONORIFICS)}(?:\\. ?| )){1,3}`, 'iy');
const WORD = /(\p{L}[\p{L}\p{M}]{0,40}(?:['’-]\p{L}{2,40})?)(\.? {1,2}|[._]|, ?)?/uy;

/** A name that follows a label or a title. Doctors, hospitals and insurers keep theirs. */
export const findLabelledNames = (text: string): Identifier[] =>
  LEADS.flatMap(([expecting, pattern]) =>
    [...text.matchAll(pattern)].flatMap(({ index, 0: lead }) => nameAt(text, index + lead.length, expecting) ?? []),
  );

function nameAt(text: string, start: number, expecting: Expecting): Identifier | undefined {
  const anyCase = expecting === 'any';
  TITLES.lastIndex = start;
  let at = start + (TITLES.exec(text)?.[0].length ?? 0);
  const hasTitle = at > start;
  let end = 0;
  let capitalised = 0;
  for (let count = 0; count < MAX_NAME_WORDS; count++) {
    WORD.lastIndex = at;
    const [whole, word, gap = ''] = WORD.exec(text) ?? [];
    if (!whole || !word || endsName(word, text.slice(at + word.length, at + word.length + 3), count)) break;
    const isLower = /^\p{Ll}/u.test(word);
    if (isLower && (!anyCase || capitalised >= 2 || /^.{5,}(?:ed|ing)$/.test(word))) break;
    if (!isLower && word.length > 1) capitalised++;
    end = at + word.length;
    at += whole.length;
    // A full stop ends the name unless it follows an initial, and a comma unless the surname came first.
    if (!gap || (gap.startsWith('. ') && !/^(?:\p{L}{1,2}|mohd)$/iu.test(word))) break;
    if (gap.startsWith(',') && (count > 0 || !/^\p{Lu}\p{L}+(?:$|[^\p{L} ]| [^\p{Ll}])/u.test(text.slice(at, at + 40))))
      break;
  }
  if (expecting === 'full' && !hasTitle && !/[ ._]/.test(text.slice(start, end))) return undefined;
  return end > 0 && (anyCase || !PLACES.test(text.slice(end, end + 12))) ? { kind: 'name', start, end } : undefined;
}

function endsName(word: string, after: string, count: number): boolean {
  const isNextLabel = count > 0 && /^(?: ?[:=]|\/\p{L})/u.test(after);
  return isNextLabel || (word !== 'A' && NOT_NAMES.has(word.toLowerCase()));
}
