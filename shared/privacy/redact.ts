import { findNumbers } from './find-numbers';
import { type Identifier, MARKER, markerOf, type Recogniser } from './identifier/identifier';
import { plainText } from './identifier/plain-text';
import { findAddresses } from './recognisers/addresses';
import { findLicences } from './recognisers/driving-licence';
import { findLabelledNames } from './recognisers/labelled-name';
import { findOwnDetails, type OwnDetails } from './recognisers/own-details';
import { findPans } from './recognisers/pan';
import { findPassports } from './recognisers/passport';
import { findVoterIds } from './recognisers/voter-id';

const RECOGNISERS: Recogniser[] = [
  findAddresses,
  findNumbers,
  findPans,
  findPassports,
  findVoterIds,
  findLicences,
  findLabelledNames,
];

/** Removing one identifier can bare another beside it. Real text settles in one or two passes. */
const MAX_PASSES = 6;
/** Stands for a text that would not settle: nothing half-redacted is ever returned. */
const WITHHELD = '[WITHHELD]';

/** The identifiers in a text, in order and never overlapping. */
export function findIdentifiers(original: string, own: OwnDetails = {}): Identifier[] {
  const { text, placeOf } = plainText(original);
  const found = [findOwnDetails(text, own), ...RECOGNISERS.map((recognise) => recognise(text))].flat();
  const merged: Identifier[] = [];
  for (const next of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || next.start >= last.end) merged.push({ ...next });
    else last.end = Math.max(last.end, next.end);
  }
  return merged.map(({ kind, start, end }) => ({ kind, start: placeOf(start), end: placeOf(end - 1) + 1 }));
}

/**
 * Replaces each identifier with a marker, and changes nothing else. Redacting twice equals redacting once.
 *
 * @example redact('Mr. D. Vemula, mob 98480 22338', { names: ['Dinesh Vemula'] }) // '[PATIENT], mob [PHONE]'
 */
export function redact(text: string, own: OwnDetails = {}): string {
  let current = text;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const found = findIdentifiers(current, own);
    if (found.length === 0) return current;
    const pieces = found.map(({ kind, start }, at) => current.slice(found[at - 1]?.end ?? 0, start) + markerOf(kind));
    current = pieces.join('') + current.slice(found.at(-1)?.end);
  }
  return WITHHELD;
}

export interface Patient {
  patientName: string | null;
  policyNumber: string | null;
  ipNumber?: string | null;
}

const ownDetailsOf = ({ patientName, policyNumber, ipNumber }: Patient): OwnDetails => ({
  names: patientName ? [patientName] : [],
  numbers: [policyNumber, ipNumber].flatMap((number) => number || []),
});

/** Redacts text, and also takes out this patient's name and numbers, which live only in their own fields. */
export const withoutPatient = (text: string, patient: Patient): string => redact(text, ownDetailsOf(patient));

/** Puts a text's identifiers back into a rewording of its redacted copy. `null` if their markers did not keep their order. */
export function withIdentifiersOf(original: string, reworded: string, patient: Patient): string | null {
  const found = findIdentifiers(original, ownDetailsOf(patient));
  if (`${reworded.match(MARKER) ?? []}` !== `${found.map(({ kind }) => markerOf(kind))}`) return null;
  const words = found.map(({ start, end }) => original.slice(start, end));
  return reworded.replace(MARKER, () => words.shift() ?? '');
}
