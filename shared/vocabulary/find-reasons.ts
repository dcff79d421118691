import { hasNegation } from '../text/negation';
import { anyOf, matchesOf, phrases, wholeWords } from '../text/phrases';
import { remembering } from '../text/remembering';
import { sentencesOf } from '../text/sentences';
import { idsOf } from './catalogue';
import { REASONS, type Reason } from './reasons';

const REASON_IDS = idsOf(REASONS);
const searchesFor = (...fields: ('words' | 'hindi' | 'failingOthers')[]) =>
  REASON_IDS.flatMap((reason) => {
    const wordings = fields.flatMap((field) => REASONS[reason][field] ?? []);
    return wordings.length > 0 ? { reason, pattern: wholeWords(wordings, 'g') } : [];
  });
const STOCK_PHRASES = searchesFor('words', 'hindi');
const LAST_RESORTS = searchesFor('failingOthers');

/** `Code- Excl02`, `Excl. 12`, `ClaimError-18`. "Exclusion 4.2" is a clause, whose number differs by policy. */
const CODE = /\b(?:(excl)(?:usion)?[ .-]*(?:code[ .-]*)?(?=\d\d)|(claim|preauth) ?error[ -]*)(\d\d?)\b(?!\.\d)/g;

/** How far either side of a phrase the words that take it back can stand. */
const CONTEXT_LENGTH = 45;
/** Narrower than `isDenied`: the "not" of "not payable under the waiting period" refuses the claim, not the ground. */
const DISOWNING = phrases(
  'no|nil|without|nor|neither|whether|waive[ds]?|waiver of',
  'not (?:an?|on|for|due to|because of|alleg*|invok*|treated as|related to|subject to)',
  'not (?:being |been )?(?:treat|regard|class|view)[a-z]* (?:\\w+ ){1,3}as',
);
const DISOWNED_BEFORE = new RegExp(`${DISOWNING.source}(?: (?!but|and|as\\b|since)[\\w-]+){0,3} $`);
/** A bare "not" takes back only a description. Before a verb it is the complaint: "not informed in time". */
const DESCRIPTION = /^pre ?exist/;
const OF_THE_GROUND = /(?: (?:items?|charges|diseases?|clause|period|deduction|excess|amount|limit))*/.source;
const LINK = /(?: ?[:=-] ?| )(?:(?:is|was|are|has|have|been|stands|already) ){0,3}/.source;
const SET_ASIDE = anyOf([
  /nil|none|no$|n\/?a\b|(?:rs\.? ?|₹ ?)?0(?:\.00)?(?![\d.,])/,
  /waived|condoned|served|completed|over\b|in order|withdrawn|dropped|(?:does|do) not apply/,
  /not (?:appli\w+|the reason|the ground|in dispute|an issue|invoked|alleged)/,
]);
const DISOWNED_AFTER = new RegExp(`^${OF_THE_GROUND}${LINK}${SET_ASIDE}`);

/** A clause in which the payer concedes a point or says what is not its ground. It runs to the next "but". */
const CONCEDING = phrases(
  '(?:not|never|nor|no longer) (?:\\w+ ){0,2}(?:alleg*|suggest*|disput*|contend*|question*|rely*|relie*|rais*|invok*|say*|doubt*|press*)',
  'nothing to do with|no (?:question|allegation|issue|dispute|suggestion)s?',
  'not (?:because|on account of|on the grounds?|a case of)|we (?:accept|agree|acknowledge)d?|although|even though',
);
const BUT = '\\b(?:but|however|though|yet)\\b|;';
const CONCESSION = new RegExp(`${CONCEDING.source}.*?(?=${BUT}|\\brather\\b|, (?:the|it|we|this|your)\\b|$)`, 'g');

const NEXT_POINT = /(;|,? (?:and|but|however|though|yet) )/;
/** A point that the payer finds in the claim's favour. */
const IN_FAVOUR = phrases(
  '(?:is|was|are|were|been|stands) (?:duly |fully |well |already )?(?:completed|served|condoned|waived|in order|in time)',
  '(?:is|was|are|were) (?:well )?within (?:\\w+ ){0,3}(?:entitlement|eligibility|limits?|cap|time|tariff)',
);
const CONDITIONAL = phrases('only|until|before|after|once');
const NOT_HELD = /\bnot (?:being |been )?(?:held against|in dispute|in question|pressed|a ground|applied)/;

const withoutPointsInFavour = (sentence: string) =>
  NOT_HELD.test(sentence) && !sentence.match(BUT)
    ? ''
    : sentence
        .split(NEXT_POINT)
        .filter((point) => !IN_FAVOUR.test(point) || hasNegation(point) || CONDITIONAL.test(point))
        .join('');

interface Mention {
  reason: Reason;
  index: number;
}

function isDisowned(sentence: string, { 0: words, index }: RegExpExecArray): boolean {
  const end = index + words.length;
  return (
    (DESCRIPTION.test(words) && sentence.endsWith(' not ', index)) ||
    DISOWNED_BEFORE.test(sentence.slice(Math.max(0, index - CONTEXT_LENGTH), index)) ||
    DISOWNED_AFTER.test(sentence.slice(end, end + CONTEXT_LENGTH))
  );
}

/** No phrase reaches across a semicolon. */
const mentionsIn = (sentence: string, pattern: RegExp) => matchesOf(sentence.replaceAll('; ', ';\n'), pattern);

const assertedIn = (sentence: string, pattern: RegExp) =>
  mentionsIn(sentence, pattern).filter((found) => !isDisowned(sentence, found));

const phrasesIn = (sentence: string, searches: typeof STOCK_PHRASES): Mention[] =>
  searches.flatMap(({ reason, pattern }) => assertedIn(sentence, pattern).map(({ index }) => ({ reason, index })));

const codesIn = (sentence: string): Mention[] =>
  assertedIn(sentence, CODE).flatMap(({ 1: exclusion, 2: errors, 3: number, index }) => {
    const list = (exclusion ?? errors) as 'excl' | 'claim' | 'preauth';
    const reason = REASON_IDS.find((id) => REASONS[id].codes?.[list]?.includes(Number(number)));
    return reason ? { reason, index } : [];
  });

const inOrder = (mentions: Mention[]) => mentions.sort((a, b) => a.index - b.index).map(({ reason }) => reason);

function statedIn(sentence: string): Reason[] {
  const coded = codesIn(sentence);
  const worded = phrasesIn(sentence, STOCK_PHRASES);
  const named = new Set([...coded, ...worded].map(({ reason }) => reason));
  const standing = worded.filter(({ reason }) => {
    const { to = [], unless } = REASONS[reason].givesWay ?? {};
    return !to.some((other) => named.has(other)) || unless?.test(sentence);
  });
  return inOrder([...coded, ...standing]);
}

/** Code lists write `MissedFilingDeadline`, `NON_DISCLOSURE` and `PRE-EXISTING`. */
const spacedOut = (text: string) => text.replace(/(?<=[a-z])(?=[A-Z][a-z])|_|(?<=\w)-(?=[a-z])/g, ' ');

/** The sentences of a payer's text, in lower case, without the clauses that concede a point. */
const assertionsOf = (text: string): string[] =>
  sentencesOf(spacedOut(spacedOut(text).toLowerCase())).map((sentence) =>
    withoutPointsInFavour(sentence.replace(CONCESSION, '')),
  );

const groundsIn = remembering((text) => {
  const sentences = assertionsOf(text);
  const stated = sentences.flatMap(statedIn);
  const found = stated.length > 0 ? stated : sentences.flatMap((one) => inOrder(phrasesIn(one, LAST_RESORTS)));
  const reasons = new Set(found);
  if (reasons.size > 1) reasons.delete('other');
  return { reasons: [...reasons], isWeak: stated.length === 0 && found.length > 0 };
});

/** The grounds that a payer's words give, in their order. One that is denied, waived or nil is not given. */
export const findReasons = (text: string): Reason[] => groundsIn(text).reasons;

/** Whether a text's ground was found only by a word such as "excluded", with no stock phrase or code. */
export const restsOnWeakWord = (text: string): boolean => groundsIn(text).isWeak;

/** What is left of a text for the encoder to weigh: nothing that concedes a point, or names a ground to set it aside. */
export const unexplainedSentences = (text: string): string[] =>
  assertionsOf(text).filter(
    (sentence) =>
      /[a-z]{3}/.test(sentence) &&
      !STOCK_PHRASES.some(({ pattern }) => mentionsIn(sentence, pattern).some((found) => isDisowned(sentence, found))),
  );
