import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { MAX_FILE_BYTES } from '@shared/documents/files/limits';
import { zipSync } from 'fflate';
import { afterAll, expect, it } from 'vitest';
import { lockedPdf, render, seeded } from '../../../eval/classify/render';
import { readPages } from './read-pages';

const readTexts = async (path) => (await readPages(path)).map(({ text }) => text);

const REPORT =
  'Kestrel Pathology Laboratory\nTest               Result\nPlatelet count     42,000\nChecked on the smear by the pathologist';
const folder = mkdtempSync(join(tmpdir(), 'claimshield-pages-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

it("keeps a text PDF's pages and columns, whatever the file is called", async () => {
  const { bytes } = await render(`${REPORT}\fSecond page`, 'pdf', seeded(1));
  expect(await readTexts(saved('report.jpg', bytes))).toEqual([
    expect.stringMatching(/\nPlatelet count {2,}42,000\n/),
    'Second page',
  ]);
});

it.each([
  ['scan', 2],
  ['photo', 1],
])('reads a skewed, noisy %s that is turned %i quarters', async (form, turns) => {
  const { bytes } = await render(REPORT, form, seeded(2), turns);
  expect((await readTexts(saved(form, bytes))).join()).toMatch(/Platelet count.{2,20}42,000/);
});

it('finds no text in a blank picture', async () => {
  expect(await readTexts(saved('blank.png', createCanvas(3, 2).toBuffer('image/png')))).toEqual(['']);
});

function hugePng() {
  const png = createCanvas(1, 1).toBuffer('image/png');
  png.writeUInt32BE(60_000, 16);
  png.writeUInt32BE(60_000, 20);
  return png;
}

it.each([
  ['locked.pdf', lockedPdf, 'encrypted'],
  ['cut.pdf', () => '%PDF-1.7\n1 0 obj <<', 'corrupt'],
  ['cut.jpg', () => Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 4]), 'corrupt'],
  ['empty.pdf', () => '', 'corrupt'],
  ['noise.pdf', () => Buffer.from(Array.from({ length: 999 }, (_, n) => (n * 37) % 251)), 'corrupt'],
  ['huge.png', hugePng, 'oversized'],
  ['letters.zip', () => zipSync({ 'a.txt': new Uint8Array(9) }), 'unread'],
])('names what is wrong with %s', async (name, make, state) => {
  await expect(readPages(saved(name, await make()))).rejects.toMatchObject({
    state,
    message: expect.stringContaining(name),
  });
});

it('refuses a missing file, a folder and a file past the limit', async () => {
  await expect(readPages(join(folder, 'none.pdf'))).rejects.toThrow('no such file');
  await expect(readPages(folder)).rejects.toThrow('a folder');
  truncateSync(saved('big.pdf', ''), MAX_FILE_BYTES + 1);
  await expect(readPages(join(folder, 'big.pdf'))).rejects.toThrow('limit of 50 MB');
});
