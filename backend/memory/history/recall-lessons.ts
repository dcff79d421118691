import type { LessonsRecalled } from '@shared/api/history';
import { groundSentences } from '@shared/appeals/answers/payers-points';
import { nearestLessons } from '@shared/appeals/lessons/nearest-lessons';
import type { Claim } from '@shared/claims/claim';
import type { Pattern } from '@shared/claims/outcome';
import { inForceFor } from '@shared/history/bulletin';
import { denialOf } from '@shared/history/lesson';
import { stepsOf } from '@shared/history/steps';
import { supersededBy } from '@shared/history/tactics';
import type { Day } from '@shared/text/dates';
import type { Reason } from '@shared/vocabulary/reasons';
import type { Match } from '../hindsight/bank';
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

/** How many of the payer's latest appeals the ledger compares: for each ground, and for any. */
const LATEST_APPEALS = 50;
const MATCHES_A_SENTENCE = 50;
/** A letter gives its ground before its small print. */
const DENIAL_SENTENCES = 4;

/** Sentence by sentence, so that a letter's courtesies do not dilute its ground. `null` without Hindsight. */
async function matchesOf({ ledger, memory }: Stores, desk: string, { payer }: Denial, sentences: string[]) {
  const among = { tags: [ledgerTag(ledger), TAG.payer(payer)], anyOf: textsFor(desk), except: [TAG.decision] };
  const queries = sentences.length > 0 ? sentences : [''];
  const found = await Promise.all(
    queries.map((query) => memory.search({ ...among, query, limit: MATCHES_A_SENTENCE })),
  );
  return found.every((matches) => matches !== null) ? found.flat() : null;
}

/** The ledger's latest appeals to this payer, and those that Hindsight finds near in meaning, however old. */
async function appealsFor({ ledger }: Stores, desk: string, { payer, reasons, on }: Denial, matches: Match[]) {
  const latest = outcomesAsOf(ledger.db, on)
    .selectAll()
    .where('payer', '=', payer)
    .where(readableBy(desk))
    .orderBy('decided_on', 'desc')
    .limit(LATEST_APPEALS);
  const found = new Map<string, { row: OutcomeRow; cosines: number[] }>();
  for (const query of [latest, ...reasons.map((reason) => latest.where('reason', '=', reason))])
    for (const row of await query.execute()) found.set(memoryIdOf(row), { row, cosines: [] });
  for (const one of await rowsBehind(ledger, desk, matches, on)) found.set(memoryIdOf(one.row), one);
  return [...found.values()];
}

/** What this payer's decided appeals teach about a denial, whatever their diagnosis, as things stood on its day. */
export async function recallLessons(stores: Stores, desk: string, denial: Denial): Promise<LessonsRecalled> {
  const { readLesson, isSmallPrint } = await lessonReader(stores.ledger.db, desk, denial.on);
  const sentences = groundSentences(denial.denialText)
    .flatMap(stepsOf)
    .filter((sentence) => !isSmallPrint(sentence))
    .slice(0, DENIAL_SENTENCES);
  const matches = await matchesOf(stores, desk, denial, sentences);
  const bulletins = await listBulletins(stores.ledger, desk);
  const appeals = await appealsFor(stores, desk, denial, matches ?? []);
  const grounds = [...new Set(appeals.map(({ row }) => row.reason))];
  const inForce = new Map(grounds.map((reason) => [reason, inForceFor(bulletins, { ...denial, reason }, denial.on)]));
  const candidates = appeals.flatMap(({ row, cosines }) => {
    if (supersededBy(seenBy(desk, row, false), inForce.get(row.reason) ?? [])) return [];
    const read = readLesson(row);
    return read.lesson.steps.length + read.lesson.papers.length > 0 ? { ...read, cosines } : [];
  });
  return { memory: matches ? 'hindsight' : 'ledger', lessons: nearestLessons(candidates, sentences, denial.reasons) };
}

export async function lessonsForClaim(stores: Stores, desk: string, claim: Claim, on: Day): Promise<LessonsRecalled> {
  const { payer } = claim;
  return payer ? recallLessons(stores, desk, { ...denialOf(claim), payer, on }) : { memory: 'ledger', lessons: [] };
}
