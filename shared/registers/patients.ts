import { redact } from '../privacy/redact';

const WORD = /[\p{L}\p{M}]{3,}/gu;
const NOT_A_NAME = new Set(['baby', 'master', 'miss', 'mrs', 'shri', 'smt', 'the', 'total', 'patient', 'name']);

const wordsOf = (text: string) => (text.match(WORD) ?? []).filter((word) => !NOT_A_NAME.has(word.toLowerCase()));

export interface Patient {
  names: string[];
  numbers: string[];
}

export const namesPatient = (text: string, { names }: Patient): boolean => {
  const lower = text.toLowerCase();
  return names.some((name) => wordsOf(name).some((word) => lower.includes(word.toLowerCase())));
};

/**
 * Redacts a register's free text, and takes out the row's own patient and, where it is capitalised, the name of any
 * other patient in the register. Only details that the text may hold are searched for, since each search is compiled.
 */
export function patientRemover(allNames: string[]): (text: string, patient: Patient) => string {
  const others = new Set(allNames.flatMap(wordsOf).map((word) => word.toLowerCase()));
  return (text, patient) => {
    const digits = text.replace(/\D/g, '');
    const names = wordsOf(text).filter((word) => /^\P{Ll}/u.test(word) && others.has(word.toLowerCase()));
    return redact(text, {
      names: [...(namesPatient(text, patient) ? patient.names : []), ...new Set(names)],
      numbers: patient.numbers.filter((number) => /\d/.test(number) && digits.includes(number.replace(/\D/g, ''))),
    });
  };
}
