import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreAsk } from './score';
import { scoreQuestions } from './score-questions';

const FOLDER = join(import.meta.dirname, '../cases/ask');
const setsOf = (kind) => readdirSync(FOLDER).filter((file) => file.startsWith(kind));

test.each(setsOf('set'))('every request of %s is understood', async (file) => {
  expect((await scoreAsk(join(FOLDER, file))).misses).toEqual([]);
});

test('every question is answered as its label is, or declined if it cannot be', async () => {
  const results = await scoreQuestions(
    setsOf('questions').map((file) => join(FOLDER, file)),
    600,
  );
  expect(results.filter(({ answerable, verdict }) => verdict !== (answerable ? 'right' : 'declined'))).toEqual([]);
}, 60_000);
