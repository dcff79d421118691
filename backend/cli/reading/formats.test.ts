import { readFileSync } from 'node:fs';
import { MAX_SCANNED_PAGES, MAX_WORD_XML_BYTES } from '@shared/documents/files/limits';
import { Document, Packer, Paragraph } from 'docx';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { scratchFiles } from '../../testing/scratch-files';
import { readPages } from './read-pages';

const saved = scratchFiles();
const sample = (name) => `eval/cases/files/${name}`;
const textsOf = async (path) => (await readPages(path)).map(({ text }) => text);

test("keeps a Word file's letterhead, table and question numbers", async () => {
  const [text] = await textsOf(sample('query.docx'));
  expect(text).toMatch(/^Niva Bupa.*\nClaim No\tNB-5520931\nPatient Name\tKavya Rao\n/s);
  expect(text).toMatch(
    /\n1\. Indoor case.*\nEach sheet.*\n2\. The first.*\n3\. All blood counts, with platelets in 10³/s,
  );
});

test('numbers lists as Word does: by level, and afresh where a list restarts', async () => {
  const levels = [
    { level: 0, format: 'decimal', text: 'Q%1)' },
    { level: 1, format: 'lowerRoman', text: '(%2)' },
  ];
  const item = ([instance, level]) => new Paragraph({ text: 'x', numbering: { reference: 'list', level, instance } });
  const children = [
    [1, 0],
    [1, 1],
    [1, 1],
    [1, 0],
    [1, 1],
    [2, 0],
  ].map(item);
  const file = new Document({ numbering: { config: [{ reference: 'list', levels }] }, sections: [{ children }] });
  const [text] = await textsOf(saved('lists', await Packer.toBuffer(file)));
  expect(text.split(/ x\s*/).join(' ')).toBe('Q1) (i) (ii) Q2) (i) Q1) ');
});

test('refuses a Word file that unpacks past the limit', async () => {
  const entries = unzipSync(readFileSync(sample('query.docx')));
  const bomb = zipSync({ ...entries, 'word/document.xml': new Uint8Array(MAX_WORD_XML_BYTES + 1) });
  await expect(readPages(saved('bomb.docx', bomb))).rejects.toThrow('more than 10 MB');
});

test.each(['denial-group4.tif', 'denial-fax.tif'])('reads every page of %s', async (name) => {
  expect(await readPages(sample(name))).toMatchObject([
    { text: expect.stringContaining('Claim No: 7731906'), scanned: true },
    { text: expect.stringContaining('Reason: The illness is a pre-existing disease.'), scanned: true },
  ]);
});

test('refuses a TIFF whose pages run in a circle', async () => {
  const tiff = readFileSync(sample('denial-group4.tif'));
  const first = tiff.readUInt32LE(4);
  tiff.writeUInt32LE(first, first + 2 + 12 * tiff.readUInt16LE(first));
  await expect(readPages(saved('loop.tif', tiff))).rejects.toThrow(`more than ${MAX_SCANNED_PAGES} scanned pages`);
});

test.each([
  ['a page', '<meta charset="windows-1252"><p>'],
  ['a mail', 'Content-Type: text/plain; charset=windows-1252\n\n'],
])('honours the charset that %s declares', async (_name, head) => {
  const [text] = await textsOf(saved('old', Buffer.from(`${head}\x93denied\x94`, 'latin1')));
  expect(text.trim()).toBe('“denied”');
});

test("takes text for text, though it begins like a picture's signature", async () => {
  expect(await textsOf(saved('note', 'BMC Hospital, Mumbai'))).toEqual(['BMC Hospital, Mumbai']);
});

test('keeps all the pages of a long paper', async () => {
  const pages = Array.from({ length: 61 }, (_, at) => `Sheet ${at}`);
  expect(await textsOf(saved('long.txt', pages.join('\f')))).toEqual(pages);
});
