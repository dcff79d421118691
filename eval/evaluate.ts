// npm run eval. With `-- --no-hindsight`, only the systems that need none.
import { fileURLToPath } from 'node:url';
import { evaluateRecall } from './paraphrase/evaluate-recall';
import { evaluateCritic } from './review/evaluate-critic';
import { evaluateTriage } from './triage/evaluate-triage';
import { withHindsight } from './with-hindsight';

async function evaluate(): Promise<void> {
  await evaluateCritic();
  await evaluateRecall(fileURLToPath(new URL('cases/paraphrase/set-1', import.meta.url)));
  await evaluateTriage();
}

if (process.argv.includes('--no-hindsight')) {
  delete process.env.HINDSIGHT_URL;
  await evaluate();
} else await withHindsight(evaluate);
