import { wholeWords } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import type { Entry } from '../entries/entry';
import { type Found, factsIn, firstOf, isProse } from './finding';
import { statedSums } from './stated-sums';

const MORE_TO_COME = wholeWords([
  /on[ -]account (?:payment|of ₹|of rs|basis)|\(on account\)|(?:first|1st|part|interim) (?:instal+ment|tranche|release)|in (?:two|2) \w+/,
  /(?:balance|remainder|rest|remaining)\b(?:[^.;]|\. ?\d){0,90}\b(?:follows?|(?:will|to|shall) be (?:paid|released|remitted|sent)|next (?:\w+ )?(?:cycle|float|run|batch))/,
  /not a deduction|yet to be (?:paid|released)|(?:still|balance) (?:due|payable|outstanding) to (?:you|the hospital)/,
]);

/** Whether a payment is said to be a part, with the rest still to come. */
export const findInstalment = (entries: Entry[]): Found<true> =>
  firstOf(
    entries.filter(({ zone }) => zone === 'body' || zone === 'heading'),
    (text) => MORE_TO_COME.test(text) || null,
  );

const NOTHING_FROM_PATIENT = wholeWords([
  /(?:nothing|no (?:amount|sum|money)) (?:\w+ ){0,4}(?:by|from) (?:the )?(?:patient|insured|member)/,
  /(?:patient|insured|member) (?:\w+ ){0,3}nothing/,
]);

/** "Not to be collected from the patient" names the hospital's loss, in much the same words as the patient's share. */
export function findPatientShare(entries: Entry[]): Found<Paise> {
  const stated = entries.filter(({ label }) => !/not/.test(label));
  const sentences = factsIn(entries.filter(isProse));
  return (
    statedSums(stated, 'patientShare')[0] ??
    firstOf(sentences, (text) =>
      NOTHING_FROM_PATIENT.test(text) && !/beyond|other than|except|towards|on account/i.test(text) ? 0 : null,
    )
  );
}
