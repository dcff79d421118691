import { hasWon } from '../../claims/outcome';
import { groupBy } from '../../group-by';
import type { Lesson } from '../../history/lesson';
import { comparerOf, sharedCount } from '../../text/likeness';
import type { Reason } from '../../vocabulary/reasons';
import { tellingWordsIn } from '../arguing/telling-words';

export interface Candidate {
  lesson: Lesson;
  /** The telling words of the payer's point, and of that with the steps. */
  pointWords: Set<string>;
  words: Set<string>;
  /** Hindsight's, between the denial's sentences and this appeal's documents. */
  cosines: number[];
}

/** `nearness` is about 1 for the same point in other words, and 0 for another point. */
type Near = Candidate & { nearness: number };

/** Of wins, of losses and of retired lessons, for one ground. Each costs the draft a few sentences to encode. */
const MAX_OF_A_SORT = 12;
const SAME_POINT = { words: 0.25, cosine: 0.6 };
const OTHER_POINT_COSINE = 0.2;
/** A ground is scored by this many of its nearest appeals, and gains so much if the denial was read as that ground. */
const GROUND = { nearest: 3, ifNamed: 0.5 };
/** A ground that the denial does not name must be this near, and nearly the best. */
const UNNAMED = { nearness: 0.3, shareOfBest: 0.85 };
/** The mean share of words in common from which an appeal belongs with some others. */
const MIN_KINSHIP = 0.08;

const nearnessOf = (words: number, cosines: number[]): number =>
  Math.max(
    words / SAME_POINT.words,
    ...cosines.map((cosine) => (cosine - OTHER_POINT_COSINE) / (SAME_POINT.cosine - OTHER_POINT_COSINE)),
  );

const kinshipOf = ({ words }: Near, others: Near[]): number =>
  others.reduce(
    (sum, other) => sum + sharedCount(words, other.words) / Math.sqrt(words.size * other.words.size || 1),
    0,
  ) / others.length;

/** "Other" holds many points. The nearest appeals bring in those that argued as they did, and those bring in theirs. */
function arguedLikeNearest(nearestFirst: Near[]): Near[] {
  const least = (nearestFirst[0]?.nearness ?? 0) * UNNAMED.shareOfBest;
  const nearest = nearestFirst.filter(({ nearness }) => nearness >= least);
  const withKin = (some: Near[]) =>
    nearestFirst.filter((one) => nearest.includes(one) || kinshipOf(one, some) >= MIN_KINSHIP);
  return withKin(withKin(nearest));
}

/** A reader may have named the ground wrongly, and "other" names none, so the payer's wording has a say. */
function groundsNearDenial(nearestFirst: Near[], reasons: Reason[]): Near[][] {
  const grounds = [...groupBy(nearestFirst, ({ lesson }) => lesson.reason)].map(([reason, all]) => {
    const isNamed = reason !== 'other' && reasons.includes(reason);
    const nearness = Math.hypot(...all.slice(0, GROUND.nearest).map((one) => one.nearness));
    return { reason, all, isNamed, score: nearness + (isNamed ? GROUND.ifNamed : 0) };
  });
  const least = Math.max(...grounds.map(({ score }) => score)) * UNNAMED.shareOfBest;
  return grounds
    .filter(({ all, isNamed, score }) => isNamed || (score >= least && (all[0]?.nearness ?? 0) >= UNNAMED.nearness))
    .sort((a, b) => b.score - a.score)
    .map(({ reason, all }) => (reason === 'other' ? arguedLikeNearest(all) : all));
}

const sortOf = (lesson: Lesson) => (lesson.state === 'retired' ? 'retired' : hasWon(lesson) ? 'won' : 'lost');

/** Of one payer's lessons, those on the point of a denial's sentences: for each ground the wins, losses and retired. */
export function nearestLessons(candidates: Candidate[], sentences: string[], reasons: Reason[]): Lesson[] {
  const texts = [candidates.map(({ words }) => words), candidates.map(({ pointWords }) => pointWords)];
  const overlaps = texts.flatMap((words) => sentences.map(tellingWordsIn).map(comparerOf(words)));
  const nearestFirst = candidates
    .map((one, at) => ({
      ...one,
      nearness: nearnessOf(Math.max(0, ...overlaps.map((row) => row[at] ?? 0)), one.cosines),
    }))
    .sort((a, b) => b.nearness - a.nearness || b.lesson.decidedOn.localeCompare(a.lesson.decidedOn));
  return groundsNearDenial(nearestFirst, reasons).flatMap((ofGround) =>
    ['won', 'lost', 'retired'].flatMap((sort) =>
      ofGround.flatMap(({ lesson }) => (sortOf(lesson) === sort ? lesson : [])).slice(0, MAX_OF_A_SORT),
    ),
  );
}
