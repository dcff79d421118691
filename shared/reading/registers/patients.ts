import { markerOf } from '../../privacy/identifier/identifier';
import { redact } from '../../privacy/redact';
import { hasDigit } from '../../text/phrases';

const WORD = /[\p{L}\p{M}]{3,}/gu;
/** What stands in a column of names, and is none. */
const NOT_A_NAME = new Set('and baby late master miss mrs name not patient self shri smt the total twin'.split(' '));

const PATIENT = markerOf('patient');
/** A name's words, with the title and initials around them. */
const MARKED_NAME = /(?:\b(?:Mrs?|Ms|Smt|Shri|Sri)\.? |\b[A-Z]\. ?){0,4}\[PATIENT\](?: \[PATIENT\]| [A-Z]\.){0,6}/g;

const nameWords = (text: string) => (text.toLowerCase().match(WORD) ?? []).filter((word) => !NOT_A_NAME.has(word));

export interface Patient {
  names: string[];
  numbers: string[];
}

export function namesPatient(text: string, { names }: Patient): boolean {
  const own = names.flatMap(nameWords);
  return nameWords(text).some((word) => own.includes(word));
}

/**
 * Redacts a register's free text, and takes out the row's own patient and, where it is capitalised, the name of any
 * other patient in the register. Names go word by word: `redact` would compile a search for each of 100,000.
 */
export function patientRemover(allNames: string[]): (text: string, patient: Patient) => string {
  const known = new Set([...new Set(allNames)].flatMap(nameWords));
  return (text, patient) => {
    if (!text) return text;
    const isName = (word: string) =>
      known.has(word.toLowerCase()) && (/^\P{Ll}/u.test(word) || namesPatient(word, patient));
    const digits = text.replace(/\D/g, '');
    const numbers = patient.numbers.filter((number) => hasDigit(number) && digits.includes(number.replace(/\D/g, '')));
    const redacted = redact(text, { numbers });
    const marked = redacted.replace(WORD, (word) => (isName(word) ? PATIENT : word));
    return marked === redacted ? marked : marked.replace(MARKED_NAME, PATIENT);
  };
}
