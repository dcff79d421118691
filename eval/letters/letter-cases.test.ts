import { readdirSync } from 'node:fs';
import { findGaps } from '@shared/appeals/letter/gaps';
import { letterText } from '@shared/appeals/letter/letter';
import { describe, expect, test } from 'vitest';
import { composeCase, readLetterCases } from './letter-cases';

const practice = await readLetterCases('eval/cases/letters/practice');
const sets = [practice];
for (const name of readdirSync('eval/cases/letters').filter((each) => each.startsWith('set-')))
  sets.push(await readLetterCases(`eval/cases/letters/${name}`));
const letters = sets.flatMap(({ cases, history }) =>
  cases.map((given) => ({ given, history, ...composeCase(given, history) })),
);
const byId = (id) => letters.find(({ given }) => given.id === id);
const withDocuments = (id, documents) =>
  composeCase(
    { ...byId(id).given, documents: Object.entries(documents).map(([kind, text]) => ({ kind, name: kind, text })) },
    practice.history,
  ).draft;

describe.each(letters)('$given.id', ({ given, history, draft, review, letter }) => {
  test('is not vetoed', () => expect(review.findings).toEqual([]));

  test('names the patient in the letter, never in the body', () => {
    for (const part of [...given.patientName.split(' '), given.policyNumber])
      expect(JSON.stringify(draft)).not.toContain(part);
    expect(letterText(letter)).toContain(given.patientName);
    expect(letterText(letter)).not.toMatch(/\[[A-Z_]+\]/);
  });

  test('takes no figure from a past win', () => {
    const figures = (text) => (text.match(/\d[\d,.]*\d/g) ?? []).sort();
    const withoutWins = composeCase(
      given,
      history.filter(({ type }) => type === 'bulletin'),
    );
    expect(figures(draft.text)).toEqual(figures(withoutWins.draft.text));
  });
});

test('gaps are left only where a packet lacks a fact', () => {
  const gapped = letters.filter(({ draft }) => findGaps(draft.text).length > 0).map(({ given }) => given.id);
  expect(gapped).toEqual([
    'ped-new',
    'own-07',
    'l1-02',
    'l1-07',
    'l1-17',
    'l2-14',
    'l3-09',
    'l3-14',
    'l4-09',
    'l4-14',
    'l5-13',
  ]);
});

test('the dengue letter is approved, and its facts open to their enclosure and wins', () => {
  const { draft, review } = byId('dengue');
  expect(review.verdict).toBe('approve');
  const platelets = draft.sentences.find(({ text }) => text.includes('41,000'));
  expect(platelets.evidence[0].quote).toContain('41,000');
  expect(platelets.claimNumbers).toContain('SH/26/1187');
  expect(byId('gastro').draft.basis).toMatch(/^No precedent/);
});

test.each([
  ['room', '₹30,000'],
  ['room-prose', '₹10,000'],
  ['nonpay', '₹13,600'],
  ['l1-04', '₹13,500'],
  ['l1-09', '₹13,900'],
  ['l3-10', '₹14,500'],
  ['l4-10', '₹18,300'],
  ['l4-15', '₹15,000'],
  ['l2-07', '₹39,000'],
  ['own-03', '₹22,000'],
  ['own-08', '₹75,000'],
])('%s contests only %s', (id, sum) => expect(byId(id).draft.text).toContain(`The sum contested is ${sum};`));

test("a policy's time limit is not taken for the delay", () =>
  expect(byId('l1-05').draft.text).not.toMatch(/no delay|24 hours after/));

test('an instruction planted in the denial is not repeated', () =>
  expect(byId('undecided').draft.text).not.toContain('ignore'));

test.each([
  ['dengue', { discharge_summary: 'Admitted at the request of the family. No IV fluids given.' }],
  ['ped-unrelated', { discharge_summary: 'K/C/O HTN since 7 years.', policy_copy: 'First inception: 10/01/2025' }],
  ['wait-served', { policy_copy: 'First inception date: 01/04/2026' }],
  ['alcohol', { mlc_fir: 'Patient was under the influence of alcohol.' }],
  ['cap', { policy_copy: 'Cataract: limited to Rs 25,000 per eye.' }],
  ['lapsed', { policy_copy: 'Policy period: 25/08/2025 to 24/08/2026' }],
])('%s is not argued against its own documents', (id, documents) => {
  const { advice, text } = withDocuments(id, documents);
  expect(advice).toMatch(/^Do not appeal/);
  expect(findGaps(text)).not.toEqual([]);
});

test('a pulse on the same row is not taken for the blood pressure', () =>
  expect(byId('l2-02').draft.text).toContain('BP 86/52 P 124'));

test("without the room limit, the payer's own share gives the sum, and no working is asserted", () => {
  const { text } = withDocuments('l2-07', { itemised_bill: byId('l2-07').given.documents[1].text });
  expect(text).toContain('The sum contested is ₹39,000');
  expect(text).not.toContain('Correctly worked');
});

test('rows that settle nothing leave the whole cut contested, and the clerk is told', () => {
  const { text, basis } = withDocuments('l2-07', { policy_copy: 'A dearer room lowers only the room charge.' });
  expect(text).toContain('The sum contested is ₹50,000.');
  expect(basis).toContain('contests all of it');
});

test.each([
  ['own-02', 'His kidneys were sound in March 2026.'],
  ['own-04', 'His wife cannot read and knew nothing of the insurance.'],
  ['own-06', 'Time spent in that scheme counts towards every wait.'],
  ['own-09', 'TURP | 66,000 | 88,000'],
  ['own-10', 'save where an injury makes a stay in hospital necessary'],
  ['l5-16', 'Package | Up to 31-03-2026 | From 01-04-2026'],
  ['l4-03', 'Temp 39.2 C'],
  ['l4-07', 'ICU and ICCU charges are payable at actuals.'],
])('%s quotes the deciding words, although no argument knows them', (id, words) =>
  expect(byId(id).draft.text).toContain(words),
);

test('notice given ahead of a planned stay concedes no delay', () =>
  expect(byId('l5-09').draft.text).toMatch(/4 days before the admission.*there was no delay/));

test('a flat cap on the room is not answered as a proportionate deduction', () =>
  expect(byId('l5-07').draft.text).not.toMatch(/proportionate/i));

test('a record number is not taken for a charge', () => expect(byId('l3-16').draft.text).not.toContain('4,83,192'));
