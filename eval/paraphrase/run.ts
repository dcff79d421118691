// Usage: npx tsx eval/paraphrase/run.ts FOLDER...   (each with history.jsonl and cases.jsonl)
import { startTestHindsight } from '../../backend/memory/test-server';
import { scoreParaphrases } from './score';

const hindsight = await startTestHindsight();
const systems = {
  ...(hindsight && { Hindsight: { HINDSIGHT_URL: hindsight.url, HINDSIGHT_API_KEY: hindsight.apiKey } }),
  'ledger alone': {},
};

try {
  for (const set of process.argv.slice(2))
    for (const argumentsOnly of [false, true])
      for (const [name, env] of Object.entries(systems)) {
        const { cases, first, misses } = await scoreParaphrases(set, { env, argumentsOnly });
        const found = cases - misses.length;
        console.log(
          `${set}, ${name}${argumentsOnly ? ', arguments only' : ''}: ${found} of ${cases} in the top three ` +
            `(${((100 * found) / cases).toFixed(1)}%), ${first} first. Missed: ${misses.join(' ') || 'none'}`,
        );
      }
} finally {
  await hindsight?.stop();
}
