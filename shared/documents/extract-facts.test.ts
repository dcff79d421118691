import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../text/dates';
import { extractFacts, MAX_DOCUMENT_CHARACTERS } from './extract-facts';
import { factsOn, MAX_FACTS, PARTLY_READ } from './facts/fact';
import { measureOf } from './facts/measure-of';
import { TOPICS } from './facts/topics/topics';
import { MAX_QUOTE_CHARACTERS } from './facts/values/paper-values';

const measure = (text, name) => measureOf(extractFacts([text]), name);
const valuesOf = (text, topic) =>
  extractFacts([text])
    .filter((fact) => fact.topic === topic)
    .map(({ value }) => value);

test.each([
  ['Platelet Count   0.42   lakhs/cumm   1.5 - 4.5', 42_000],
  ['PLT 76 x10^3/uL (150-410)', 76_000],
  ['plts 39k on D3', 39_000],
  ['Platelets fell from 1,10,000 to 38,000.', 38_000],
  ['Platlet count was 1.2 lakh. Next morning it dropped to 45 thousand.', 45_000],
  ['Platelets were forty-two thousand.', 42_000],
  ['Platelets 88,000, TLC 3,200, bill Rs. 45,000', 88_000],
  ['Platelets 62,000, above your limit of 50,000', 62_000],
  ['Platelet count 1,65,000 (normal 1,50,000 to 4,50,000)', 165_000],
  ['Date Hb WBC Platelets\n01/08/2026 13.2 4,500 98,000\n02/08/2026 13 3,900 41,000', 41_000],
  ['Platelet count\n12/08: 96,000\n13/08: 52,000\n14/08: 71,000', 52_000],
  ['Platelets: Day 1 - 90,000; Day 2 - 47,000', 47_000],
  ['Platelets (x10^9/L): 112, 64, 31', 31_000],
  ['4 units of platelets were given in 2026.', null],
])('lowest platelet count in %j', (text, count) => expect(measure(text, 'platelet_count')).toBe(count));

test.each([
  ['Physio for a month and a half.', 45],
  ['dedh mahine physio karaya', 45],
  ['Knee pain for 6 years, physiotherapy for 3 weeks.', 21],
  ['She is 62 years old and had 6 wks of physio, 3 days a week.', 42],
  ['Physiotherapy was advised for 6 weeks but she stopped after 3 weeks.', 21],
  ['Four weeks of physiotherapy, followed by another three weeks of exercises.', 49],
  ['Physio 3 weeks in June and 4 weeks in August.', 49],
  ['Your bulletin requires six weeks of physiotherapy; she had five weeks.', 35],
  ['Physiotherapy failed to relieve the pain for 8 weeks.', 56],
  ['No relief even after two months of conservative care.', 60],
  ['Physio from 1st to 28th Sept.', 28],
  ['Physiotherapy card\nStart date: 03/08/2026\nEnd date: 13/09/2026', 42],
  ['Physiotherapy 01/07/2026 to 21/07/2026 and again 01/08/2026 to 21/08/2026.', 42],
  ['Six weeks of physiotherapy was advised.', null],
  ['Post-op physiotherapy for 6 weeks.', null],
])('whole trial in %j', (text, days) => expect(measure(text, 'conservative_trial_days')).toBe(days));

test.each([
  ['We could not intimate within 24 hours; the mail went after 60 hrs.', 60],
  ['Admitted on 3 Oct 2026 at 11 pm and intimated on 6 Oct at 9 am.', 58],
  ['Patient was in ICU for 5 days, and we informed you 2 days after admission.', 48],
  ['Intimation was sent on the fifth day.', 96],
  ['Intimated at 50 hours, within your 72-hour limit.', 50],
  ['Intimation went 40 hours after admission, well within 72 hours.', 40],
])('delay in %j', (text, hours) => expect(measure(text, 'intimation_delay_hours')).toBe(hours));

test.each([
  ['DOA: 01/08/2026 10:30 AM  DOD: 02-Aug-2026 14:30', 28],
  ['She stayed 30 hours.', 30],
  ['Admitted from 1 Aug 2026 to 4 Aug 2026.', 72],
  ['Fever for 5 days before a 2-day stay.', 48],
])('stay in %j', (text, hours) => expect(measure(text, 'stay_hours')).toBe(hours));

test.each([
  ['Dengue NS1 Ag (ELISA): NON-REACTIVE', 'ns1_result', ['negative']],
  ['NS1 and IgM both +ve', 'ns1_result', ['positive']],
  ['NS1 negative, IgM positive', 'igm_result', ['positive']],
  ['Blood culture: no growth after 5 days', 'blood_culture_result', ['negative']],
  ['No dislocation or fracture seen.', 'fracture', [false]],
  ['Acute fracture of radius. No old fracture.', 'fracture', [true]],
  ['Patient denied bleeding.', 'bleeding', [false]],
  ['Paid Rs 50 thousand of Rs. 1.2 crore.', 'figure', [50_000, 12_000_000]],
  ['Mean platelet volume 11.2, platelets 14 fL', 'platelet_count', []],
  ['Platelets 142 × 10³/µL', 'platelet_count', [142_000]],
  ['Haematocrit was 37.2 (normal being about 36 to 52 %).', 'haematocrit', [37.2]],
  ['Platelets rose from 38,000 to 90,000.', 'platelet_count', [38_000, 90_000]],
  ['NS1 was 42.5 (negative < 0.9), he was admitted', 'ns1_result', []],
  ['Watched for bleeding.', 'bleeding', []],
  ['K/c/o HTN and DM since 2015', 'earlier_diabetes', [true]],
  ['KL grade II changes, left knee', 'arthritis_grade', [2]],
  ['Grand Total: Rs. 1,45,000.00', 'bill_total', [14_500_000]],
])('%j gives %s', (text, topic, values) => expect(valuesOf(text, topic)).toEqual(values));

test('a fact keeps its unit, its line and its place', () => {
  expect(extractFacts(['Cover sheet', 'Haemogram\nPlatelets 42,000 /cumm'])).toContainEqual({
    topic: 'platelet_count',
    value: 42_000,
    unit: '/µL',
    quote: 'Platelets 42,000 /cumm',
    page: 2,
    at: { start: 20, end: 32 },
  });
});

test('a long chart crowds out neither the lowest count nor another topic', () => {
  const rows = Array.from({ length: 2000 }, (_, index) => `Platelets ${31_000 + (1999 - index) * 100}`);
  const facts = extractFacts([[...rows, 'NS1 positive'].join('\n')]);
  expect(facts.length).toBeLessThanOrEqual(MAX_FACTS);
  expect(measureOf(facts, 'platelet_count')).toBe(31_000);
  expect(facts.map(({ topic }) => topic)).toContain('ns1_result');
});

test.each([
  ['Platelets were 42,000 on 5 Aug 2026.', ['2026-08-05']],
  ['04/08/2026  Platelets 96,000\n05/08/2026  Platelets 41,000', ['2026-08-04', '2026-08-05']],
  ['Admitted on 3 Aug 2026, and platelets later fell to 42,000.', [undefined]],
])('the dates of the counts in %j', (text, days) =>
  expect(factsOn(extractFacts([text]), 'platelet_count').map(({ on }) => on)).toEqual(days),
);

test.each([
  ['lab_report', 'Parameter  Result  Flag  Unit  Low  High\nPLT  61  L  10^3/uL  150  450', 'platelet_count', [61_000]],
  ['lab_report', 'PLATELET COUNT\n52\n10^3/µL\n150 - 410\nMPV\n10.3\nfL', 'platelet_count', [52_000]],
  ['lab_report', 'Platelet count: 2,10,000 /cumm\nCritical value: 20,000 /cumm', 'platelet_count', [210_000]],
  ['lab_report', 'Dengue NS1 Antigen   42.5   Units\nNegative  < 9\nPositive  > 11', 'ns1_result', ['positive']],
  ['lab_report', 'NS1 : Positive\nSevere dengue presents with bleeding and shock.', 'bleeding', []],
  ['final_bill', 'Platelet count  2  350.00  700.00', 'platelet_count', []],
  ['final_bill', 'Room Rent 999311 16000', 'room_rent', []],
  ['discharge_summary', 'Test  Result  Range\nHb  12  12-15\nFever for 3 days with bleeding', 'bleeding', [true]],
])('a %s that reads %j gives %s', (kind, text, topic, values) =>
  expect(factsOn(extractFacts([text], [kind]), topic).map(({ value }) => value)).toEqual(values),
);

describe('long papers', () => {
  const bill = (lines) => Array.from({ length: lines }, (_, at) => `Dressing  ${200 + (at % 50)}.00`).join('\n');

  test('page 61 is read', () => {
    const pages = [
      ...Array(60).fill('Given IV fluids. Resting.'),
      'Final diagnosis: Dengue fever\nNo IV fluids today.',
    ];
    const last = extractFacts(pages).filter(({ page }) => page === 61);
    expect(last.map(({ topic }) => topic)).toEqual(expect.arrayContaining(['diagnosis', 'iv_fluids_given']));
  });

  test('every line of a bill of 200 is a charge, even one that repeats another', () => {
    const facts = extractFacts([bill(200)], ['itemised_bill']);
    expect(factsOn(facts, 'charge')).toHaveLength(200);
    expect(factsOn(facts, PARTLY_READ)).toEqual([]);
  });

  test('a paper with more facts than are kept says from which page', () => {
    const facts = extractFacts([bill(1000), bill(1000)], ['itemised_bill']);
    expect(facts.length).toBeLessThanOrEqual(MAX_FACTS);
    expect(factsOn(facts, PARTLY_READ)).toMatchObject([{ page: 2 }]);
  });

  test('a paper longer than is read says from which page', () => {
    const facts = extractFacts(['Cover', ' '.repeat(MAX_DOCUMENT_CHARACTERS), 'NS1 positive']);
    expect(factsOn(facts, PARTLY_READ)).toMatchObject([{ page: 2, quote: expect.stringContaining('20,00,000') }]);
  });
});

describe('properties', () => {
  const holds = (property) => fc.assert(property, { seed: 5, numRuns: 200 });

  test('a platelet count is the same in every notation', () => {
    const notations = [
      (k) => `${k * 1000}`,
      (k) => (k * 1000).toLocaleString('en-IN'),
      (k) => `${k}k`,
      (k) => `${k / 100} lakh`,
      (k) => `${k} x10^3/µL`,
    ];
    holds(
      fc.property(
        fc.integer({ min: 5, max: 600 }),
        fc.constantFrom(...notations),
        fc.constantFrom('Platelets', 'PLT:', 'platelet count fell to'),
        (thousands, write, name) => measure(`${name} ${write(thousands)}`, 'platelet_count') === thousands * 1000,
      ),
    );
  });

  test('a range of dates counts both end days', () => {
    const dayFirst = (day) => day.split('-').reverse().join('/');
    holds(
      fc.property(fc.nat(700), fc.nat(200), (offset, length) => {
        const from = addDays('2025-01-01', offset);
        return (
          measure(
            `Physiotherapy from ${dayFirst(from)} to ${dayFirst(addDays(from, length))}.`,
            'conservative_trial_days',
          ) ===
          length + 1
        );
      }),
    );
  });

  test('any text gives short quotes on real pages', () => {
    const words = fc.constantFrom(
      'platelets',
      'no',
      'NS1',
      '42,000',
      'physio',
      '6 weeks',
      '31/02/2026',
      'to',
      '\n',
      '.',
      'İ',
      '😀',
      'DOA',
    );
    const page = fc.array(fc.oneof(words, fc.string()), { maxLength: 60 }).map((parts) => parts.join(' '));
    holds(
      fc.property(fc.array(page, { maxLength: 3 }), (pages) =>
        extractFacts(pages).every(
          ({ topic, quote, page, value }) =>
            quote.length <= (topic in TOPICS ? MAX_QUOTE_CHARACTERS : Infinity) &&
            page <= pages.length &&
            !Number.isNaN(value),
        ),
      ),
    );
  });
});
