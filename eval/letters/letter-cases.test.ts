import { readdirSync } from 'node:fs';
import { findGaps } from '@shared/appeals/letter/gaps';
import { letterText } from '@shared/appeals/letter/letter';
import { expect, test } from 'vitest';
import { composeCase, readLetterCases } from './letter-cases';

// Without the encoder, which disputes.test.ts has: a desk that lacks it must still get sound letters.
const practice = await readLetterCases('eval/cases/letters/practice');
const sets = [practice];
for (const name of readdirSync('eval/cases/letters').filter((each) => each.startsWith('set-')))
  sets.push(await readLetterCases(`eval/cases/letters/${name}`));
const letters = [];
for (const { cases, history } of sets)
  for (const given of cases) letters.push({ given, history, ...(await composeCase(given, history)) });
const byId = (id) => letters.find(({ given }) => given.id === id);
async function withDocuments(id, texts) {
  const documents = Object.entries(texts).map(([kind, text]) => ({ kind, name: kind, text }));
  return (await composeCase({ ...byId(id).given, documents }, practice.history)).draft;
}
const idsWhere = (isAtFault) => letters.filter(isAtFault).map(({ given }) => given.id);

test('no good claim is advised away', () =>
  expect(idsWhere(({ draft }) => draft.advice.action === 'do_not_appeal')).toEqual([]));

test('the patient is named in the letter, and never in the body', () => {
  const isNamed = ({ given, draft }) => given.patientName.split(' ').some((part) => draft.text.includes(part));
  const lacksName = ({ given, letter }) =>
    !letterText(letter).includes(given.patientName) || /\[[A-Z_]+\]/.test(letterText(letter));
  expect([...idsWhere(isNamed), ...idsWhere(lacksName)]).toEqual([]);
});

test('every point has evidence, a worked answer or a gap', () => {
  const isBare = ({ sort, answer, needs }) =>
    sort !== 'cut' && needs.length === 0 && answer.every(({ evidence }) => evidence.length === 0);
  expect(idsWhere(({ draft }) => draft.points.some(isBare))).toEqual([]);
});

test('a draft that makes the argument that won is approved', () =>
  expect(byId('dengue').review.verdict).toBe('approve'));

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
])('%s contests only %s', (id, sum) => expect(byId(id).draft.text).toContain(`The sum contested is ${sum};`));

test.each([
  ['l1-05', /no delay|within the time allowed/],
  ['undecided', /ignore/],
  ['l5-07', /proportionate/i],
  ['l3-16', /4,83,192/],
])('%s never says %s', (id, words) => expect(byId(id).draft.text).not.toMatch(words));

test.each([
  ['dengue', 'check', { discharge_summary: 'Admitted at the request of the family. No IV fluids given.' }],
  [
    'ped-unrelated',
    'check',
    { discharge_summary: 'K/C/O HTN since 7 years.', policy_copy: 'First inception: 10/01/2025' },
  ],
  ['wait-served', 'check', { policy_copy: 'First inception date: 01/04/2026' }],
  [
    'wait-served',
    'check',
    { policy_copy: 'First inception date: 01/04/2026\nSpecified diseases have a waiting period of 24 months.' },
  ],
  [
    'wait-served',
    'do_not_appeal',
    { policy_copy: 'First inception date: 01/04/2026\nCataract has a waiting period of 24 months.' },
  ],
  ['alcohol', 'check', { mlc_fir: 'Patient was under the influence of alcohol.' }],
  ['lapsed', 'check', { policy_copy: 'Policy period: 25/08/2025 to 24/08/2026' }],
])('%s against its own papers is advised %s, and has a gap', async (id, action, documents) => {
  const { advice, text } = await withDocuments(id, documents);
  expect(advice.action).toBe(action);
  expect(findGaps(text)).not.toEqual([]);
});

test("a cap that was read and worked is not contested, and the payer's word for it is only checked", async () => {
  const read = await withDocuments('cap', { policy_copy: 'Cataract: limited to Rs 25,000 per eye.' });
  expect(read).toMatchObject({ advice: { action: 'do_not_appeal' }, contestedPaise: 0 });
  expect((await withDocuments('cap', {})).advice.action).toBe('check');
});

test('notice given ahead of a planned stay concedes no delay', () =>
  expect(byId('l5-09').draft.text).toContain('4 days before the admission'));
