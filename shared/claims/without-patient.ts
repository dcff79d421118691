import { rewriteTexts } from '../privacy/mentions';
import { type Patient, withoutPatient } from '../privacy/redact';
import type { Claim } from './claim';
import type { Corrections } from './corrections';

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

/** What a clerk corrected, apart from the patient's own two fields. */
export const correctionsWithoutPatient = ({ patientName, policyNumber, ...rest }: Corrections, patient: Patient) =>
  rewriteTexts<Corrections>(rest, (text) => withoutPatient(text, patient));
