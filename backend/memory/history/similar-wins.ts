import type { SimilarWins } from '@shared/api/history';
import { hasWon, type Pattern } from '@shared/claims/outcome';
import { redact } from '@shared/privacy/redact';
import type { Day } from '@shared/text/dates';
import type { Match } from '../hindsight/bank';
import { ledgerTag, partIn, recordIdIn } from '../outbox/documents';
import { claimKeyIn, describeDenial, LESSON_PART, memoryIdOf, RELEASED_PART, TAG } from '../outbox/outcome-documents';
import { type OutcomeRow, outcomesAsOf } from '../records/outcome-rows';
import type { Records } from '../records/recall';
import { readableBy, seenBy } from '../records/seen-by';
import type { Stores } from '../stores';
import { type Candidate, rankWins } from './rank-wins';

/** As many as Hindsight looks at on its lowest budget. */
const MATCHES = 100;
/** Half as many again, as the lessons among them are filtered out afterwards. */
const MATCHES_WITH_LESSONS = 150;
/** How many of the latest wins the ledger compares by their words, for each way of being related. */
const RECENT_WINS = 150;

export const textsFor = (desk: string) => [TAG.owner(desk), TAG.released];

/**
 * The decisions behind Hindsight's matches, each with its documents' cosines. The ledger has the last word: a match is
 * dropped if it was not yet decided on the day, was since decided otherwise, is erased, or is no longer the desk's to read.
 */
export async function rowsBehind({ db }: Records, desk: string, matches: Match[], on: Day) {
  if (matches.length === 0) return [];
  const keys = matches.map(({ id }) => claimKeyIn(recordIdIn(id)));
  const rows = await outcomesAsOf(db, on).selectAll().where('claim_key', 'in', keys).where(readableBy(desk)).execute();
  return rows.flatMap((row) => {
    const [recordId, isOwn] = [memoryIdOf(row), row.owner === desk];
    const read = matches.filter(({ id }) => recordIdIn(id) === recordId && (partIn(id) === RELEASED_PART) !== isOwn);
    return read.length > 0 ? { row, cosines: read.map(({ score }) => score) } : [];
  });
}

const decisionsBehind = async (records: Records, desk: string, matches: Match[], on: Day): Promise<Candidate[]> =>
  (await rowsBehind(records, desk, matches, on)).map(({ row, cosines }) => ({
    outcome: seenBy(desk, row, records.synthetic),
    cosines,
  }));

async function relatedWins({ db, synthetic }: Records, desk: string, pattern: Pattern, on: Day): Promise<Candidate[]> {
  const { payer, reason, diagnosisGroup } = pattern;
  const wins = outcomesAsOf(db, on).selectAll().where('result', '!=', 'rejected').where(readableBy(desk));
  const recent = wins.orderBy('decided_on', 'desc');
  const related = [recent.where('reason', '=', reason), recent.where('payer', '=', payer), recent];
  if (diagnosisGroup) related.push(recent.where('diagnosis_group', '=', diagnosisGroup));
  const rows = new Map<string, OutcomeRow>();
  for (const query of related)
    for (const row of await query.limit(RECENT_WINS).execute()) rows.set(memoryIdOf(row), row);
  return [...rows.values()].map((row) => ({ outcome: seenBy(desk, row, synthetic), cosines: [] }));
}

/**
 * Wins outside the exact pattern that resemble a denial, most relevant first. From Hindsight a score is a cosine of
 * meaning. From the ledger it measures shared words only, and `memory` says which.
 */
export async function similarWins(
  { ledger, memory }: Stores,
  desk: string,
  denial: Pattern & { denialText: string; on: Day },
): Promise<SimilarWins> {
  const { payer, reason, diagnosisGroup, on } = denial;
  const query = redact(denial.denialText).trim() || describeDenial(denial);
  const near = await memory.search({
    query,
    tags: [ledgerTag(ledger), TAG.won],
    anyOf: textsFor(desk),
    except: [TAG.payer(payer), TAG.reason(reason), TAG.diagnosis(diagnosisGroup)],
    limit: MATCHES_WITH_LESSONS,
  });
  // A lesson repeats its appeal's words, and would count them twice.
  const matches = near?.filter(({ id }) => partIn(id) !== LESSON_PART);
  // A server that searches by a vector index may find nothing where there are wins.
  const found = matches?.length
    ? await decisionsBehind(ledger, desk, matches, on)
    : await relatedWins(ledger, desk, denial, on);
  const isExact = (win: Pattern) =>
    win.payer === payer && win.reason === reason && win.diagnosisGroup === diagnosisGroup;
  const candidates = found.filter(({ outcome }) => hasWon(outcome) && !outcome.isRetired && !isExact(outcome));
  return {
    memory: matches?.length ? 'hindsight' : 'ledger',
    wins: rankWins(denial, query, candidates).map(({ outcome, score }) => ({ outcome, score })),
  };
}

/**
 * The cosine between a draft and the past arguments nearest to it, for this payer and reason, by claim number;
 * `null` without Hindsight.
 */
export async function likenessOf(
  { ledger, memory }: Stores,
  desk: string,
  { payer, reason, draft, on }: Pattern & { draft: string; on: Day },
): Promise<Record<string, number> | null> {
  const tags = [ledgerTag(ledger), TAG.payer(payer), TAG.reason(reason), TAG.argued];
  const matches = await memory.search({ query: redact(draft), tags, anyOf: textsFor(desk), limit: MATCHES });
  if (!matches) return null;
  const decisions = await decisionsBehind(ledger, desk, matches, on);
  return Object.fromEntries(decisions.map(({ outcome, cosines }) => [outcome.claimNumber, Math.max(...cosines)]));
}
