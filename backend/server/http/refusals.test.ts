import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENDPOINTS } from '@shared/api/endpoints';
import { MAX_TABLE_BYTES } from '@shared/reading/registers/table';
import { expect, test } from 'vitest';
import { MAX_INPUT_BYTES, readInput } from '../../platform/read-input';
import { claim } from '../../testing/claims';
import { scratchFolder, testService } from '../../testing/test-service';
import { checked } from './body';

const VALIDATOR_WORDS = /Too big|Too small|Invalid |Unrecognized|expected |received |[<>]=|undefined|NaN/;
const WRONG = [
  undefined,
  null,
  '',
  'x'.repeat(30_000),
  -1,
  0.5,
  1e18,
  true,
  [],
  [{}],
  Array(6_000).fill(1),
  { type: 1 },
];

function refusalOf(name, input) {
  try {
    checked(ENDPOINTS[name].input, input);
    return '';
  } catch ({ status, message }) {
    expect(status, message).toBe(400);
    return message;
  }
}

test.each(Object.keys(ENDPOINTS))("%s refuses nothing in the validator's words", (name) => {
  const fields = Object.keys(ENDPOINTS[name].input.shape);
  const refusals = WRONG.map((value) => refusalOf(name, Object.fromEntries(fields.map((field) => [field, value]))));
  expect(refusals.filter((words) => VALIDATOR_WORDS.test(words) || words.length > 5_000)).toEqual([]);
});

test.each([
  ['addBulletin', { text: 'x'.repeat(20_001) }, 'text: has more than the limit of 20,000 characters'],
  ['listChanges', { claims: Array(5_001).fill(claim('A-1')) }, 'the limit of 5,000 entries'],
  ['recordOutcome', { recoveredPaise: 1e12 }, 'is more than the limit of ₹1,00,00,00,000'],
  ['recordOutcome', { decidedOn: '2026-02-30' }, 'decidedOn: must be a real date'],
  ['editWork', { edit: { type: 'x' } }, 'edit.type: must be one of'],
  ['readTable', { name: 'a.csv', base64: 'A'.repeat(54_000_000) }, 'the limit of 40 MB'],
])('%s gives the documented limit: %#', (name, input, words) => expect(refusalOf(name, input)).toContain(words));

test('a file is refused by the size that the manual gives', async () => {
  const { app, signedIn } = await testService();
  const headers = { authorization: `Bearer ${(await signedIn('clerk')).token}`, 'content-length': '60000000' };
  const response = await app.request('/register/import', { method: 'POST', headers, body: '{}' });
  expect((await response.json()).error).toContain('the limit of 40 MB');

  const file = join(scratchFolder(), 'large.csv');
  writeFileSync(file, '');
  truncateSync(file, MAX_TABLE_BYTES + 1);
  await expect(readInput(file, MAX_TABLE_BYTES)).rejects.toThrow('the limit of 100 MB');
  await expect(readInput(file, MAX_INPUT_BYTES)).rejects.toThrow('the limit of 50 MB');
});
