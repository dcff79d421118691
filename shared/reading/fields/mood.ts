import { wholeWords } from '../../text/phrases';

/** A sentence that opens so is a condition or a general rule, to its end. */
const OPENS_RULE = wholeWords([
  /^\W*(?:\w{1,3}[.)] |note\W+)?(?:if|in case|should|unless|where|when|once|any|in the event|why|how|what)/,
  /^\W*(?:\w{1,3}[.)] |note\W+)?(?:(?:all|most) claims|claims|for your information)|यदि|अगर/,
]);
const CONDITION =
  /^(?:if(?! any)|unless|in case|in the event|provided that|failing which|otherwise|else|subject to|अन्यथा)/i;
const NEXT_CLAUSE =
  /; |, (?=and |but |however)|,? (?=(?:if(?! any)|unless|in case|in the event|provided that|failing which|subject to(?! an? (?:\S+ ){0,3}waiting)) )|, (?=otherwise|else)/i;
/** A clause with one of these has happened, whatever condition follows it. */
const DONE = /\b(?:(?:has|have) been|stands|hereby|we (?!will|shall|may|can|would)\w+|was|were)\b/i;

/** What may happen, what the reader may do, and what holds for claims in general. */
const UNREAL = wholeWords([
  /(?<!we )shall|(?<!not )liable (?:to|for)|reserves? the right|ombudsman|to avoid|beware|(?:cancelled|lapses?|closed|expires?) automatically/,
  /(?:may|might|can|could|will|shall|would) (?:also |then )?(?:lead|result|attract|stand|be constrained|have to)/,
  /(?:may|might|can|could|will|would) (?:\w+ )?be (?:rejected|denied|repudiated|closed|cancelled|withdrawn|void)/,
  /(?:may|might|will|would) (?:\w+ )?be (?:treated|deducted|borne|recovered|presumed|settled|approved|considered)/,
  /(?:you|member|insured|patient) (?:may|can) (?:\w+ )?(?:pay|file|submit|apply|claim|approach|write|appeal|lodge)/,
  /not (?:\w+ ){0,4}(?:an?|as|to) (?:denial|rejection|repudiation|admission of|guarantee|approval)|does not mean/,
  /(?:common|frequent|usual|typical) (?:reasons?|causes?|grounds?)|generally|most claims|for example|e\.g/,
  /(?:other|standard|general) (?:standard )?exclusions (?:are|include)|system[ -]generated|confidential/,
]);

/** The part of a sentence that states a fact about this claim, or '' if it is all condition, warning or rule. */
export function factIn(sentence: string): string {
  if (OPENS_RULE.test(sentence)) return '';
  const clauses = sentence.split(NEXT_CLAUSE);
  const end = clauses.findIndex((clause, at) => {
    const next = clauses[at + 1] ?? '';
    const depends = /^(?:if|unless|in case|in the event)/i.test(next) && !DONE.test(clause);
    return depends || CONDITION.test(clause) || UNREAL.test(clause);
  });
  if (end < 0) return sentence;
  const last = clauses[end - 1];
  return last ? sentence.slice(0, sentence.indexOf(last) + last.length) : '';
}

const RULE_WORDS = /\b(?:shall|will|may|must|should|any|every|always|where)\b/i;
const EVENT_WORDS = wholeWords([
  DONE,
  /had|is (?:observed|noted|found|seen|evident)|(?:this|your|present|above) (?:claim|admission|ailment)|hence|therefore/,
  /^the (?:\w+ )?(?:claim|request) (?:is|cannot)/,
]);

/** Whether a sentence tells of this claim (1), lays down a rule for all claims (-1), or does not show which (0). */
export function leaningOf(sentence: string): -1 | 0 | 1 {
  const fact = factIn(sentence);
  if (!fact || RULE_WORDS.test(fact)) return -1;
  return EVENT_WORDS.test(fact) ? 1 : fact === sentence ? 0 : -1;
}

const EARLIER = wholeWords([
  /had|earlier|previous(?:ly)?|initially|at first|originally|already|refers? to|reference to|further to/,
  /(?:was|were|we) \w+ed [^;]{0,60}(?:on|vide|dated|by our letter)/,
]);
const NOW =
  /\b(?:now|hereby|stands|is upheld|is withdrawn|is maintained|(?:has|have) been(?! already)|but|however|regret|unable|cannot|therefore|accordingly|hence|we (?:see|find|stand|uphold|maintain)|stand)\b/i;

/** Whether a sentence recalls an earlier step of the claim, and not what this letter decides. */
export const recallsEarlier = (sentence: string): boolean => EARLIER.test(sentence) && !NOW.test(sentence);
