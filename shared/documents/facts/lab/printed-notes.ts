import { anyOf } from '../../../text/phrases';
import { findSentences } from '../../../text/sentences';
import type { Span } from '../../../text/spans';
import { MAX_SENTENCE_CHARACTERS } from '../plain-sentences';
import { respell } from '../spellings';
import { findNames } from './analytes';
import { testNamedIn } from './results';
import { tokensOf } from './row-tokens';

const heading = (...words: string[]) =>
  new RegExp(`^[\\W\\d]{0,4}${anyOf(...words)}(?: \\w+){0,3}?(?:\\(s\\))?\\s*(?:[:-]|$)`, 'i');

const OPENS_NOTES = heading(
  'comments?|(?:please |foot)?notes?|remarks?|interpretations?|interpretive|limitations?|disclaimer|references?|method',
  '(?:clinical|test) (?:significance|use|utility|notes?|description)|uses?|causes|(?:in|de)creased in',
  'conditions of|important|instructions',
);
/** What the pathologist concludes is about this patient, wherever it stands. */
const OPENS_OPINION = heading('impression|conclusion|opinion|diagnosis|clinical (?:history|details)|peripheral');
const FOOTNOTE = /^[*†‡#]/;

/** General notes use the present tense and "may", which a finding about this patient does not. */
const TEACHES = new RegExp(
  `\\b${anyOf(
    'may|can|should|must|usually|typically|commonly|generally|often|does not (?:rule|exclude)',
    '(?:is|are) (?:an? |the )?(?:used|useful|caused|transmitted|recommended|associated|characteri[sz]ed|marker)',
    '(?:is|are) (?:also )?(?:seen|found|raised|increased|decreased) in|indicates|occurs|includes?',
  )}\\b`,
  'i',
);
const OF_THIS_SAMPLE = /\b(?:this (?:patient|sample|specimen)|re-?checked|verified|manual(?:ly)?|(?:on|by) smear)\b/i;
const MAX_NAME_TOKENS = 8;

/** "Dengue IgM : Negative", "Platelets  42,000 /cumm": a test and its value, with no sentence about them. */
function isResult(line: string): boolean {
  const tokens = tokensOf(line);
  const value = tokens.findIndex(({ sort }) => sort === 'number' || sort === 'outcome' || sort === 'range');
  if (value < 1 || value > MAX_NAME_TOKENS || tokens[value]?.sort === 'range') return false;
  const name = respell(line.slice(0, tokens[value]?.start)).plain;
  const isNamed = findNames(name).length > 0 || testNamedIn(name) !== undefined;
  return isNamed && tokens.slice(value + 1, value + 2).every(({ sort }) => sort !== 'word');
}

/** "Interpretation: Positive" gives the result. */
const isOnlyOutcome = (words: string) => /^\W*(?:positive|negative|(?:non[- ]?)?reactive)\W*$/i.test(words);

/**
 * What a laboratory prints on every report of a test: from a heading such as "Interpretation" to the next result,
 * and any footnote or teaching sentence elsewhere. A remark on this very sample is not among them.
 */
export function findPrintedNotes(page: string): Span[] {
  let part: 'results' | 'notes' | 'opinion' = 'results';
  return findSentences(page, MAX_SENTENCE_CHARACTERS).filter(({ start, end }) => {
    const sentence = page.slice(start, end);
    const opening = OPENS_NOTES.exec(sentence)?.[0];
    if (opening && isOnlyOutcome(sentence.slice(opening.length))) return false;
    // A method takes its own line and no more.
    if (opening && /^\W*method/i.test(opening)) return !isResult(sentence);
    if (opening) part = 'notes';
    else if (OPENS_OPINION.test(sentence)) part = 'opinion';
    else if (part !== 'results' && !TEACHES.test(sentence) && isResult(sentence)) part = 'results';
    if (TEACHES.test(sentence)) return !OPENS_OPINION.test(sentence) && !(part === 'results' && isResult(sentence));
    return (part === 'notes' || (FOOTNOTE.test(sentence) && !isResult(sentence))) && !OF_THIS_SAMPLE.test(sentence);
  });
}
