import { expect, test } from 'vitest';
import { stopHindsight } from './stop-hindsight';

const { HINDSIGHT_URL: url, HINDSIGHT_API_KEY: apiKey } = process.env;

test.skipIf(!url)('the desk works through an outage of Hindsight, whose bank then matches the ledger', async () => {
  const result = await stopHindsight(40, { url, apiKey });
  expect(result).toEqual({ recalled: 40, waited: 40, ledger: 40, hindsight: 40, differences: 0 });
});
