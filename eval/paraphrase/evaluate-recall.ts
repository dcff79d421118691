import { basename } from 'node:path';
import { scoreParaphrases } from './score';

/** Prints how often the right precedent is found for a reworded denial, with Hindsight and by the ledger alone. */
export async function evaluateRecall(set: string, { argumentsOnly = false } = {}): Promise<void> {
  const { HINDSIGHT_URL, HINDSIGHT_API_KEY } = process.env;
  const systems = { ...(HINDSIGHT_URL && { Hindsight: { HINDSIGHT_URL, HINDSIGHT_API_KEY } }), 'Ledger alone': {} };
  console.log(`\nRecall of reworded denials (${basename(set)}${argumentsOnly ? ', past arguments only' : ''})`);
  for (const [name, env] of Object.entries(systems)) {
    const { cases, first, misses } = await scoreParaphrases(set, { env, argumentsOnly });
    const found = cases - misses.length;
    console.log(
      `  ${name}: ${found} of ${cases} in the top three (${((100 * found) / cases).toFixed(1)}%), ${first} first. ` +
        `Missed: ${misses.join(' ') || 'none'}`,
    );
  }
}
