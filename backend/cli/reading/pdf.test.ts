import { createCanvas } from '@napi-rs/canvas';
import pdfmake from 'pdfmake';
import { expect, test } from 'vitest';
import { scratchFiles } from '../../testing/scratch-files';
import { readPages } from './read-pages';

const saved = scratchFiles();
const firstPage = async (path) => (await readPages(path))[0];

const LINES = [
  'Claim No: 77319006 for the patient William Pillai',
  'We regret to inform you that the bill is rejected, as the',
  'illness falls within the initial waiting period of the policy.',
  'You may write to the grievance officer within thirty days.',
];

/** A page of one picture, with these lines drawn in it from this height. */
function picture(lines, top) {
  const canvas = createCanvas(1190, 1684);
  const pen = canvas.getContext('2d');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, 1190, 1684);
  pen.fillStyle = 'black';
  pen.font = '24px "Liberation Sans", Arial';
  for (const [at, line] of lines.entries()) pen.fillText(line, 120, top + at * 36);
  return { image: canvas.toDataURL('image/png'), width: 595, absolutePosition: { x: 0, y: 0 } };
}

const typed = (lines, opacity = 1) =>
  lines.map((text, at) => ({ text, opacity, fontSize: 12, absolutePosition: { x: 60, y: 288 + at * 18 } }));

async function pageOf(content) {
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy(() => true);
  pdfmake.addFonts({ Helvetica: { normal: 'Helvetica' } });
  const pdf = pdfmake.createPdf({ content, pageMargins: 0, defaultStyle: { font: 'Helvetica' } });
  return firstPage(saved('page.pdf', await pdf.getBuffer()));
}

test.each([
  ['values-in-form-fields.pdf', /Claim No : +93310457\n.*Approved Amount : +Rs. 41,200/s],
  ['acroform.pdf', /Name of the Patient: +Ravi Kumar\n/],
  ['cmap.pdf', /Platelet count: 42,000/],
  ['scan-footer.pdf', /discharge summary/i],
  ['esigned.pdf', /claim/i],
])('reads all that %s shows', async (name, words) => {
  expect((await firstPage(`eval/cases/files/${name}`)).text).toMatch(words);
});

test('reads a scan afresh when its text layer is junk', async () => {
  const junk = LINES.map(() => 'tlJ,nl rvrw11 l]Ii ~fnrt lIl1 wnrm,t ;:jJ rnrnlt fJ1l vvlt nlr');
  const page = await pageOf([picture(LINES, 600), ...typed(junk, 0)]);
  expect(page).toMatchObject({ text: expect.stringContaining('initial waiting period'), scanned: true });
});

test.each([
  ['a letterhead', picture(['Kestrel Health Insurance Company Limited', ...LINES.slice(1)], 60)],
  ['a scan of the same words', picture(LINES, 600)],
])('keeps a good text layer over %s', async (_name, under) => {
  const page = await pageOf([under, ...typed(LINES)]);
  expect(page.text).toBe(LINES.join('\n'));
  expect(page.scanned).toBeFalsy();
});

/** Helvetica, with `show` as the page's text operators. */
const handMade = (show) => `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R
/Resources<</Font<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <<>> stream
BT /F 11 Tf 60 700 Td ${show} ET
endstream endobj
trailer <</Root 1 0 R>>`;

function struckTwice(line, offset) {
  const pen = createCanvas(1, 1).getContext('2d');
  pen.font = '1100px "Liberation Sans", Arial';
  const advance = (letter) => pen.measureText(letter).width / 100 - offset;
  return [...line].map((letter) => `(${letter}) Tj ${offset} 0 Td (${letter}) Tj ${advance(letter)} 0 Td`).join('\n');
}

test.each([
  ['line by line', `(${LINES[0]}) Tj 0.3 0.2 Td (${LINES[0]}) Tj`],
  ['letter by letter', struckTwice(LINES[0], 0.2)],
  ['letter by letter, more heavily', struckTwice(LINES[0], 0.5)],
])('reads once what is made bold by drawing it twice, %s', async (_name, show) => {
  expect((await firstPage(saved('bold.pdf', handMade(show)))).text).toBe(LINES[0]);
});
