// Usage: npx tsx eval/guard/score-forms.ts [--bare] FOLDER [FORM_ID...]
import { parseArgs } from 'node:util';
import { scoreForms } from './score';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { bare: { type: 'boolean' } } });
const [folder = '.', ...only] = positionals;
const counts: Record<string, number> = {};
for await (const { name, result, note } of scoreForms(folder, { only, bare: values.bare })) {
  counts[result] = (counts[result] ?? 0) + 1;
  console.log(`${result.padEnd(12)}${name}  ${result === 'right' ? '' : note}`);
}
console.log(JSON.stringify(counts));
