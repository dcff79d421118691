import type { CheckAtDoor } from '../api/checks';
import type { Claim } from '../claims/claim';
import type { Corrections } from '../claims/corrections';
import type { Enclosure } from '../documents/enclosure';
import { rewriteTexts } from './mentions';
import { redact } from './redact';

export type Patient = Pick<Claim, 'patientName' | 'policyNumber'>;

/** Redacts text, and also takes out this patient's name and policy number, which live only in their own fields. */
export const withoutPatient = (text: string, { patientName, policyNumber }: Patient): string =>
  redact(text, { names: patientName ? [patientName] : [], numbers: policyNumber ? [policyNumber] : [] });

export const claimWithoutPatient = (claim: Claim, patient: Patient): Claim => ({
  ...claim,
  patientName: null,
  policyNumber: null,
  denialText: claim.denialText && withoutPatient(claim.denialText, patient),
  clause: claim.clause && withoutPatient(claim.clause, patient),
  questions: claim.questions.map(({ number, text }) => ({ number, text: withoutPatient(text, patient) })),
  deductions: claim.deductions.map((line) => ({
    ...line,
    item: withoutPatient(line.item, patient),
    wording: line.wording && withoutPatient(line.wording, patient),
  })),
});

/** An id is a hash, or else made from a label, which may be a file's name. */
const HASH = /^(?:\w+:)?[\da-f]{64}$/;

/** For an enclosure of a case, or of a logged packet, which has no name. */
export const enclosureWithoutPatient = <Paper extends Partial<Enclosure> & Pick<Enclosure, 'facts'>>(
  enclosure: Paper,
  patient: Patient,
): Paper => ({
  ...enclosure,
  ...(enclosure.id && !HASH.test(enclosure.id) && { id: withoutPatient(enclosure.id, patient) }),
  ...(enclosure.name && { name: withoutPatient(enclosure.name, patient) }),
  facts: enclosure.facts.map(({ value, quote, ...fact }) => ({
    ...fact,
    value: typeof value === 'string' ? withoutPatient(value, patient) : value,
    quote: withoutPatient(quote, patient),
  })),
});

/** What a clerk corrected, apart from the patient's own two fields. */
export const correctionsWithoutPatient = ({ patientName, policyNumber, ...rest }: Corrections, patient: Patient) =>
  rewriteTexts<Corrections>(rest, (text) => withoutPatient(text, patient));

/** What the guard logs of a send, apart from the patient's own two fields. */
export const checkWithoutPatient = (check: CheckAtDoor, patient: Patient): CheckAtDoor => ({
  ...check,
  waivers: check.waivers.map((waiver) => ({ ...waiver, reason: withoutPatient(waiver.reason, patient) })),
  packet: { ...check.packet, enclosures: check.packet.enclosures.map((one) => enclosureWithoutPatient(one, patient)) },
  enclosures: check.enclosures.map((one) => enclosureWithoutPatient(one, patient)),
});
