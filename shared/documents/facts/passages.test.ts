import { expect, test } from 'vitest';
import { findPassages, MAX_PASSAGES } from './passages';
import { rowsOf } from './rows';

const CERTIFICATE = `Sample Vale Hospital
22 Station Road, Satara 415001
TO WHOMSOEVER IT MAY CONCERN
Patient Name: Asha Sample    Age/Sex: 52/F    UHID: 7781
The limb was threatened. Tablets had already been tried.
Sd/- Dr N. Sample, MS`;

test('keeps what a paper says, and not its letterhead, particulars or signature', () =>
  expect(findPassages([rowsOf(CERTIFICATE)], ['doctor_certificate']).map(({ quote }) => quote)).toEqual([
    'The limb was threatened.',
    'Tablets had already been tried.',
  ]));

test('keeps nothing of an identity paper', () => expect(findPassages([rowsOf(CERTIFICATE)], ['id_proof'])).toEqual([]));

test('keeps only the opening of a long paper', () => {
  const page = Array.from({ length: 200 }, (_, day) => `Dressing number ${day} was changed.`).join('\n');
  expect(findPassages([rowsOf(page)], ['indoor_case_papers'])).toHaveLength(MAX_PASSAGES);
});
