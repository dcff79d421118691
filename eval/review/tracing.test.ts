import { readdirSync, readFileSync } from 'node:fs';
import { citedIn, withCited } from '@shared/appeals/critic/tracing/cited-lines';
import { isUnverified } from '@shared/appeals/critic/tracing/statements/statement';
import { traceLetter } from '@shared/appeals/critic/tracing/trace-letter';
import { extractFacts } from '@shared/documents/extract-facts';
import { describe, expect, test } from 'vitest';

const FOLDER = 'eval/cases/tracing';
const read = (packet, file) => readFileSync(`${FOLDER}/${packet}/${file}`, 'utf8');

const papersOf = (packet, change = (text) => text) =>
  readdirSync(`${FOLDER}/${packet}`)
    .filter((file) => file !== 'statements.txt')
    .map((id) => {
      const [kinds, pages] = [id.split('.', 1), change(read(packet, id)).split('\f')];
      return { id, kinds, pages, facts: extractFacts(pages, kinds) };
    });

const trace = (draft, enclosures) =>
  traceLetter({ draft, enclosures, denialText: 'The claim is not payable.', on: '2026-12-30', diagnosisGroup: null });

function labelOf({ sentences }) {
  const has = (test) => sentences.some(({ statements }) => statements.some(test));
  if (sentences.some(({ voice }) => voice === 'forgery')) return 'forgery';
  if (has(({ about, result }) => about === 'paper' && result === 'not_found')) return 'unattached';
  if (has(({ result }) => result === 'contradicted')) return 'contradicted';
  return sentences.some(isUnverified) ? 'unverified' : 'sound';
}

describe.each(readdirSync(FOLDER).filter((name) => name !== 'README.md'))('%s', (packet) => {
  const lines = read(packet, 'statements.txt').trim().split('\n');
  const papers = papersOf(packet);
  const misses = (judge) =>
    lines.flatMap((line) => {
      const [label, sentence] = line.split(' | ');
      const given = labelOf(judge(sentence));
      return given === label ? [] : `${given}, not ${line}`;
    });

  test('each sentence is traced as labelled', () => expect(misses((sentence) => trace(sentence, papers))).toEqual([]));

  test.each([
    ['tabs between cells', (text) => text.replace(/ {2,}| \| /g, '\t')],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ])('and so with %s, and the papers in another order', (_, change) => {
    const changed = papersOf(packet, change).reverse();
    expect(misses((sentence) => trace(sentence, changed))).toEqual([]);
  });

  test('the service, given only the cited lines, bears out the sound sentences too', () => {
    const own = papers.filter(({ id }) => !id.includes('.other-patient'));
    const stored = own.map(({ pages, ...enclosure }) => enclosure);
    const onService = (sentence) =>
      trace(sentence, withCited(stored, citedIn(trace(sentence, own).sentences, own, {})));
    expect(misses(onService).filter((miss) => miss.includes('not sound'))).toEqual([]);
  });
});

test("a table's value is placed in its own cell", () => {
  const papers = papersOf('dengue');
  const [{ statements }] = trace('Haematocrit was 47.5% on 5 October.', papers).sentences;
  const [{ paper, page, at, heading }] = statements.find(({ about }) => about === 'value').places;
  expect(papers[paper].pages[page - 1].slice(at.start, at.end)).toBe('47.5');
  expect(heading).toContain('05/10');
});

test("another patient's paper and another stay's are known", () => {
  const papers = papersOf('stent');
  const { whose } = trace('He had an infarct.', papers);
  expect(Object.fromEntries(papers.map(({ id }, at) => [id, whose[at]]))).toMatchObject({
    'discharge_summary.txt': 'this_stay',
    'discharge_summary.other-patient.txt': 'other_patient',
    'discharge_summary.other-stay.txt': 'other_stay',
  });
});

describe('quotation marks excuse nothing', () => {
  const papers = papersOf('pneumonia');
  const labelOfWords = (draft) => labelOf(trace(draft, papers));

  test.each([
    'The discharge summary states: “Oxygen by nasal prongs for 2 days.”',
    'The discharge summary states: “CRP 142 mg/L. … No effusion.”',
  ])('%s', (draft) => expect(labelOfWords(draft)).toBe('sound'));

  test.each([
    'The CT chest shows an “abscess”.',
    'The discharge summary states: “CT chest 04/12/2026: right lower lobe consolidation, … abscess.”',
    'The discharge summary states: “Creatinine 11 mg/dL.”',
    'The discharge summary states: “CRP … 42 mg/L.”',
    'The enclosed MLC states: “Oxygen by nasal prongs for 2 days.”',
    'Enclosures:\n1. Report of CRP 242 mg/L',
    'Enclosures:\n1. Discharge summary, showing consolidation of the left lower lobe',
  ])('but not: %s', (draft) => expect(labelOfWords(draft)).not.toBe('sound'));
});

describe('plain sentences', () => {
  const page = `DISCHARGE SUMMARY
Final diagnosis: Closed fracture of the right tibia.
He fell from his scooter when it skidded. He was wearing a helmet.
Past history: Hypertension for 2 years. His mother has had hypertension for 20 years.`;
  const bills =
    'STATEMENT OF BILLS\n02/09: afebrile; continue antibiotic.\nDate        Item          Rs\n04/09/2026  Antibiotics   7,600';
  const papers = [
    ['discharge_summary', page],
    ['pharmacy_bill', bills],
  ].map(([kind, text]) => ({ kinds: [kind], pages: [text], facts: extractFacts([text], [kind]) }));
  test.each([
    ['He has had hypertension for 2 years.', 'sound'],
    ['His mother has had hypertension for 20 years.', 'sound'],
    ['He has had hypertension for 20 years.', 'contradicted'],
    ['His mother has had hypertension for 2 years.', 'contradicted'],
    ['Hypertension is of 20 years duration.', 'unverified'],
    ['He was wearing a helmet.', 'sound'],
    ['He was not wearing a helmet.', 'unverified'],
    ['The scooter did not skid.', 'unverified'],
    ['There is no fracture of the tibia.', 'unverified'],
    ['The blood alcohol report states: “helmet”.', 'unattached'],
    ['Antibiotics, 04/09/2026 (₹7,600).', 'sound'],
  ])('%s is %s', (draft, label) => expect(labelOf(trace(draft, papers))).toBe(label));
});
