import { expect, test } from 'vitest';
import { enclosureOf } from './enclosure-of';
import { extractFacts } from './extract-facts';
import { factsOn } from './facts/fact';
import { MAX_QUOTATIONS, withinQuotations } from './quotations';

const quotesOf = (facts) => new Set(facts.map(({ quote }) => quote).filter(Boolean));
const read = (name, pages) => enclosureOf({ id: name, name, source: 'dropped', state: 'read', pages });

const CHART = Array.from({ length: 15 }, (_, day) =>
  [
    `Progress notes, day ${day + 1}`,
    `Platelet count ${day === 9 ? 18 : 40 + day},000 /cumm this morning.`,
    `Pulse ${90 + day}/min and temperature ${100 + day / 10} F at the round.`,
    `IV fluids were given at ${100 + day} ml/hr.`,
    `Persistent vomiting ${day + 2} times in the night.`,
  ].join('\n'),
);
const FORM = 'CLAIM FORM - PART A\nDiagnosis: Dengue fever with warning signs\nDate of admission: 03/08/2026';

test('a long chart keeps every value, and the sentence of its lowest count, within the cap', () => {
  const { facts, kinds } = read('case sheet.pdf', CHART);
  expect(quotesOf(extractFacts(CHART, kinds)).size).toBeGreaterThan(MAX_QUOTATIONS);
  expect(quotesOf(facts).size).toBe(MAX_QUOTATIONS);
  const counts = factsOn(facts, 'platelet_count');
  expect(counts).toHaveLength(CHART.length);
  expect(counts.find(({ value }) => value === 18_000).quote).toContain('18,000');
});

test.each(['id_proof', 'cancelled_cheque', 'claim_form'])('nothing is quoted from a paper of the kind %s', (kind) => {
  const facts = withinQuotations({ kinds: [kind], facts: extractFacts([FORM], [kind]) });
  expect(factsOn(facts, 'admitted_on')).toMatchObject([{ value: '2026-08-03' }]);
  expect(quotesOf(facts).size).toBe(0);
  expect(JSON.stringify(facts)).not.toContain('Dengue fever');
});

test("a merged file is quoted on every page but the claim form's", () => {
  const kinds = ['claim_form', 'indoor_case_papers'];
  const pagesByKind = { claim_form: [1], indoor_case_papers: [2] };
  const facts = withinQuotations({ kinds, pagesByKind, facts: extractFacts([FORM, CHART[0]], kinds) });
  expect(new Set(facts.filter(({ quote }) => quote).map(({ page }) => page))).toEqual(new Set([2]));
});

test("a long bill's rows all keep their amounts and heads", () => {
  const rows = Array.from({ length: 80 }, (_, at) => `${at % 2 ? 'Inj Ceftriaxone' : 'Room rent'}  Rs ${1000 + at}.00`);
  const whole = extractFacts([['FINAL BILL', ...rows].join('\n')], ['final_bill']);
  const facts = withinQuotations({ kinds: ['final_bill'], facts: whole });
  expect(quotesOf(facts).size).toBeLessThanOrEqual(MAX_QUOTATIONS);
  expect(factsOn(facts, 'charge').map(({ value }) => value)).toEqual(rows.map((_, at) => (1000 + at) * 100));
  expect(factsOn(facts, 'charge').at(-3).quote).toBe('Pharmacy');
});
