import type { Claim } from '../claims/claim';
import type { Enclosure } from '../documents/enclosure';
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
  deductions: claim.deductions.map((line) => ({
    ...line,
    item: withoutPatient(line.item, patient),
    wording: line.wording && withoutPatient(line.wording, patient),
  })),
});

export const enclosureWithoutPatient = (enclosure: Enclosure, patient: Patient): Enclosure => ({
  ...enclosure,
  name: withoutPatient(enclosure.name, patient),
  facts: enclosure.facts.map(({ value, quote, ...fact }) => ({
    ...fact,
    value: typeof value === 'string' ? withoutPatient(value, patient) : value,
    quote: withoutPatient(quote, patient),
  })),
});
