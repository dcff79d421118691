import { type Patient, withoutPatient } from '../privacy/redact';
import type { Enclosure } from './enclosure';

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
