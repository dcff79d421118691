import { readFileSync } from 'node:fs';
import { draftLine } from '@shared/appeals/draft-line';
import { review } from '@shared/appeals/judge-letter';
import { extractFacts } from '@shared/documents/extract-facts';
import { TOPICS } from '@shared/documents/facts/topics/topics';
import { describe, expect, test } from 'vitest';

const read = (name) => readFileSync(`eval/cases/papers/${name}`, 'utf8');
const pagesOf = (name) => read(name).split('\f');
const judge = (line) => review({ ...draftLine.parse(line), precedents: [], bulletins: [], likeness: null });

/** These only quote, whatever the words are about. */
const onlyQuotes = (topic) => ['passage', 'figure', 'ruled_out'].includes(topic) || TOPICS[topic].scope === 'terms';

function said(facts) {
  const values = {};
  for (const { topic, value } of facts) if (!onlyQuotes(topic)) values[topic] = [...(values[topic] ?? []), value];
  return values;
}

const reviews = read('expected.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ command }) => command === 'review');

test.each(reviews)('$file', ({ file, findings }) =>
  expect(judge(JSON.parse(read(file))).findings).toMatchObject(findings),
);

describe.each(Object.entries(JSON.parse(read('reports/expected.json'))))('%s', (name, expected) => {
  const pages = pagesOf(`reports/${name}`);

  test.each([
    ['as a lab report', pages, ['lab_report']],
    ['of unknown kind', pages, []],
    ['with tabs between its cells', pages.map((page) => page.replace(/ {2,}/g, '\t')), ['lab_report']],
    ['double spaced', pages.map((page) => page.replaceAll('\n', '\r\n\r\n')), ['lab_report']],
    ['with its columns lost', pages.map((page) => page.replace(/ +/g, ' ')), ['lab_report']],
    ['before a wording', [...pages, ...pagesOf('policy-kit.txt').slice(1)], ['lab_report', 'policy_copy']],
  ])('gives its results and no more, %s', (_, given, kinds) => {
    const { age_years, ...results } = said(extractFacts(given, kinds));
    const { age_years: age, ...right } = expected;
    expect(results).toEqual(right);
    expect(age_years ?? age).toEqual(age);
  });
});

test("a result is dated by its column, or else by its sample's collection", () => {
  const daysIn = (name) =>
    extractFacts(pagesOf(`reports/${name}`)).flatMap(({ topic, on }) => (topic === 'platelet_count' ? on : []));
  expect(daysIn('hospital-trend.txt')).toEqual(['2026-08-04', '2026-08-05', '2026-08-06']);
  expect(daysIn('chain-haemogram.txt')).toEqual(['2026-08-12']);
});

test.each([
  ['CRP was 4.8, so admission was needed.', false],
  ['CRP was 48 mg/L, so admission was needed.', false],
  ['CRP was 148, so admission was needed.', true],
])('against 4.8 mg/dL, %j', (draft, isContradicted) => {
  const documents = [{ kind: 'lab_report', text: read('reports/flagged-chemistry.txt') }];
  const { findings } = judge({ ...JSON.parse(read('range-with-to.jsonl')), documents, draft });
  expect(findings.some(({ code }) => code === 'contradicted')).toBe(isContradicted);
});

test('a draft is not passed on a paper that was read only in part', () => {
  const line = JSON.parse(read('index-value-legend.jsonl'));
  const documents = [...line.documents, { kind: 'itemised_bill', text: 'Gauze  120.00\n'.repeat(2000) }];
  expect(judge({ ...line, documents }).summary).toMatch(/not read whole from page 1/);
});

test.each([[['policy_copy']], [[]]])('a schedule gives dates and limits, and a wording only terms: %j', (kinds) => {
  const facts = extractFacts(pagesOf('policy-kit.txt'), kinds);
  expect(said(facts)).toEqual({
    cover_start_year: [2022],
    covered_since: ['2022-06-01'],
    policy_inception: ['2022-06-01'],
    continuous_cover: [true],
    policy_from: ['2026-06-01'],
    policy_to: ['2027-05-31'],
    sum_insured: [500_000_00],
    room_limit: [5000_00],
    room_rent_limit: [5000_00],
    room_rent_capped: [true],
  });
  expect(facts).toContainEqual(expect.objectContaining({ topic: 'proviso', page: 2 }));
});
