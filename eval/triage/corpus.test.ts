import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpus, withoutOlder } from '../known-misses';
import { generatorAt, replaySeeds } from './replay-seeds';

const { sets, folderOf, knownMisses } = corpus('triage');

const band = ({ withMemory }) => withMemory.band;
const named = (claims, miss) => claims.map(({ line }) => `${line.claimNumber} ${miss}`);

test.each(withoutOlder(sets))('the claims misplaced in seed 1 of %s are exactly the known ones', async (set) => {
  const generate = generatorAt(join(folderOf(set), 'generate.mjs'));
  const { fraud, genuine, rings } = await replaySeeds(generate, [1]);
  const ofKnownRings = rings.flatMap(({ after }) => after);
  expect(ofKnownRings).not.toEqual([]);
  const misses = [
    ...named(
      fraud.filter((claim) => band(claim) === 'fast_track'),
      'fraud, fast-tracked',
    ),
    ...named(
      ofKnownRings.filter((claim) => band(claim) !== 'refer'),
      'of a confirmed ring, not referred',
    ),
    ...named(
      genuine.filter((claim) => band(claim) === 'refer'),
      'genuine, referred',
    ),
  ];
  expect(misses.sort()).toEqual(knownMisses(set));
});
