import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { lockedPdf, render, seeded } from '../../../eval/classify/render';
import { printedBy } from '../../testing/command';
import { scratchFiles } from '../../testing/scratch-files';
import { kindsInFile } from '../reading/kinds-in-file';
import { readPages } from '../reading/read-pages';
import { pack } from './pack';

const save = scratchFiles();
const paper = (name) => readFileSync(`seeds/portal/papers/dengue-${name}.txt`, 'utf8');
const drawn = async (form, ...texts) => (await render(texts.join('\f'), form, seeded(1), 0)).bytes;

let runs = 0;
async function packed(files, options = {}) {
  const to = options.to ?? join(dirname(save('anchor', '')), `out-${runs++}`);
  const { lines, error } = await printedBy(() => pack(files, { data: '', json: true, ...options, to }));
  return { to, lines: lines.map((line) => JSON.parse(line)), error };
}

test('a typed file is split by kind with its text kept, and a page that cannot be told says so', async () => {
  const original = await drawn('pdf', paper('discharge'), paper('ns1'), paper('discharge'));
  const file = save('merged.pdf', original);
  const { to, lines } = await packed([file, save('note.pdf', await drawn('pdf', 'Parking token 4471'))], { maxMb: 1 });
  expect(lines).toMatchObject([
    {
      file: 'discharge_summary.pdf',
      kinds: ['discharge_summary'],
      pages: 2,
      from: [{ page: 1 }, { page: 3 }],
      unsure: [],
    },
    { file: 'ns1_report.pdf', kinds: ['ns1_report'], pages: 1 },
    { file: 'unsorted.pdf', kinds: [], pages: 1, unsure: [{ file: 'note.pdf', page: 1 }] },
  ]);
  for (const { file, bytes } of lines) expect(readFileSync(join(to, file))).toHaveLength(bytes);
  expect(await readPages(join(to, 'ns1_report.pdf'))).toEqual([(await readPages(file))[1]]);
  expect(readFileSync(file).equals(original)).toBe(true);
});

test('a scan is shrunk, goes in parts when it must, and can still be told', async () => {
  const file = save('scan.pdf', await drawn('scan', paper('ns1'), paper('ns1')));
  const { to, lines } = await packed([file], { maxMb: 0.15 });
  expect(lines.map(({ file }) => file)).toEqual(['ns1_report_part_1_of_2.pdf', 'ns1_report_part_2_of_2.pdf']);
  for (const { bytes } of lines) expect(bytes).toBeLessThanOrEqual(150_000);
  const nameless = save('x.pdf', readFileSync(join(to, lines[1].file)));
  expect((await kindsInFile(nameless)).kinds).toEqual(['ns1_report']);
}, 60_000);

test('a signed PDF that fits goes byte for byte', async () => {
  const { to, lines } = await packed(['eval/cases/files/esigned.pdf']);
  expect(readFileSync(join(to, lines[0].file)).equals(readFileSync('eval/cases/files/esigned.pdf'))).toBe(true);
});

test("a page takes no other page's picture along", async () => {
  const pdf = await PDFDocument.load(await drawn('pdf', paper('discharge'), paper('ns1')));
  const photo = await drawn('photo', 'A stamp');
  const [first, second] = pdf.getPages();
  first.drawImage(await pdf.embedJpg(new Uint8Array(photo)), { width: 20, height: 20 });
  second.node.normalizedEntries().Resources.set(PDFName.of('XObject'), first.node.normalizedEntries().XObject);
  const { lines } = await packed([save('shared.pdf', await pdf.save())]);
  expect(lines.map(({ bytes }) => bytes > photo.length)).toEqual([true, false]);
});

test('every bad file is named with its cause, and nothing is written', async () => {
  const good = await drawn('pdf', paper('ns1'));
  const { to, lines, error } = await packed([
    save('good.pdf', good),
    save('locked.pdf', await lockedPdf()),
    save('cut.pdf', good.subarray(0, 300)),
    save('empty.pdf', ''),
    save('words.txt', paper('ns1')),
  ]);
  expect(error.message.split('\n')).toEqual([
    expect.stringContaining('locked.pdf: this PDF is encrypted'),
    expect.stringContaining('cut.pdf: this file is corrupt'),
    expect.stringContaining('empty.pdf: this file is empty'),
    expect.stringContaining('words.txt: only PDFs, scans and photos'),
  ]);
  expect([lines, existsSync(to)]).toEqual([[], false]);
});

test('an impossible size, and a folder that is in use, are refused', async () => {
  const file = save('report.pdf', await drawn('pdf', paper('ns1')));
  const refusal = async (options) => (await packed([file], options)).error.message;
  expect(await refusal({ maxMb: 0.001 })).toContain('report.pdf: page 1 cannot be made to fit in 1 KB');
  expect(await refusal({ to: dirname(file) })).toContain('the original report.pdf is in this folder');
  expect(await refusal({ to: file })).toContain('--to needs a folder');
  expect(await refusal({ to: '' })).toContain('--to is empty');
  const { to } = await packed([file]);
  expect(await refusal({ to })).toContain('already holds ns1_report.pdf');
  expect(readdirSync(to)).toEqual(['ns1_report.pdf']);
});
