// npx tsx eval/grounds/run-taught.ts eval/cases/taught/*.jsonl
import { openEncoder } from '../../backend/memory/encoder/open-encoder';
import { scoreTaught } from './taught';

const encoder = await openEncoder();
for (const file of process.argv.slice(2)) {
  const { count, rightUntaught, missed, changed } = await scoreTaught(file, encoder);
  console.log(
    `${file}: ${count - missed.length} of ${count} paraphrases right, and ${rightUntaught} before any correction`,
  );
  console.log(`  missed: ${missed.join(' ') || 'none'}\n  unrelated ones changed: ${changed.join(' ') || 'none'}`);
}
