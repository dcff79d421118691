import type { Claim } from '../../claims/claim';
import type { Enclosure } from '../../documents/enclosure';
import { IDENTIFIER_KINDS, type IdentifierKind, markerOf } from '../../privacy/identifier/identifier';
import { type Day, formatDay } from '../../text/dates';
import { capitalised } from '../../text/sentences';
import { idsOf } from '../../vocabulary/catalogue';
import { LETTER_KINDS, type LetterKind } from '../../vocabulary/letter-kinds';
import { TPAS } from '../../vocabulary/tpas';
import { gap } from './gaps';
import { escalationAddressOf, registeredNameOf } from './insurers';
import { namesIn } from './paper-names';

interface Letterhead {
  /** The desk's. */
  id?: string;
  hospital: string;
  address: string;
}

export interface Complainant {
  address: string;
  phone: string;
  email: string;
}

export interface LetterRequest {
  kind: LetterKind;
  body: string;
  claim: Claim;
  enclosures: Enclosure[];
  letterhead: Letterhead;
  on: Day;
}

/** A whole letter, ready to lay out as text, PDF or DOCX. */
export interface Letter {
  /** `null` on a letter that the patient signs. */
  letterhead: Letterhead | null;
  /** The patient's name and contact details; empty on a letter that the hospital signs. */
  sender: string[];
  date: string;
  addressee: string[];
  subject: string;
  references: { label: string; value: string }[];
  salutation: string;
  paragraphs: string[];
  closing: string;
  /** The lines under the signature. */
  signer: string[];
  /** Already numbered. */
  enclosures: string[];
}

const insurerOf = ({ payer }: Claim) => (payer ? registeredNameOf(payer) : gap('name of the insurer'));

/** What every letter must give, and this case does not yet say. */
export const particularsLacking = ({ patientName, payer, tpa }: Claim, kind: LetterKind): string[] => [
  ...(patientName ? [] : ["the patient's name"]),
  ...(payer || (tpa && LETTER_KINDS[kind].signer === 'hospital') ? [] : ['the insurer']),
];

function addresseeOf(kind: LetterKind, claim: Claim, desk?: string): string[] {
  if (kind === 'ombudsman') return ['The Insurance Ombudsman', 'Office of the Insurance Ombudsman'];
  if (kind === 'grievance')
    return ['The Grievance Redressal Officer', insurerOf(claim), ...escalationAddressOf(claim.payer, desk)];
  if (!claim.tpa) return ['The Claims Manager', insurerOf(claim)];
  return [
    'The Claims Manager',
    claim.payer ? `${TPAS[claim.tpa].name}, for ${insurerOf(claim)}` : TPAS[claim.tpa].name,
  ];
}

function referencesOf({ kind, claim, enclosures, letterhead }: LetterRequest, patient: string): Letter['references'] {
  const authorisation = enclosures.flatMap(({ facts }) => facts).find(({ topic }) => topic === 'authorisation_number');
  const values = {
    Patient: patient,
    Insurer: kind === 'ombudsman' && insurerOf(claim),
    'Policy number': claim.policyNumber,
    'Claim number': claim.claimNumber,
    'IP number': !claim.claimNumber && claim.ipNumber,
    'Authorisation number': authorisation && String(authorisation.value),
    Hospital: LETTER_KINDS[kind].signer === 'patient' && letterhead.hospital,
  };
  return Object.entries(values).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

/** By its headings or kinds, since a file is often called `scan0007.pdf`. */
export function listedAs(enclosure: Enclosure): string {
  const names = namesIn(enclosure);
  return names.join() === 'document' ? enclosure.name : names.map(capitalised).join('; ');
}

/** A patient's letter with their contact details, which are printed and never kept. */
export function withComplainant(letter: Letter, complainant: Complainant | undefined): Letter {
  if (!complainant?.address || letter.letterhead) return letter;
  const { address, phone, email } = complainant;
  const lines = [letter.sender[0], ...address.split(/\r?\n/), phone && `Phone: ${phone}`, email && `E-mail: ${email}`];
  return { ...letter, sender: lines.flatMap((line) => line || []) };
}

/** For a text that was kept only redacted: the patient's own details come back, and any other is said to be left out. */
const withoutMarkers = (text: string, own: Partial<Record<IdentifierKind, string>>): string =>
  idsOf(IDENTIFIER_KINDS).reduce(
    (rest, kind) => rest.replaceAll(markerOf(kind), () => own[kind] ?? `(${IDENTIFIER_KINDS[kind].name} withheld)`),
    text,
  );

export const paragraphsOf = (body: string): string[] =>
  body.split(/\n\s*\n/).flatMap((paragraph) => paragraph.trim() || []);

/** Puts the addressee, references, signer and enclosure list round a body, and the patient's details back in it. */
export function frameLetter(request: LetterRequest): Letter {
  const { kind, body, claim, enclosures, letterhead, on } = request;
  const { name, signer } = LETTER_KINDS[kind];
  const byHospital = signer === 'hospital';
  const patient = claim.patientName ?? gap("the patient's name");
  const own = { patient, policy: claim.policyNumber ?? gap('policy number') };
  return {
    letterhead: byHospital ? { hospital: letterhead.hospital, address: letterhead.address } : null,
    sender: byHospital ? [] : [patient, gap("the complainant's address")],
    date: formatDay(on),
    addressee: addresseeOf(kind, claim, letterhead.id),
    subject: claim.claimNumber ? `${name}: claim ${claim.claimNumber}` : name,
    references: referencesOf(request, patient),
    salutation: 'Dear Sir or Madam,',
    paragraphs: paragraphsOf(withoutMarkers(body, own)),
    closing: 'Yours faithfully,',
    signer: byHospital ? ['Authorised signatory, Insurance Desk', `For ${letterhead.hospital}`] : [patient, 'Insured'],
    enclosures: enclosures.map((enclosure, index) => `${index + 1}. ${withoutMarkers(listedAs(enclosure), own)}`),
  };
}

export function letterText(letter: Letter): string {
  const blocks = [
    letter.letterhead ? [letter.letterhead.hospital, letter.letterhead.address] : letter.sender,
    [letter.date],
    letter.addressee,
    [`Subject: ${letter.subject}`, ...letter.references.map(({ label, value }) => `${label}: ${value}`)],
    [letter.salutation],
    ...letter.paragraphs.map((paragraph) => [paragraph]),
    [letter.closing, '', '', ...letter.signer],
    letter.enclosures.length > 0 ? ['Enclosures', ...letter.enclosures] : [],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
