import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBank } from '../memory/hindsight/bank';
import type { Address } from '../memory/hindsight/caller';
import { checkServer, YARDSTICK_BANK } from '../memory/hindsight/check-server';
import type { MemoryStatus } from '../memory/hindsight/status';
import { keepOwnServer } from '../memory/server/own-server';
import { placesIn } from '../memory/server/state';

export interface TestHindsight {
  url: string;
  apiKey: string;
  stop(): Promise<void>;
}

/** Tests and evaluations share one copy of the programs, so that they are installed once. */
export const sharedHome = (env = process.env): string =>
  env.CLAIMSHIELD_HINDSIGHT_HOME || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'claimshield', 'hindsight');

/**
 * A real Hindsight for tests and evaluations: the one at `HINDSIGHT_URL`, or else a new one with an empty database.
 * Where none can be had this says so loudly and gives `null`, except in CI, where it throws.
 */
export async function startTestHindsight(env = process.env): Promise<TestHindsight | null> {
  if (env.HINDSIGHT_URL) return { url: env.HINDSIGHT_URL, apiKey: env.HINDSIGHT_API_KEY ?? '', stop: async () => {} };

  const dataFolder = mkdtempSync(join(tmpdir(), 'claimshield-hindsight-'));
  const places = placesIn(dataFolder, { CLAIMSHIELD_HINDSIGHT_HOME: sharedHome(env) });
  const stopping = new AbortController();
  let stopped: Promise<void>;
  let said = '';
  const result = await new Promise<Address | MemoryStatus>((resolve) => {
    stopped = keepOwnServer(places, env, stopping.signal, {
      at: resolve,
      away(status) {
        if (status.state === 'down') resolve(status);
        else if (status.detail !== said) console.error(status.detail);
        said = status.detail;
      },
    });
  });
  async function stop() {
    stopping.abort();
    await stopped;
    rmSync(dataFolder, { recursive: true, force: true });
  }
  if ('url' in result) {
    // Tests that start together would otherwise race to create this bank.
    await checkServer(openBank(result, YARDSTICK_BANK, stopping.signal));
    return { url: result.url, apiKey: result.apiKey ?? '', stop };
  }

  await stop();
  const why = `${result.detail} ${result.cure}`;
  if (env.CI) throw new Error(`Hindsight is never skipped in CI. ${why}`);
  console.error(`\n*** SKIPPING EVERYTHING THAT NEEDS HINDSIGHT ***\n${why}\n`);
  return null;
}
