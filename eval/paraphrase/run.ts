// Usage: npx tsx eval/paraphrase/run.ts FOLDER...   (each with history.jsonl and cases.jsonl)
import { withHindsight } from '../with-hindsight';
import { evaluateRecall } from './evaluate-recall';

await withHindsight(async () => {
  for (const set of process.argv.slice(2))
    for (const argumentsOnly of [false, true]) await evaluateRecall(set, { argumentsOnly });
});
