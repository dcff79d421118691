import { BLANK_CLAIM } from '@shared/claims/claim';
import { expect, test } from 'vitest';
import { draftKeys, returnedLetter } from './draft-keys';

const QUERY = { payer: 'star_health', status: 'query', patientName: 'Meena Demo', admittedOn: '2026-11-01' };

function fileOf(id, ...told) {
  const events = told.map((details, at) => ({
    ...{ id: `${at}`, type: 'message', from: 'letter', seenAt: `2026-11-1${at}T06:00:00.000Z` },
    claim: { ...BLANK_CLAIM, ...QUERY, ...details },
  }));
  return { id, events, claim: events.at(-1).claim, appeals: [] };
}
const allKeys = (file) => Object.values(draftKeys('p', file)).flat();
const shared = (one, other) => allKeys(one).filter((key) => allKeys(other).includes(key));

test('claims without numbers share no key, and a draft follows its claim once the service has it', () => {
  for (const other of [{ patientName: 'Suresh Demo' }, { admittedOn: '2026-10-01' }, { claimNumber: 'C-1' }])
    expect(shared(fileOf('', {}), fileOf('', other))).toEqual([]);
  expect(allKeys(fileOf('', { patientName: null }))).toEqual([]);
  expect(shared(fileOf('', {}), fileOf('case', {}, { claimNumber: 'C-1' }))).toHaveLength(1);
});

test("version 0.1.0's key is still looked under", () => {
  expect(allKeys(fileOf('case', { claimNumber: 'C-1' }))).toContain('p star_health C-1 0');
});

test('a reply to a query, typed or returned, is not the draft of an appeal', () => {
  const [queried, denied] = [fileOf('case', {}), fileOf('case', {}, { status: 'denied' })];
  expect(shared(queried, denied)).toEqual([]);
  const appeals = [{ state: 'returned', writtenAt: '2026-11-10T07:00:00.000Z' }];
  expect([queried, denied].map((file) => returnedLetter({ ...file, appeals }))).toEqual([appeals[0], undefined]);
});
