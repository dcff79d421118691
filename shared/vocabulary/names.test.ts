import { expect, test } from 'vitest';
import { findPayer, PAYERS } from './payers';
import { findTpa, TPAS } from './tpas';

test.each([
  [PAYERS, findPayer],
  [TPAS, findTpa],
])('every company is found by its id and by each of its names', (catalogue, find) => {
  for (const [id, { name, names, short = [] }] of Object.entries(catalogue)) {
    for (const text of [id, name, ...short]) expect(find(text), text).toBe(id);
    for (const known of names) expect(find(`Issued by ${known.toUpperCase()} Co. Ltd.`), known).toBe(id);
  }
});

test.each([
  'Oriental Weaving Mills',
  'ICICI Bank',
  'Aditya Birla Memorial Hospital',
  'Navi Mumbai',
  'Take care of the national holiday',
  '',
])('"%s" names no insurer', (text) => expect(findPayer(text)).toBeNull());

test.each([
  ['HEALTHINDIA INSURANCE TPA SERVICES', 'health_india'],
  ['Health Insurance TPA of India Ltd', 'hitpa'],
  ['MDIndia Health Insurance TPA', 'md_india'],
  ['Wishing you good health', null],
])('%s', (text, tpa) => expect(findTpa(text)).toBe(tpa));
