// Scores `read` on labelled folders: npx tsx eval/read/run.ts eval/cases/read/*/
import { describeScore, scoreFolder } from './score';

for (const folder of process.argv.slice(2)) console.log(`${folder}\n${describeScore(await scoreFolder(folder))}`);
