// Scores `read --live` on labelled sets of pages: npx tsx eval/live/run.ts [--only NAME] eval/cases/live/*/
import { parseArgs } from 'node:util';
import { describeLiveScore, scoreSet } from './score-set';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
for (const folder of positionals) console.log(`${folder}\n${describeLiveScore(await scoreSet(folder, values.only))}`);
