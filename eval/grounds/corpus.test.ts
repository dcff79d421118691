import { readdirSync, readFileSync } from 'node:fs';
import fitted from '@shared/meaning/fitted-grounds.json';
import roles from '@shared/meaning/fitted-roles.json';
import { expect, test } from 'vitest';
import { openEncoder } from '../../backend/memory/encoder/open-encoder';
import { fingerprintOf, readExamples, readRoles } from './examples';
import { readWordings, scoreWordings } from './score';
import { scoreTaught } from './taught';

const corpus = new URL('../cases/grounds/', import.meta.url);
const knownMisses = JSON.parse(readFileSync(new URL('known-misses.json', corpus), 'utf8'));
const sets = readdirSync(corpus).filter((name) => name.endsWith('.jsonl'));
const examples = readExamples();
const encoder = await openEncoder();

test('the grounds are fitted to the examples as they stand (npx tsx eval/grounds/fit.ts)', () =>
  expect(fitted.fingerprint).toBe(fingerprintOf(examples)));

test('and so are the roles of a sentence (npx tsx eval/grounds/fit.ts roles)', () =>
  expect(roles.fingerprint).toBe(fingerprintOf(readRoles())));

test.each(sets)('no wording of %s is an example', (set) => {
  const texts = new Set(examples.map(({ text }) => text));
  expect(readWordings(new URL(set, corpus)).filter(({ text }) => texts.has(text))).toEqual([]);
});

test.each(sets)('the misses in %s are exactly the known ones', { timeout: 120_000 }, async (set) => {
  const answers = await scoreWordings(readWordings(new URL(set, corpus)), encoder);
  expect(answers.filter(({ isRight }) => !isRight).map(({ text }) => text)).toEqual(knownMisses[set]);
});

test('an odd wording that is corrected once is known in other words', { timeout: 120_000 }, async () => {
  const { missed, changed } = await scoreTaught(new URL('../cases/taught/set-4.jsonl', import.meta.url), encoder);
  expect({ missed, changed }).toEqual({ missed: ['w29'], changed: ['w35'] });
});
