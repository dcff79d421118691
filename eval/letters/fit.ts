// Fits the ranker of passages to the labelled disputes. Run it after changing a sign, an example or a label:
// npx tsx eval/letters/fit.ts. First it scores each set's letters by a ranker that was fitted without that set.
import { writeFileSync } from 'node:fs';
import { composeDraft } from '@shared/appeals/compose-draft';
import type { Draft } from '@shared/appeals/letter/draft';
import { openEncoder } from '../../backend/memory/encoder/open-encoder';
import { FACTS, summaryOf } from './facts';
import { type Example, examplesOf, fitRanker, withoutMeaning } from './fit-ranker';
import { readFullDisputes } from './full-disputes';
import { readTeaching } from './teaching';

const FITTED = new URL('../../shared/appeals/passages/fitted-passages.json', import.meta.url);

const [model, vectors] = [await openEncoder(), new Map<string, Promise<Float32Array>>()];
const encoder = (text: string) =>
  vectors.get(text) ?? (vectors.set(text, model(text)).get(text) as Promise<Float32Array>);
const disputes = [...(await readFullDisputes())];
const examples: Example[] = [];
for (const [name, request] of disputes) {
  const facts = FACTS.get(name);
  if (facts) examples.push(...(await examplesOf(name, request, facts, encoder)));
}
for (const [at, [request, facts]] of readTeaching().entries())
  examples.push(...(await examplesOf(`teaching ${at}`, request, facts, encoder)));

const heldOut: [string, Draft][] = [];
for (const set of new Set(disputes.map(([name]) => name.slice(0, name.indexOf('/') + 1)))) {
  const ranker = fitRanker(examples.filter(({ dispute }) => !dispute.startsWith(set)));
  for (const [name, request] of disputes.filter(([each]) => each.startsWith(set)))
    heldOut.push([name, await composeDraft(request, encoder, { meaning: ranker, words: ranker })]);
  console.log(`${set} ${summaryOf(heldOut.filter(([name]) => name.startsWith(set)))}`);
}
console.log(`Held out: ${summaryOf(heldOut)}`);
writeFileSync(
  FITTED,
  `${JSON.stringify({ meaning: fitRanker(examples), words: fitRanker(withoutMeaning(examples)) }, null, 1)}\n`,
);
