// Usage: npx tsx eval/registers/run-claims.ts FOLDER...
import { registersIn, scoreClaims } from './score-claims';

for (const folder of process.argv.slice(2)) {
  const counts = { right: 0, refused: 0, misread: 0 };
  for (const name of registersIn(folder)) {
    const { file, verdict, details } = await scoreClaims(folder, name);
    counts[verdict]++;
    console.log([`  ${file}: ${verdict}`, ...details].join('\n    '));
  }
  console.log(`${folder}: ${counts.right} right, ${counts.refused} refused, ${counts.misread} misread`);
}
