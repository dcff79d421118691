import type { Sentence } from '../../../documents/facts/plain-sentences';
import { sharedCount } from '../../../text/likeness';
import { hasNegation } from '../../../text/negation';
import { anyOf, phrases } from '../../../text/phrases';
import { blankOut, findAll, type Span } from '../../../text/spans';
import { findPayers, type Payer } from '../../../vocabulary/payers';
import { tellingWordsIn, tellingWordsOf } from '../../arguing/telling-words';

const PAYER = anyOf(
  'you|they|insurer|tpa|company|your (?:\\w+ )?(?:letter|mail|office|team|panel|doctor|query|remark)|(?:denial|rejection) letter',
);

/** Opens a report of what the payer holds. */
const PAYER_SAYS = phrases(
  `${PAYER}(?: (?:have|has|had|also|now|wrongly))* (?:say|says|said|stated?|states|alleg*|claim(?:ed|s)?|contend*|holds?|held|assum*|suggest*|wrote|writes?|thinks?|insists?)`,
  '(?:denied|rejected|repudiated|declined|refused|disallowed|closed)(?: \\w+){0,4},? (?:stating|saying|citing|alleging|on the grounds?|for the reason)',
  'it is (?:alleged|said|claimed)|(?:allegation|contention|remark|objection) (?:is )?that',
);
/** Where the writer's own voice comes back. */
const BUT =
  /[;:]| - |\b(?:but|however|whereas|yet|though|although|in fact|actually|which is|this is|lekin|while)\b|, (?:the|our|we|he|she|patient|it|please|see)\b/;

/** A sentence with this share of its telling words from the denial only repeats it. */
const ECHO_SHARE = 0.8;
const SUPPLIES = phrases('enclos*|attach*|herewith|submit(?:ted|ting)|sending|sent|pfa|upload*');

/** A denial gives its grounds early; the rest is boilerplate. */
const MAX_DENIAL_SENTENCES = 60;

function isEcho(sentence: Sentence, denial: { text: string; stems: Set<string> }[]): boolean {
  const stems = tellingWordsOf([sentence]);
  return denial.some((theirs) => {
    const turnsItRound =
      hasNegation(sentence.text) !== hasNegation(theirs.text) ||
      (SUPPLIES.test(sentence.text) && !hasNegation(sentence.text));
    return !turnsItRound && stems.size > 0 && sharedCount(stems, theirs.stems) >= stems.size * ECHO_SHARE;
  });
}

/** Where a sentence in plain text reports what the payer holds. */
export const payersWordsIn = (text: string): Span[] =>
  findAll(PAYER_SAYS, text).map(({ start, end }) => {
    const length = text.slice(end + 1).search(BUT);
    return { start, end: length < 0 ? text.length : end + 1 + length };
  });

/** The draft without what it only repeats of the payer's side. */
export function withoutPayersWords(sentences: Sentence[], denial: Sentence[]): Sentence[] {
  const grounds = denial.slice(0, MAX_DENIAL_SENTENCES).map(({ text }) => ({ text, stems: tellingWordsIn(text) }));
  return sentences
    .filter((sentence) => !isEcho(sentence, grounds))
    .map((sentence) => ({ ...sentence, text: blankOut(sentence.text, payersWordsIn(sentence.text)) }));
}

const ANOTHER_CASE = phrases(
  "(?:another|other|different|earlier|previous|similar|last \\w+'s|one of our|dusre|doosre) (?:\\w+ ){0,2}(?:patients?|case|cases|claims?|appeals?|insured)(?:'s)?",
  '(?:his|her|my|our) (?:neighbour|friend|colleague|cousin)|that (?:patient|case|claim)|in that (?:appeal|matter)',
);
const WAS_PAID = phrases(
  'paid|pays?|approved?|settled|allowed|overturned|won|accepted|passed|reversed|honoured|cleared|sanctioned|condoned|agreed|released|pass',
);
const OTHER_INSURERS = phrases('(?:other|another|every other) (?:insurers?|insurance compan*|compan*|tpas?|payers?)');
const MOVED_COVER = phrases(
  'port*|migrat*|previous (?:insurer|policy)|earlier policy|continu*|insured with|covered (?:with|by|under)|policy with|balance|contribution',
);
const THIS_CASE = phrases(
  'this (?:patient|case|claim|admission|one)|here|present (?:case|claim)|our patient|likewise|in the same way',
);
const STILL_THAT_CASE = phrases('^(?:there|that|they|it|he|she|his|her|in that|the same|same)');

const IN_GENERAL = phrases('(?:patients|cases|people) (?:generally|usually|typically|commonly|normally|often)');
const OF_THIS_PATIENT = phrases('he|she|his|her|this|here|our|the patient|was|were|had|\\d[\\d,.]*');
const HAD_IT_BEEN_SO =
  /^had (?!.*\b(?:not|no|never|delayed|withheld|sent home|discharged|stopped)\b).* been .*\bwould\b/;

/** What is true of patients in general, or would have been true on other facts, says nothing of this one. */
export const isAboutNobody = ({ text }: Sentence): boolean =>
  HAD_IT_BEEN_SO.test(text) || (IN_GENERAL.test(text) && !OF_THIS_PATIENT.test(text));

/** The sentences that tell of somebody else's claim: another patient's, or one that another payer paid. */
export function otherCases(sentences: Sentence[], payer: Payer): Sentence[] {
  let isOther = false;
  return sentences.filter(({ text, source }) => {
    const namesOther = () =>
      ANOTHER_CASE.test(text) ||
      OTHER_INSURERS.test(text) ||
      (!MOVED_COVER.test(text) && findPayers(source).some((each) => each !== payer));
    isOther = (WAS_PAID.test(text) && namesOther()) || (isOther && STILL_THAT_CASE.test(text) && !THIS_CASE.test(text));
    return isOther;
  });
}
