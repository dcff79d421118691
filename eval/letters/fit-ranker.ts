import { disputeOf } from '@shared/appeals/compose-draft';
import type { DraftRequest } from '@shared/appeals/letter/draft';
import { chanceOf, type Ranker } from '@shared/appeals/passages/ranker';
import { type Signs, signsOf } from '@shared/appeals/passages/signs';
import { dot, type Encoder } from '@shared/meaning/encoder';
import { pack } from '@shared/meaning/packed-numbers';
import { type Facts, hasAny } from './facts';

type Four = [Float32Array, Float32Array, Float32Array, Float32Array];

/** One passage, as seen from one point. */
interface View {
  signs: Signs;
  sorts: string[];
}

/** A label. With several views, it is true of whichever point the passage answers best. */
export interface Example {
  dispute: string;
  views: View[];
  vector: Float32Array;
  target: number;
  weight: number;
}

/** The larger these are, the less any one dispute is learnt by heart. */
const RIDGE = { sign: 1.3, any: 0.25, sort: 0.7 };
/** The chance that each label stands for, and how much it counts. */
const LABELS = { decides: [1, 1.5], helps: [0.6, 1], idle: [0, 1], harms: [0, 4] } as const;
const ROUNDS = 40;
/** A sign that fewer disputes have could only be learnt by heart. */
const MIN_DISPUTES = 3;
const STEP = 0.15;
const LEAST_WEIGHT = 0.04;

export async function examplesOf(dispute: string, request: DraftRequest, facts: Facts, encoder: Encoder) {
  const { prepared, search } = disputeOf(request, encoder);
  const seen: Signs[][] = [];
  for (const { candidates, asked } of prepared) seen.push(await signsOf(candidates, asked, search));
  const examples: Example[] = [];
  for (const passage of search.passages) {
    const views = prepared.flatMap(({ candidates, asked: { sorts } }, at) => {
      const signs = seen[at]?.[candidates.indexOf(passage)];
      return signs ? { signs, sorts, point: at + 1 } : [];
    });
    const vector = await search.vectorOf(passage);
    const add = (own: View[], [target, weight]: readonly [number, number]) =>
      own.length > 0 && examples.push({ dispute, views: own, vector, target, weight });
    const decided = facts.decides.filter(({ words }) => hasAny(passage.quote, words));
    const isOwn = ({ point }: { point: number }) => decided.some((fact) => (fact.point ?? point) === point);
    if (decided.length > 0) {
      add(views.filter(isOwn), LABELS.decides);
      add(
        views.filter((view) => !isOwn(view)),
        LABELS.idle,
      );
    } else if (hasAny(passage.quote, facts.helps)) add(views, LABELS.helps);
    else add(views, hasAny(passage.quote, facts.harms) ? LABELS.harms : LABELS.idle);
  }
  return examples;
}

/** The same labels, as a desk without the encoder sees them. */
export const withoutMeaning = (examples: Example[]): Example[] =>
  examples.map(({ views, ...example }) => ({
    ...example,
    vector: new Float32Array(),
    views: views.map(({ signs, sorts }) => ({
      sorts,
      signs: Object.fromEntries(Object.entries(signs).filter(([name]) => !name.startsWith('like '))),
    })),
  }));

function addTo(sum: Float32Array, times: number, vector: Float32Array): Float32Array {
  for (let at = 0; at < vector.length; at++) sum[at] = (sum[at] as number) + times * (vector[at] as number);
  return sum;
}

function commonSigns(examples: Example[]): string[] {
  const disputes = new Map<string, Set<string>>();
  for (const { dispute, views } of examples)
    for (const { signs } of views)
      for (const name in signs) disputes.set(name, (disputes.get(name) ?? new Set<string>()).add(dispute));
  return [...disputes].flatMap(([name, own]) => (own.size >= MIN_DISPUTES ? name : [])).sort();
}

/** Logistic regression with a ridge, by Adam's steps over all the examples at once. */
export function fitRanker(examples: Example[]): Ranker {
  const names = commonSigns(examples);
  const places = new Map(names.map((name, at) => [name, at]));
  const size = examples[0]?.vector.length ?? 0;
  const sorts = ['any', ...new Set(examples.flatMap(({ views }) => views.flatMap((view) => view.sorts)))];
  const [weights, slopes, mean, spread] = [0, 0, 0, 0].map(
    () => new Float32Array(names.length + sorts.length * size),
  ) as Four;
  const partOf = (all: Float32Array, sort: string) =>
    all.subarray(names.length + sorts.indexOf(sort) * size).subarray(0, size);

  // Points of the same sorts share one direction, which is summed once a round.
  const groups = new Map<string, { sorts: string[]; direction: Float32Array; slope: Float32Array }>();
  const rows = examples.map((example) => ({
    example,
    views: example.views.map(({ signs, sorts: own }) => {
      const known = Object.keys(signs).filter((name) => places.has(name));
      const group = groups.get(`${own}`) ?? {
        sorts: ['any', ...own],
        direction: new Float32Array(size),
        slope: new Float32Array(size),
      };
      groups.set(`${own}`, group);
      return {
        group,
        at: known.map((name) => places.get(name) as number),
        values: known.map((name) => signs[name] as number),
      };
    }),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    slopes.set(
      weights.map(
        (weight, at) => weight * RIDGE[at < names.length ? 'sign' : at < names.length + size ? 'any' : 'sort'],
      ),
    );
    for (const group of groups.values())
      group.sorts.reduce((sum, sort) => addTo(sum, 1, partOf(weights, sort)), group.direction.fill(0));
    for (const { example, views } of rows) {
      const odds = views.map(({ at, values, group }) => {
        let sum = dot(example.vector, group.direction);
        for (let to = 0; to < at.length; to++) sum += (values[to] as number) * (weights[at[to] as number] as number);
        return sum;
      });
      const { at, values, group } = views[odds.indexOf(Math.max(...odds))] as (typeof views)[number];
      const error = example.weight * (chanceOf(Math.max(...odds)) - example.target);
      at.forEach((place, to) => {
        slopes[place] = (slopes[place] as number) + error * (values[to] as number);
      });
      addTo(group.slope, error, example.vector);
    }
    for (const group of groups.values()) {
      for (const sort of group.sorts) addTo(partOf(slopes, sort), 1, group.slope);
      group.slope.fill(0);
    }
    mean.set(slopes.map((slope, at) => 0.8 * (mean[at] as number) + 0.2 * slope));
    spread.set(slopes.map((slope, at) => 0.9 * (spread[at] as number) + 0.1 * slope ** 2));
    addTo(
      weights,
      -STEP * (1 - round / ROUNDS),
      mean.map((slope, at) => slope / (Math.sqrt(spread[at] as number) + 1e-6)),
    );
  }
  const kept = names.map((name, at) => [name, Number(weights[at]?.toFixed(2))] as const);
  return {
    weights: Object.fromEntries(kept.filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT)),
    directions: Object.fromEntries((size > 0 ? sorts : []).map((sort) => [sort, pack(partOf(weights, sort))])),
  };
}
