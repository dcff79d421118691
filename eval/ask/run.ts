// Usage: npx tsx eval/ask/run.ts QUESTIONS.jsonl...
import { scoreQuestions } from './score-questions';

const CLAIMS = 3_000;

const results = await scoreQuestions(process.argv.slice(2), CLAIMS);
for (const { question, answerable, verdict, unused, understood, isEmpty, label } of results) {
  console.log(`${verdict}${answerable ? '' : ' (unanswerable)'}${isEmpty ? ' (no claims)' : ''}: ${question}`);
  console.log(`  ${understood.join(' · ')}${unused.length > 0 ? `; unused: ${unused.join(', ')}` : ''}`);
  if (answerable && (verdict !== 'right' || isEmpty)) console.log(`  wanted ${JSON.stringify(label)}`);
}
const count = (verdict: string) => results.filter((result) => result.verdict === verdict).length;
const answerable = results.filter((result) => result.answerable).length;
console.log(`${count('right')} of ${answerable} answered rightly, ${count('wrong')} of ${results.length} wrongly`);
