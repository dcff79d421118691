// Scores lines of {"text","reason"}: npx tsx eval/grounds/run.ts eval/cases/grounds/*.jsonl
import { openEncoder } from '../../backend/memory/encoder/open-encoder';
import { type Answer, readWordings, scoreWordings } from './score';

function describe(answers: Answer[]): string {
  const wrong = answers.filter(({ isRight }) => !isRight);
  const right = answers.length - wrong.length;
  const share = ((100 * right) / answers.length).toFixed(1);
  return `${right} of ${answers.length} right (${share}%), ${wrong.filter(({ isSure }) => isSure).length} wrong and sure`;
}

const encoder = await openEncoder();
for (const file of process.argv.slice(2)) {
  const wordings = readWordings(file);
  const answers = await scoreWordings(wordings, encoder);
  console.log(`${file}\n  vocabulary alone: ${describe(await scoreWordings(wordings))}`);
  console.log(`  with the encoder: ${describe(answers)}`);
  for (const { text, reason, got, isSure } of answers.filter(({ isRight }) => !isRight)) {
    console.log(`    ${reason}, read as ${got.join(' and ') || 'nothing'}${isSure ? ' (sure)' : ''}: ${text}`);
  }
}
