import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { printedBy } from '../../testing/command';
import { check } from './check';

const folder = mkdtempSync(join(tmpdir(), 'claimshield-check-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function checked(packets) {
  const file = join(folder, 'packets.jsonl');
  writeFileSync(file, packets.map((packet) => JSON.stringify(packet)).join('\n'));
  return printedBy(() => check(file, { data: join(folder, 'data'), json: true }));
}

const holding = (...kinds) => kinds.map((kind) => ({ kind }));
const complete = holding('claim_form', 'discharge_summary', 'final_bill');

test('a new desk checks each packet against the starter rules', async () => {
  const { lines } = await checked([
    { id: 'p1', payer: 'star_health', diagnosisGroup: 'dengue', documents: holding('final_bill') },
    { id: 'p2', stage: 'preauth', documents: [] },
    { id: 'p3', payer: 'care_health', diagnosisGroup: 'other', documents: complete },
    { id: 'p4', diagnosisGroup: 'other', documents: complete },
    { id: 'p5', payer: 'care_health', diagnosisGroup: null, documents: complete },
    ...['enhancement', 'discharge', 'query_reply', 'appeal'].map((stage) => ({ stage, documents: [] })),
  ]);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { id: 'p1', verdict: 'block', missing: ['discharge_summary'] },
    { id: 'p2', verdict: 'warn' },
    { id: 'p3', verdict: 'pass', missing: [], findings: [] },
    { id: 'p4', verdict: 'warn', findings: [{ message: expect.stringContaining('insurer is not known') }] },
    { id: 'p5', verdict: 'warn', findings: [{ message: expect.stringContaining('diagnosis is not known') }] },
    ...['warn', 'block', 'warn', 'warn'].map((verdict) => ({ verdict })),
  ]);
});

test('a bad line is named, and nothing is printed', async () => {
  const { lines, error } = await checked([{ documents: [] }, { documents: holding('selfie') }]);
  expect(error.message).toMatch(/line 2.*kind/);
  expect(lines).toEqual([]);
});
