import { redact } from './redact';

export interface Patient {
  patientName: string | null;
  policyNumber: string | null;
}

/** Redacts text, and also takes out this patient's name and policy number, which live only in their own fields. */
export const withoutPatient = (text: string, { patientName, policyNumber }: Patient): string =>
  redact(text, { names: patientName ? [patientName] : [], numbers: policyNumber ? [policyNumber] : [] });
