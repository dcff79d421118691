import { readdir } from 'node:fs/promises';
import { headlines } from '@shared/triage/results';
import { denialHeadlines, tallyPackets } from '../../backend/triage/denial-results';
import { replayDenialHistory } from '../../backend/triage/replay-denials';
import { generateClaims } from './generate-claims';
import { generateHistory } from './generate-history';
import { type Generate, replaySeeds } from './replay-seeds';

const CASES = new URL('../cases/triage/', import.meta.url);
const WIDTHS = [64, 24];
/** Enough to see the figures in about a minute. The published ones are over ten. */
const QUICK_SEEDS = 2;

function printTable(title: string, rows: string[][]) {
  console.log();
  for (const cells of [[title, 'With memory', 'Without'], ...rows])
    console.log(cells.map((cell, at) => cell.padEnd(WIDTHS[at] ?? 0)).join(''));
}

/** Both replays, on synthetic data from seeded generators and on the ledger alone. */
export async function evaluateTriage(seedCount = QUICK_SEEDS): Promise<void> {
  const seeds = Array.from({ length: seedCount }, (_, at) => at + 1);
  console.log(`\nReplays of nine synthetic months, seeds 1 to ${seedCount}. The scorer was tuned on these generators;`);
  console.log('its first-run scores are in docs/evaluation/triage.md.');
  const generators = new Map<string, Generate>([['own generator', generateClaims]]);
  for (const set of (await readdir(CASES)).sort())
    generators.set(set, (await import(new URL(`${set}/generate.mjs`, CASES).href)).generate);
  for (const [name, generate] of generators)
    printTable(`Fraud triage, ${name}`, headlines(await replaySeeds(generate, seeds)));

  const packets = seeds.flatMap((seed) => replayDenialHistory(generateHistory(seed)).packets);
  printTable('Denials, own generator', denialHeadlines(tallyPackets(packets)));
}
