// Scores `follow` on labelled lives: npx tsx eval/follow/run.ts eval/cases/follow/*/
import { scoreSet } from './score';

for (const folder of process.argv.slice(2)) {
  const { fields, misses, falseRecoveries, wrongJoins } = await scoreSet(folder);
  for (const { at, want, got } of misses) console.log(`  ${at}: ${JSON.stringify(got)}, not ${JSON.stringify(want)}`);
  const right = (100 * (1 - misses.length / fields)).toFixed(1);
  const unknown = misses.filter(({ got }) => got === null || got === undefined).length;
  console.log(
    `${folder}: ${right}% of ${fields} fields right, ${unknown} unknown, ${misses.length - unknown} wrong; ` +
      `${falseRecoveries} false recoveries; ${wrongJoins} steps split or merged wrongly`,
  );
}
