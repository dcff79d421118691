import { join } from 'node:path';
import { historyLine } from '@shared/history/history-line';
import { headlines } from '@shared/triage/results';
import { denialHeadlines, tallyPackets } from '../../backend/desk/replay/denial-results';
import { replayDenialHistory } from '../../backend/desk/replay/replay-denials';
import { corpus } from '../known-misses';
import { ringCeilings, withFinalRules } from './ceilings';
import { generateClaims } from './generate-claims';
import { generateHistory } from './generate-history';
import { type Generate, generatorAt, replaySeeds } from './replay-seeds';

const WIDTHS = [68, 24];
/** Enough to see the figures in about a minute. The published ones are over ten. */
const QUICK_SEEDS = 2;

function printTable(title: string, rows: string[][]) {
  console.log();
  for (const cells of [[title, 'With memory', 'Without'], ...rows])
    console.log(cells.map((cell, at) => cell.padEnd(WIDTHS[at] ?? 0)).join(''));
}

async function evaluate(name: string, generate: Generate, seeds: number[]) {
  if (generate(1).some((line) => Object.hasOwn(line as object, 'intimatedOn'))) {
    const results = await replaySeeds(generate, seeds);
    return printTable(`Fraud triage, ${name}`, [...headlines(results), ...ringCeilings(results)]);
  }
  const replays = seeds.map((seed) => replayDenialHistory(generate(seed).map((line) => historyLine.parse(line))));
  const foreseen = denialHeadlines(tallyPackets(replays.flatMap(withFinalRules))).slice(0, 2);
  printTable(`Denials, ${name}`, [
    ...denialHeadlines(tallyPackets(replays.flatMap(({ packets }) => packets))),
    ...foreseen.map(([measure, figure = '']) => [`${measure}, with the final rules from the start`, figure]),
  ]);
}

/** Both replays, on the ledger alone: of the generators in `files`, or else of all that the project keeps. */
export async function evaluateTriage(seedCount = QUICK_SEEDS, files: string[] = []): Promise<void> {
  const seeds = Array.from({ length: seedCount }, (_, at) => at + 1);
  console.log(`\nReplays of synthetic claims, seeds 1 to ${seedCount}. First runs are in docs/evaluation/judging.md.`);
  for (const file of files) await evaluate(file, generatorAt(file), seeds);
  if (files.length > 0) return;
  for (const generate of [generateClaims, generateHistory]) await evaluate('own generator', generate, seeds);
  for (const { sets, folderOf } of [corpus('triage'), corpus('denials')])
    for (const set of sets) await evaluate(set, generatorAt(join(folderOf(set), 'generate.mjs')), seeds);
}
