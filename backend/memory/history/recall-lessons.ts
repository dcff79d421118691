import type { LessonsRecalled } from '@shared/api/history';
import { tellingWordsIn } from '@shared/appeals/arguing/telling-words';
import type { Claim } from '@shared/claims/claim';
import { hasWon, type Pattern } from '@shared/claims/outcome';
import { inForceFor } from '@shared/history/bulletin';
import { denialOf, type Lesson, stepsOf } from '@shared/history/lesson';
import { supersededBy } from '@shared/history/tactics';
import { redact } from '@shared/privacy/redact';
import type { Day } from '@shared/text/dates';
import { comparerOf, likenessTo } from '@shared/text/likeness';
import type { Reason } from '@shared/vocabulary/reasons';
import { ledgerTag } from '../outbox/documents';
import { memoryIdOf, TAG } from '../outbox/outcome-documents';
import { listBulletins } from '../records/bulletins';
import { type OutcomeRow, outcomesAsOf } from '../records/outcome-rows';
import { readableBy, seenBy } from '../records/seen-by';
import type { Stores } from '../stores';
import { lessonReader } from './lesson-reader';
import { rowsBehind, textsFor } from './similar-wins';

interface Denial extends Omit<Pattern, 'reason'> {
  reasons: Reason[];
  denialText: string;
  on: Day;
}

interface Near {
  lesson: Lesson;
  words: Set<string>;
  /** About 1 for the same point in other words, and 0 for another point. */
  nearness: number;
}

/** How many of the payer's latest appeals the ledger compares: for each ground, and for any. */
const RECENT = 50;
const MATCHES = 100;
/** Of wins, of losses and of retired lessons, for one ground. Each costs the draft a few sentences to encode. */
const MOST = 12;
const SAME_POINT = { words: 0.25, cosine: 0.6 };
const OTHER_POINT_COSINE = 0.2;
/** Where the ground does not say that the point is the same, the wording must. */
const MIN_NEARNESS = 0.3;
const SHARE_OF_NEAREST = 0.6;
/** How many of the nearest appeals speak for a ground, and how like them another must be to go with them. */
const SPEAKING = 3;
const MIN_KINSHIP = 0.03;
/** A letter gives its ground before its small print. */
const DENIAL_SENTENCES = 6;

/** The ledger's latest appeals to this payer, and those that Hindsight finds near in meaning, however old. */
async function candidatesFor({ ledger, memory }: Stores, desk: string, { payer, reasons, denialText, on }: Denial) {
  const tags = [ledgerTag(ledger), TAG.payer(payer)];
  const search = { query: redact(denialText), tags, anyOf: textsFor(desk), except: [TAG.decision], limit: MATCHES };
  const matches = await memory.search(search);
  const latest = outcomesAsOf(ledger.db, on)
    .selectAll()
    .where('payer', '=', payer)
    .where(readableBy(desk))
    .orderBy('decided_on', 'desc')
    .limit(RECENT);
  const found = new Map<string, { row: OutcomeRow; cosines: number[] }>();
  for (const query of [latest, ...reasons.map((reason) => latest.where('reason', '=', reason))])
    for (const row of await query.execute()) found.set(memoryIdOf(row), { row, cosines: [] });
  for (const one of await rowsBehind(ledger, desk, matches ?? [], on)) found.set(memoryIdOf(one.row), one);
  return { found: [...found.values()], isByMeaning: matches !== null };
}

const nearnessOf = (words: number, cosines: number[]): number =>
  Math.max(
    words / SAME_POINT.words,
    ...cosines.map((cosine) => (cosine - OTHER_POINT_COSINE) / (SAME_POINT.cosine - OTHER_POINT_COSINE)),
  );

/** "Other" holds many points. The nearest appeals bring those that argued as they did, however the payer worded it. */
function onOnePoint(nearestFirst: Near[]): Near[] {
  const least = (nearestFirst[0]?.nearness ?? 0) * SHARE_OF_NEAREST;
  const near = nearestFirst.filter(({ nearness }) => nearness >= least);
  const theirWords = new Set(near.slice(0, SPEAKING).flatMap(({ words }) => [...words]));
  const kinship = likenessTo(
    theirWords,
    nearestFirst.map(({ words }) => words),
  );
  return nearestFirst.filter((one, at) => near.includes(one) || (kinship[at] ?? 0) >= MIN_KINSHIP);
}

/**
 * The appeals on each ground that the denial names, and on the ground of those nearest to it. A reader may have named
 * the ground wrongly, and "other" names none.
 */
function onThePoint(nearestFirst: Near[], reasons: Reason[]): Near[][] {
  const grounds = [...new Set(nearestFirst.map(({ lesson }) => lesson.reason))].map((reason) => {
    const all = nearestFirst.filter(({ lesson }) => lesson.reason === reason);
    return { reason, all, votes: all.slice(0, SPEAKING).reduce((sum, { nearness }) => sum + nearness ** 2, 0) };
  });
  const least = Math.max(...grounds.map(({ votes }) => votes)) * SHARE_OF_NEAREST;
  return grounds
    .sort((a, b) => b.votes - a.votes)
    .flatMap(({ reason, all, votes }) => {
      const isNear = votes >= least && (all[0]?.nearness ?? 0) >= MIN_NEARNESS;
      if (reason === 'other') return isNear ? [onOnePoint(all)] : [];
      return isNear || reasons.includes(reason) ? [all] : [];
    });
}

/** What this payer's decided appeals teach about a denial, whatever their diagnosis, as things stood on its day. */
export async function recallLessons(stores: Stores, desk: string, denial: Denial): Promise<LessonsRecalled> {
  const { found, isByMeaning } = await candidatesFor(stores, desk, denial);
  const bulletins = await listBulletins(stores.ledger, desk);
  const readLesson = await lessonReader(stores.ledger.db, desk, denial.on);
  const current = found.flatMap(({ row, cosines }) => {
    const inForce = inForceFor(bulletins, { ...denial, reason: row.reason }, denial.on);
    if (supersededBy(seenBy(desk, row, false), inForce)) return [];
    const read = readLesson(row);
    return read.lesson.steps.length + read.lesson.papers.length > 0 ? { ...read, cosines } : [];
  });
  // Sentence by sentence, so that a letter's courtesies do not dilute its ground.
  const said = stepsOf(denial.denialText).slice(0, DENIAL_SENTENCES).map(tellingWordsIn);
  const comparers = [current.map(({ words }) => words), current.map(({ pointWords }) => pointWords)].map(comparerOf);
  const overlaps = comparers.flatMap((compare) => said.map(compare));
  const nearestFirst = current
    .map((one, at) => ({
      ...one,
      nearness: nearnessOf(Math.max(0, ...overlaps.map((row) => row[at] ?? 0)), one.cosines),
    }))
    .sort((a, b) => b.nearness - a.nearness || b.lesson.decidedOn.localeCompare(a.lesson.decidedOn));
  const sortOf = (lesson: Lesson) => (lesson.state === 'retired' ? 'retired' : hasWon(lesson) ? 'won' : 'lost');
  const lessons = onThePoint(nearestFirst, denial.reasons).flatMap((ofGround) =>
    ['won', 'lost', 'retired'].flatMap((sort) =>
      ofGround.flatMap(({ lesson }) => (sortOf(lesson) === sort ? lesson : [])).slice(0, MOST),
    ),
  );
  return { memory: isByMeaning ? 'hindsight' : 'ledger', lessons };
}

export async function lessonsForClaim(stores: Stores, desk: string, claim: Claim, on: Day): Promise<LessonsRecalled> {
  const { payer } = claim;
  return payer ? recallLessons(stores, desk, { ...denialOf(claim), payer, on }) : { memory: 'ledger', lessons: [] };
}
