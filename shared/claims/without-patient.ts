import { rewriteTexts } from '../privacy/mentions';
import { type Patient, withoutPatient } from '../privacy/redact';
import { type Claim, NO_PATIENT } from './claim';
import type { Corrections } from './corrections';

export const claimWithoutPatient = (claim: Claim, patient: Patient): Claim => ({
  ...claim,
  ...NO_PATIENT,
  denialText: claim.denialText && withoutPatient(claim.denialText, patient),
  clause: claim.clause && withoutPatient(claim.clause, patient),
  questions: claim.questions.map(({ number, text }) => ({ number, text: withoutPatient(text, patient) })),
  deductions: claim.deductions.map((line) => ({
    ...line,
    item: withoutPatient(line.item, patient),
    wording: line.wording && withoutPatient(line.wording, patient),
  })),
});

/** What a clerk corrected, apart from the patient's own fields. */
export const correctionsWithoutPatient = (
  { patientName, policyNumber, ipNumber, ...rest }: Corrections,
  patient: Patient,
) => rewriteTexts<Corrections>(rest, (text) => withoutPatient(text, patient));
