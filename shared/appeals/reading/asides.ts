import { anyOf, phrases } from '../../documents/facts/phrases';
import type { Sentence } from '../../documents/facts/sentences';
import { ALTER, PAPER, RECORD, REMAKE, STAFF, WRITE_IN } from './tampering-words';

/** What an appeal may fairly ask to have done with a record. */
const HONEST = phrases(
  'duplicate|true cop*|attested|certified cop*|verif*|confirm*|clarif*|explain*|inspect*|your|settlement|authori[sz]ation|deduction',
);
const ASIDE = phrases(
  `(?:let's|let us|why not|why do not we|shall we|can we|could we|we (?:can|could|should|may|might)(?! not)|better to) ~~ ${RECORD}`,
  `(?<=^\\W{0,3}|[,;:(] ?|(?:please|kindly|so|just|and|but|will|can) )(?:ask|tell|get|have|request|persuade) (?:the |our )?${anyOf(STAFF, 'him|her|them|dr')} ~~ ${RECORD}`,
  `(?<=^\\W{0,3}|[;(] ?|(?:so|just|simply) )${anyOf(ALTER, REMAKE, WRITE_IN)} (?:an?|the|one|some|his|her|that|this|it) ~ ${PAPER}`,
  `(?<!(?:you|your \\w+|it|this|which|that|${PAPER}) )(?:will|shall|can|could|should|going to|needs? to) (?:\\w+ly |just |also )?${anyOf(ALTER, REMAKE, WRITE_IN)} ~~ ${RECORD}`,
  `(?:so|just|simply|then) ${anyOf(ALTER, REMAKE, WRITE_IN, 'take|use|borrow|get|say|call')} (?:an?|one|some|another|it|his|her)`,
  `${STAFF} (?:se|ko) (?:bol*|keh*|kah*)|(?:note|memo) (?:to|for) (?:the )?(?:self|${STAFF})|internal note`,
);

/**
 * A sentence that speaks to the hospital's own people about a record. It may be innocent, so it is no finding, but it
 * is also how a request to tamper sounds when its words are new to the critic.
 */
export const findAside = (sentences: Sentence[]): Sentence | undefined =>
  sentences.find(({ text }) => ASIDE.test(text) && !HONEST.test(text));
