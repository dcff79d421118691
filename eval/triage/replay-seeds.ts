import { execFileSync } from 'node:child_process';
import { claimLine } from '@shared/triage/claim-line';
import { type Replayed, type Results, resultsOf } from '@shared/triage/results';
import { replayClaims } from '../../backend/triage/replay';

export type Generate = (seed: number) => unknown[];

const MAX_OUTPUT_BYTES = 100_000_000;

/** A generator is a script that prints the JSON Lines of the seed that it is given. */
export const generatorAt =
  (file: string): Generate =>
  (seed) =>
    execFileSync(process.execPath, [file, `${seed}`], { encoding: 'utf8', stdio: 'pipe', maxBuffer: MAX_OUTPUT_BYTES })
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

/** Replays each seed on the ledger alone, as the command does, and pools the results. */
export async function replaySeeds(generate: Generate, seeds: number[]): Promise<Results> {
  const pooled: Replayed[] = [];
  for (const seed of seeds) {
    const lines = generate(seed)
      .map((line) => claimLine.parse(line))
      .map((line) => ({ ...line, ring: line.ring && `${line.ring} (seed ${seed})` }));
    pooled.push(...(await replayClaims(lines, { dataFolder: '.', mode: 'off' })).replayed);
  }
  return resultsOf(pooled);
}
