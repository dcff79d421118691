import { describe, expect, test } from 'vitest';
import { corpus } from '../known-misses';
import { scoreParaphrases } from './score';

const { sets, folderOf, knownMisses } = corpus('paraphrase');
const { HINDSIGHT_URL, HINDSIGHT_API_KEY } = process.env;

describe.each(sets)('the precedents not recalled in %s are exactly the known ones', (set) => {
  async function expectKnownMisses(system, env) {
    const { cases, misses } = await scoreParaphrases(folderOf(set), { env, argumentsOnly: false });
    expect(cases).toBeGreaterThan(0);
    expect(misses.sort()).toEqual(knownMisses(`${set} ${system}`));
  }

  test('by the ledger', () => expectKnownMisses('by the ledger', {}));

  test.skipIf(!HINDSIGHT_URL)('with Hindsight', { timeout: 180_000 }, () =>
    expectKnownMisses('with Hindsight', { HINDSIGHT_URL, HINDSIGHT_API_KEY }),
  );
});
