// Fits shared/meaning/fitted-grounds.json to the examples. Run it after changing them: npx tsx eval/grounds/fit.ts
import { writeFileSync } from 'node:fs';
import { type Features, featuresOf, softmax } from '@shared/meaning/features';
import { idsOf } from '@shared/vocabulary/catalogue';
import { REASONS } from '@shared/vocabulary/reasons';
import { openEncoder } from '../../backend/encoder/open-encoder';
import { fingerprintOf, readExamples } from './examples';

const ROUNDS = 30;
const FIRST_STEP = 1;
/** Each round pulls every weight this much towards nought, so that no one example is learnt by heart. */
const SHRINKAGE = 0.03;
/** A prime, by which the examples are taken in a mixed order that is the same on every run. */
const STRIDE = 7919;
/** Weights are kept as whole numbers of this. */
const UNIT = 0.1;
/** A feature with no weight as large as this changes no answer, and is left out. */
const MIN_UNITS = 3;

const reasons = idsOf(REASONS);

/** Multinomial logistic regression, by stochastic gradient descent. */
function fitWeights(lessons: { features: Features; answer: number }[]): Map<string, number[]> {
  const weights = new Map<string, number[]>();
  const rowOf = (name: string) =>
    weights.get(name) ??
    (weights
      .set(
        name,
        reasons.map(() => 0),
      )
      .get(name) as number[]);
  const mixed = lessons
    .map(({ features, answer }, at) => ({
      place: (at * STRIDE) % lessons.length,
      terms: features.map(([name, strength]) => ({ row: rowOf(name), strength })),
      answer,
    }))
    .sort((a, b) => ((a.place * a.place) % STRIDE) - ((b.place * b.place) % STRIDE));

  for (let round = 0; round < ROUNDS; round++) {
    const step = FIRST_STEP * (1 - round / ROUNDS);
    for (const { terms, answer } of mixed) {
      const scores = reasons.map((_, at) =>
        terms.reduce((sum, { row, strength }) => sum + (row[at] ?? 0) * strength, 0),
      );
      softmax(scores).forEach((chance, at) => {
        const change = step * (Number(at === answer) - chance);
        for (const { row, strength } of terms) row[at] = (row[at] ?? 0) + change * strength;
      });
    }
    for (const row of weights.values()) row.splice(0, row.length, ...row.map((one) => one * (1 - SHRINKAGE * step)));
  }
  return weights;
}

const examples = readExamples();
const encoder = await openEncoder();
const lessons = [];
for (const { text, reason } of examples) {
  lessons.push({ features: featuresOf(text, await encoder(text)), answer: reasons.indexOf(reason) });
}

const weights = [...fitWeights(lessons)].flatMap(([name, row]) => {
  const units = row.map((weight) => Math.round(weight / UNIT));
  return units.some((unit) => Math.abs(unit) >= MIN_UNITS) ? [[name, units.join(' ')]] : [];
});
const fitted = { fingerprint: fingerprintOf(examples), reasons, unit: UNIT, weights: Object.fromEntries(weights) };
writeFileSync(
  new URL('../../shared/meaning/fitted-grounds.json', import.meta.url),
  `${JSON.stringify(fitted, null, 2)}\n`,
);
console.log(`${weights.length} features, from ${examples.length} examples.`);
