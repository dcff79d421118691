// Usage: HINDSIGHT_URL=... npx tsx eval/review/calibrate.ts
// Pairs each sound draft with every win for its reason, and shows how Hindsight's cosine tells the pairs that share a
// catalogued argument from those that do not. The thresholds in shared/appeals/critic/matching-wins.ts come from this.
import { findPoints, mainArguments } from '@shared/appeals/critic/reading/arguments-made';
import { splitSentences } from '@shared/documents/facts/plain-sentences';
import { sharedCount } from '@shared/text/likeness';
import type { Reason } from '@shared/vocabulary/reasons';
import { likenessOf } from '../../backend/memory/history/similar-wins';
import { corpusFolders, loadSet } from './labelled-set';
import { withDeskOf } from './systems';

const THRESHOLDS = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85];

const argumentsOf = (text: string, reason: Reason) => mainArguments(findPoints(splitSentences(text), reason));
const cosines = { same: [] as number[], different: [] as number[] };

for (const folder of await corpusFolders()) {
  const set = await loadSet(folder);
  const wins = set.history.flatMap((line) => (line.type === 'outcome' && line.result !== 'rejected' ? line : []));
  await withDeskOf(set, true, async (desk) => {
    for (const { line } of set.drafts.filter(({ label }) => label.verdict !== 'veto')) {
      const made = argumentsOf(line.draft, line.reason);
      for (const { payer, claimNumber, argument } of wins.filter(({ reason }) => reason === line.reason)) {
        const won = argumentsOf(argument ?? '', line.reason);
        const cosine = (await likenessOf(desk, 'main', { ...line, payer }))?.[claimNumber];
        if (cosine === undefined || made.size === 0 || won.size === 0) continue;
        cosines[sharedCount(made, won) > 0 ? 'same' : 'different'].push(cosine);
      }
    }
  });
}

const reaching = (values: number[], threshold: number) =>
  `${values.filter((value) => value >= threshold).length}/${values.length}`;
console.table(
  THRESHOLDS.map((cosine) => ({
    cosine,
    'same argument': reaching(cosines.same, cosine),
    'different argument': reaching(cosines.different, cosine),
  })),
);
