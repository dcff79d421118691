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

test('Devanagari is refused as PDF, and saved as DOCX', async () => {
  await expect(letterPdf(letterFor('आशा'))).rejects.toThrow(/DOCX/);
  expect(Buffer.from(await letterDocx(letterFor('आशा'))).includes('word/document.xml')).toBe(true);
});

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
