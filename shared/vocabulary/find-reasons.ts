import { anyOf, matchesOf, wholeWords } from '../text/phrases';
import { remembering } from '../text/remembering';
import { sentencesOf } from '../text/sentences';
import { idsOf } from './catalogue';
import { REASON_PHRASES } from './reason-phrases';
import type { Reason } from './reasons';

const SEARCHES = idsOf(REASON_PHRASES).map((reason) => ({ reason, pattern: wholeWords(REASON_PHRASES[reason], 'g') }));

/** How far either side of a phrase the words that take it back can stand. */
const CONTEXT_LENGTH = 45;
const DISOWNED_BEFORE =
  /\b(?:no|nil|without|nor|neither|not (?:an?|on|for|due to|because of|alleg\w+|invok\w+|treated as|related to|subject to)|waive[ds]?|waiver of)(?: (?!but|and|as\b|since)[\w-]+){0,3} $/;
const DISOWNED_AFTER =
  /^(?: (?:items?|charges|diseases?|clause|period|deduction|excess|amount|limit))*(?: ?[:=-] ?| )(?:(?:is|was|are|has|have|been|stands|already) ){0,3}(?:nil|none|no$|n\/?a\b|(?:rs\.? ?|₹ ?)?0(?:\.00)?(?![\d.,])|waived|condoned|served|completed|not appli\w+|not the (?:reason|ground)|over\b|in order|withdrawn|dropped|not (?:in dispute|an issue|invoked|alleged)|(?:does|do) not apply)/;

/** A clause in which the payer concedes a point or says what is not its ground. It runs to the next "but". */
const CONCESSION = new RegExp(
  `\\b${anyOf([
    /(?:not|never|nor|no longer) (?:\w+ ){0,2}(?:alleg|suggest|disput|contend|question|rely|relie|rais|invok|say|doubt|press)\w*/,
    /nothing to do with|no (?:question|allegation|issue|dispute|suggestion)|not (?:because|on account of|on the grounds?|a case of)/,
    /we (?:accept|agree|acknowledge)|although|even though/,
  ])}.*?(?=\\b(?:but|however|though|yet|rather)\\b|;|, (?:the|it|we|this|your)\\b|$)`,
  'g',
);

/** Within one sentence the ground on the left is only another ground's wording: a PED has a "waiting period" too. */
const GIVES_WAY: Partial<Record<Reason, { to: Reason[]; unless?: RegExp }>> = {
  waiting_period: { to: ['pre_existing_disease'], unless: /excl\W*0[23]|specifi(?:ed|c) (?:disease|illness)/ },
  policy_exclusion: {
    to: [
      'pre_existing_disease',
      'waiting_period',
      'hospitalization_not_justified',
      'non_payable_items',
      'policy_not_in_force',
    ],
    unless: /excl\W*(?:0[5-9]|1[0-8])/,
  },
  sub_limit: { to: ['room_rent_cap', 'tariff'], unless: /co[ -]?pay|exhaust|deductible|per eye|cataract|maternity/ },
  discrepancy: { to: ['pre_existing_disease'], unless: /discrepan|mismatch|tamper/ },
  missing_documents: { to: ['delayed_intimation'] },
};

const reasonsOfSentence = remembering((whole): Reason[] => {
  const sentence = whole.replace(CONCESSION, '');
  const stated = SEARCHES.flatMap(({ reason, pattern }) => {
    const found = matchesOf(sentence, pattern).find(({ 0: words, index }) => {
      const end = index + words.length;
      return (
        !DISOWNED_BEFORE.test(sentence.slice(Math.max(0, index - CONTEXT_LENGTH), index)) &&
        !DISOWNED_AFTER.test(sentence.slice(end, end + CONTEXT_LENGTH))
      );
    });
    return found ? [{ reason, index: found.index }] : [];
  });
  const reasons = stated.sort((a, b) => a.index - b.index).map(({ reason }) => reason);
  return reasons.filter((reason) => {
    const rule = GIVES_WAY[reason];
    return !rule?.to.some((other) => reasons.includes(other)) || rule.unless?.test(sentence);
  });
});

/** The grounds that a payer's words give, in their order. One that is denied, waived or nil is not given. */
export function findReasons(text: string): Reason[] {
  const reasons = new Set(sentencesOf(text.toLowerCase().replaceAll('_', ' ')).flatMap(reasonsOfSentence));
  if (reasons.size > 1) reasons.delete('other');
  return [...reasons];
}
