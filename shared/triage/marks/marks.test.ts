import { describe, expect, test } from 'vitest';
import { fileClaim } from '../file-claim';
import { areStrangers, shares } from '../signs/kinship';
import { isSameDamage } from './incident';
import { accountOf, phonesOf, vehicleOf } from './numbers';

const filed = (details) => fileClaim({ claimNumber: 'C-1', intimatedOn: '2026-07-01', ...details }, (text) => text);

describe.each([
  [
    'phone',
    (typed) => phonesOf(typed)[0] ?? null,
    '9848022338',
    ['+91 98480 22338', '098480-22338', '0091 9848022338', '९८४८०२२३३८', '9848022338.0', '9848022338 / 9848022339'],
    [
      '9999999999',
      '9000000000',
      '9876543210',
      '1234567890',
      '9898989898',
      '98480XXXXX',
      '******2338',
      '9.85E+09',
      '1800 425 2255',
      '22338',
    ],
  ],
  [
    'account',
    accountOf,
    '123456780012',
    ['A/c 00123456780012', '1234 5678 0012', 'TEST0001234 / 1234-5678-0012', 'Axis Bank 123456780012'],
    ['XXXXXXXX0012', '****780012', 'ending 780012', '000000000000', '1.23457E+11', 'cash'],
  ],
  [
    'vehicle',
    vehicleOf,
    'mh2ab123',
    ['MH 02 AB 0123', 'mh-2-ab-123', 'MH02AB0123 (Swift)'],
    ['NEW', 'Applied for', 'MH02AB****'],
  ],
])('%s', (_, normalise, usual, typed, unusable) => {
  test.each(typed)('reads %s', (text) => expect(normalise(text)).toBe(usual));
  test.each(unusable)('matches nothing with %s', (text) => expect(normalise(text)).toBeNull());
});

const HOME = 'Flat B-302, Green View Apartments, M.G. Road, Bengaluru 560001';
test.each([
  ['B 302 GREEN VIEW APTS MG RD BANGALORE', 'address'],
  ['#302-B, Green View Apartments, MG Road', 'address'],
  ['Flat No. 302, B Wing, 3rd Floor, Green View Apts., near the lake, M G Road, Bengaluru - 560 001', 'address'],
  ['Green View Apartments, Flat B302, MG Road, Bengaluru', 'address'],
  ['Flat B-303, Green View Apartments, MG Road, Bengaluru', 'building'],
  ['Green View Apartments, MG Road, Bengaluru', 'building'],
  ['Flat B-302, Green View Apartments, Station Road, Pune', undefined],
  ['N/A', undefined],
])('%s shares the %s', (address, expected) => {
  const [one, other] = [HOME, address].map((address) => filed({ claimant: { address } }));
  expect(['address', 'building'].find((kind) => shares(kind, one, other))).toBe(expected);
});

test.each([
  ['Lakshmi Narayan', 'Smt. LAXMI NARAYAN', false],
  ['Rahul Sharma', 'Sharma, R.', false],
  ['Rahul Sharma', 'Anita Sharma', false],
  ['Rahul Sharma', 'राहुल शर्मा', false],
  ['Rahul Sharma', undefined, false],
  ['Rahul Sharma', 'Rahul Iyer', true],
  ['Anil Kumar Rao', 'Sunil Kumar Roy', true],
])('%s and %s are strangers: %s', (one, other, expected) => {
  expect(areStrangers(filed({ claimant: { name: one } }), filed({ claimant: { name: other } }))).toBe(expected);
});

test.each([
  ['RAJESH KUMAR', true],
  ['Dr R. Kumar, MBBS', true],
  ['Kumar, Rajesh (Ortho)', true],
  ['Dr. Ramesh Kumar', false],
])('%s is Dr. Rajesh Kumar: %s', (professional, expected) => {
  const known = filed({ provider: 'M/s City Care Hospitals Pvt. Ltd.', professional: 'Dr. Rajesh Kumar' });
  expect(shares('pair', known, filed({ provider: 'City Care Hosp, Pune', professional }))).toBe(expected);
});

test.each([
  ['The car in front braked and a van hit me. Dicky and back bumper crushed.', true],
  ['Front bumper cracked.', false],
  ['Windscreen broken by a stone.', false],
])('%s is the same damage: %s', (narrative, expected) => {
  const earlier = filed({ incidentType: 'collision', narrative: 'Rear bumper and boot damaged.' });
  expect(isSameDamage(earlier, filed({ incidentType: 'collision', narrative }))).toBe(expected);
});

test.each([
  [{ incidentType: 'Typhoid' }, { incidentType: 'Enteric fever' }, true],
  [{ incidentType: 'Hit from behind' }, { incidentType: 'rear_end' }, true],
  [{ incidentType: 'Animal hit' }, { narrative: 'A cow ran in front of the car.' }, true],
  [{ incidentType: 'Snake bite' }, { incidentType: 'BITE, SNAKE' }, true],
  [{ incidentType: 'Snake bite' }, { incidentType: 'Migraine' }, false],
  [{ incidentType: 'Frontal collision' }, { incidentType: 'Rear-end collision' }, false],
])('%o and %o are one kind of incident: %s', (one, other, expected) => {
  expect(shares('kind', filed(one), filed(other))).toBe(expected);
});
