import { startTestHindsight } from './hindsight-server';

/** The global set-up of both test runners: one real Hindsight for the whole run, wherever it can be installed. */
export default async function setUp() {
  const hindsight = await startTestHindsight();
  if (hindsight)
    Object.assign(process.env, { HINDSIGHT_URL: hindsight.url, HINDSIGHT_API_KEY: hindsight.apiKey ?? '' });
  return async () => hindsight?.stop();
}
