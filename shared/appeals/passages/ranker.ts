import { dot } from '../../meaning/encoder';
import { unpack } from '../../meaning/packed-numbers';
import type { Asked } from './asked';
import type { Passage } from './passage';
import type { Search } from './search';
import { type Signs, signsOf } from './signs';

/** A logistic model of whether a passage decides a point. `eval/letters/fit.ts` fits it. */
export interface Ranker {
  weights: Record<string, number>;
  /** For any point and for each sort of point, the way in which the encoder's vectors of its evidence lie, packed. */
  directions: Record<string, string>;
}

/** One for a desk with the encoder, and one for a desk without. */
export type Rankers = Record<'meaning' | 'words', Ranker>;

export interface Ranked {
  passage: Passage;
  /** That it decides the point. */
  chance: number;
}

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));

const weighed = (signs: Signs, { weights }: Ranker): number =>
  Object.entries(signs).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);

/** Every passage with its chance, in the order given. */
export async function rank(among: Passage[], asked: Asked, search: Search, rankers: Rankers): Promise<Ranked[]> {
  const ranker = search.encoder ? rankers.meaning : rankers.words;
  const directions = ['any', ...asked.sorts].flatMap((sort) => ranker.directions[sort] ?? []).map(unpack);
  const signs = await signsOf(among, asked, search);
  const ranked: Ranked[] = [];
  for (const [at, passage] of among.entries()) {
    const vector = await search.vectorOf(passage);
    const lie = directions.reduce((sum, direction) => sum + dot(vector, direction), 0);
    ranked.push({ passage, chance: chanceOf(weighed(signs[at] ?? {}, ranker) + lie) });
  }
  return ranked;
}
