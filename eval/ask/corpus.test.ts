import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoreAsk } from './score';

const FOLDER = join(import.meta.dirname, '../cases/ask');

test.each(readdirSync(FOLDER))('every request of %s is understood', async (file) => {
  expect((await scoreAsk(join(FOLDER, file))).misses).toEqual([]);
});
