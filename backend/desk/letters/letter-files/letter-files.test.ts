import { frameLetter } from '@shared/appeals/letter/letter';
import { strFromU8, unzipSync } from 'fflate';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { letterDocx } from './letter-docx';
import { letterPdf } from './letter-pdf';

const letterFor = (patientName, kind = 'reconsideration') =>
  frameLetter({
    kind,
    body: '[PATIENT] claims ₹1,45,000.',
    claim: { patientName, payer: 'star_health', claimNumber: 'S-17' },
    enclosures: [{ kinds: ['final_bill'], facts: [] }],
    letterhead: { hospital: 'Tamarind Grove', address: 'Hyderabad' },
    on: '2026-11-10',
  });

test('the PDF holds the letterhead, the body and the enclosure list', async () => {
  const pdf = await getDocument({ data: await letterPdf(letterFor('Asha Rao')) }).promise;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  expect(items.map(({ str }) => str).join('')).toMatch(/Tamarind Grove.*Asha Rao claims ₹1,45,000.*1\. Final bill/);
}, 30_000);

async function pagesOf(letter) {
  const pdf = await getDocument({ data: await letterPdf(letter) }).promise;
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, at) => pdf.getPage(at + 1)));
  const contents = await Promise.all(pages.map((page) => page.getTextContent()));
  return contents.map(({ items }) => items.map(({ str }) => str).join(''));
}

test('Indian scripts and clinical symbols print, and what no font has is refused by name', async () => {
  const words = 'आशा কমল ਕਮਲ કમલ କମଳ கமலா కమల ಕಮಲ കമല Hb 11 → 7 ↑ ✓ 39 ℃ 10⁹/µL ≥ ₹5'.split(' ');
  const [page] = await pagesOf(letterFor(words.join(' ')));
  for (const word of words) expect(page.normalize('NFKC')).toContain(word.normalize('NFKC'));
  for (const name of ['漢', 'ع']) await expect(letterPdf(letterFor(name))).rejects.toThrow(`“${name}”. Save`);
});

test.each([17, 19, 21, 23, 25])(
  'a letter of %i lines does not end on a page with only its signature',
  async (count) => {
    const paragraphs = Array.from({ length: count }, (_, at) => `Point ${at}.`);
    const pages = await pagesOf({ ...letterFor('Asha Rao'), paragraphs });
    expect(pages.at(-1)).toMatch(/(Point \d+\.){3}Yours faithfully.*Final bill/);
  },
);

test('markup in a name stays text, in both kinds of file', async () => {
  const name = '</w:t><b>$& (Tj) \\';
  const xml = strFromU8(unzipSync(new Uint8Array(await letterDocx(letterFor(name))))['word/document.xml']);
  expect(xml).toContain('&lt;/w:t&gt;&lt;b&gt;$&amp; (Tj) \\ claims');
  const pdf = await getDocument({ data: await letterPdf(letterFor(name)) }).promise;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  expect(items.map(({ str }) => str).join('')).toContain(`${name} claims`);
});

test("a patient's letter has no hospital letterhead", () =>
  expect(letterFor('Asha Rao', 'grievance')).toMatchObject({ letterhead: null, signer: ['Asha Rao', 'Insured'] }));
