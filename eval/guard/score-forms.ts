// Usage: npx tsx eval/guard/score-forms.ts FOLDER [FORM_ID...]
import type { Result } from './run-forms';
import { scoreForms } from './score';

const [folder = '.', ...only] = process.argv.slice(2);
const trials = await scoreForms(folder, only);
const counts: Record<Result, number> = {
  right: 0,
  early: 0,
  leak: 0,
  'false block': 0,
  held: 0,
  twice: 0,
  undriven: 0,
};
for (const { name, result, note } of trials) {
  counts[result]++;
  if (result !== 'right') console.log(`${result.padEnd(12)}${name}  ${note}`);
}
console.log(`${trials.length} trials:`, JSON.stringify(counts));
