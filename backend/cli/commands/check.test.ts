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

test('a new desk checks each packet against the starter rules', async () => {
  const { lines } = await checked([
    { id: 'p1', payer: 'star_health', diagnosisGroup: 'dengue', documents: holding('final_bill') },
    { id: 'p2', stage: 'preauth', documents: [] },
    { id: 'p3', payer: null, documents: holding('claim_form', 'discharge_summary', 'final_bill') },
  ]);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { id: 'p1', verdict: 'block', missing: ['discharge_summary'] },
    { id: 'p2', verdict: 'warn' },
    { id: 'p3', verdict: 'pass', missing: [], findings: [] },
  ]);
});

test('a bad line is named, and nothing is printed', async () => {
  const { lines, error } = await checked([{ documents: [] }, { documents: holding('selfie') }]);
  expect(error.message).toMatch(/line 2.*kind/);
  expect(lines).toEqual([]);
});
