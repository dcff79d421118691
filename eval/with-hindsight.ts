import { startTestHindsight } from '../backend/testing/hindsight-server';

/** Runs an evaluation with `HINDSIGHT_URL` naming a real server: the one already named, or a new one if it can be had. */
export async function withHindsight(evaluate: () => Promise<void>): Promise<void> {
  const hindsight = await startTestHindsight();
  if (hindsight) Object.assign(process.env, { HINDSIGHT_URL: hindsight.url, HINDSIGHT_API_KEY: hindsight.apiKey });
  await evaluate().finally(() => hindsight?.stop());
}
