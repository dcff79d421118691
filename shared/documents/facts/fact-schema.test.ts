import { expect, test } from 'vitest';
import * as z from 'zod';
import { extractFacts } from '../extract-facts';
import { factsSchema } from './fact-schema';

const schema = factsSchema(() => z.string());
const stored = (topic, value) => ({ topic, value, quote: 'As the last release kept it', page: 1 });

test('facts with no unit, date or place still open', () => {
  const facts = [stored('platelet_count', 42_000), stored('admitted_on', '2026-08-05'), stored('sober', false)];
  expect(schema.parse(facts)).toEqual(facts);
});

test('a fact that nothing could use is left out, and the rest open', () => {
  const sound = stored('ns1_result', 'positive');
  const facts = [stored('constructor', 1), stored('platelet_count', 'low'), stored('ns1_result', true), sound];
  expect(schema.parse(facts)).toEqual([sound]);
});

test('whatever is read of a paper passes unchanged', () => {
  const facts = extractFacts([
    '05/08/2026  Temp 102 F, pulse 110, platelets 42,000\nAge: 52\nRoom rent Rs 4,000 a day',
  ]);
  expect(new Set(facts.map(({ unit }) => unit))).toEqual(
    new Set(['°F', 'a minute', '/µL', 'years', 'paise', undefined]),
  );
  expect(schema.parse(facts)).toEqual(facts);
});
