// Fits a model in shared/meaning to its examples. Run it after changing them: npx tsx eval/grounds/fit.ts [roles]
// The method is kernel ridge regression: it finds the votes with which the examples best elect their own grounds.
import { writeFileSync } from 'node:fs';
import { dot } from '@shared/meaning/encoder';
import { kinship, type Profile, profiler } from '@shared/meaning/kinship';
import { ROLES } from '@shared/meaning/meaning';
import { pack } from '@shared/meaning/packed-numbers';
import { stemOf } from '@shared/text/likeness';
import { idsOf } from '@shared/vocabulary/catalogue';
import { REASONS } from '@shared/vocabulary/reasons';
import { encoderFile } from '../../backend/memory/encoder/encoder-folder';
import { openEncoder } from '../../backend/memory/encoder/open-encoder';
import { type Example, fingerprintOf, readExamples, readRoles } from './examples';

/** The larger this is, the less any one example is learnt by heart. */
const RIDGE = 0.2;
const MAX_SQUARED_ERROR = 1e-3;
const isOfRoles = process.argv[2] === 'roles';
const FITTED = new URL(`../../shared/meaning/fitted-${isOfRoles ? 'roles' : 'grounds'}.json`, import.meta.url);
const WORDS = new URL('../../shared/meaning/ordinary-words.json', import.meta.url);

const plus = (one: Float32Array, times: number, other: Float32Array) =>
  one.map((value, at) => value + times * (other[at] ?? 0));

/** Solves `matrix × answer = target` by conjugate gradients. */
function solve(matrix: Float32Array[], target: Float32Array): Float32Array {
  let [answer, error, direction] = [target.map(() => 0), target, target];
  while (dot(error, error) > MAX_SQUARED_ERROR) {
    const before = dot(error, error);
    const effect = Float32Array.from(matrix, (row) => dot(row, direction));
    const step = before / dot(direction, effect);
    answer = plus(answer, step, direction);
    error = plus(error, -step, effect);
    direction = plus(error, dot(error, error) / before, direction);
  }
  return answer;
}

const examples: Example<string>[] = isOfRoles ? readRoles() : readExamples();
const encoder = await openEncoder();
const profileOf = profiler(examples.map(({ text }) => text));
const profiles: Profile[] = [];
for (const { text } of examples) profiles.push(profileOf(text, await encoder(text)));

const matrix = profiles.map((one) =>
  Float32Array.from(profiles, (other) => kinship(one, other) + (one === other ? RIDGE : 0)),
);
const reasons = isOfRoles ? ROLES : idsOf(REASONS);
const votes = reasons.map((ground) =>
  solve(
    matrix,
    Float32Array.from(examples, ({ reason }) => Number(reason === ground)),
  ),
);

const fitted = {
  fingerprint: fingerprintOf(examples),
  reasons,
  examples: profiles.map(({ vector }, at) => ({
    text: examples[at]?.text,
    vector: pack(vector),
    votes: pack(Float32Array.from(votes, (ofGround) => ofGround[at] ?? 0)),
  })),
};
writeFileSync(FITTED, `${JSON.stringify(fitted, null, 1)}\n`);

// The encoder has a whole token only for a word that is common in English.
const tokens = Object.keys(JSON.parse(`${await encoderFile('tokenizer', process.env)}`).model.vocab);
const words = new Map(tokens.toReversed().flatMap((word) => (/^[a-z]{3,}$/.test(word) ? [[stemOf(word), word]] : [])));
writeFileSync(WORDS, `${JSON.stringify([...words.values()].sort().join(' '))}\n`);
console.log(`Fitted to ${examples.length} examples.`);
