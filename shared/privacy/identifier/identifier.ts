/** Each kind's marker is its id in capitals and brackets: `[AADHAAR]`. */
export const IDENTIFIER_KINDS = {
  patient: { name: "patient's name" },
  policy: { name: 'policy or member number' },
  email: { name: 'e-mail address' },
  abha: { name: 'ABHA id' },
  upi: { name: 'UPI id' },
  vid: { name: 'Aadhaar virtual id' },
  aadhaar: { name: 'Aadhaar number' },
  card: { name: 'card number' },
  ssn: { name: 'social security number' },
  phone: { name: 'phone number' },
  account: { name: 'bank account number' },
  pan: { name: 'PAN' },
  passport: { name: 'passport number' },
  voter_id: { name: 'voter id' },
  licence: { name: 'driving licence number' },
  name: { name: 'name' },
};
export type IdentifierKind = keyof typeof IDENTIFIER_KINDS;

export interface Identifier {
  kind: IdentifierKind;
  start: number;
  end: number;
}

export const markerOf = (kind: IdentifierKind): string => `[${kind.toUpperCase()}]`;

/** Finds one kind of identifier in text that `plainText` has prepared. */
export type Recogniser = (text: string) => Identifier[];

/** Every match of a global pattern, as identifiers of one kind. */
export const identifiersMatching = (kind: IdentifierKind, pattern: RegExp, text: string): Identifier[] =>
  Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({ kind, start: index, end: index + found.length }));

export const MARKER = /\[[A-Z_]+\]/g;

const markersIn = (value: unknown): string[] => JSON.stringify(value).match(MARKER) ?? [];

/** The markers that redaction put into a value, each once. One that was there before does not count. */
export function markersAdded(before: unknown, after: unknown): string[] {
  const markers = markersIn(after);
  for (const marker of markersIn(before)) if (markers.includes(marker)) markers.splice(markers.indexOf(marker), 1);
  return [...new Set(markers)];
}
