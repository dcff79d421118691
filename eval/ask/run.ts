// Usage: npx tsx eval/ask/run.ts FILE...
import { scoreAsk } from './score';

for (const file of process.argv.slice(2)) {
  const { cases, misses, wrongChanges } = await scoreAsk(file);
  for (const { text, label, got } of misses)
    console.log(text, '\n  wanted', JSON.stringify(label), '\n  got   ', JSON.stringify(got));
  console.log(`${file}: ${cases - misses.length} of ${cases} right, ${wrongChanges} wrong changes proposed`);
}
