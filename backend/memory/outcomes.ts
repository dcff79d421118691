import type { SimilarWins } from '@shared/api/history';
import type { Pattern } from '@shared/history/outcome';
import { redact } from '@shared/privacy/redact';
import type { Day } from '@shared/text/dates';
import type { Db } from '../database/connect';
import { type OutcomeRow, outcomesAsOf, toOutcome } from '../history/outcome-rows';
import type { Match } from './bank';
import { ledgerTag, recordIdIn } from './documents';
import { claimKeyIn, describeDenial, memoryIdOf, TAG } from './outcome-documents';
import { type Candidate, rankWins } from './rank-wins';
import type { Stores } from './stores';

/** As many as Hindsight looks at on its lowest budget. */
const MATCHES = 100;
/** How many of the latest wins the ledger compares by their words, for each way of being related. */
const RECENT_WINS = 150;

/**
 * The decisions behind Hindsight's matches, each with its documents' cosines, best first. The ledger has the last word:
 * a match that was not yet decided on the day, was since decided otherwise, or is erased, is dropped.
 */
async function decisionsBehind(db: Db, matches: Match[], on: Day): Promise<Candidate[]> {
  const cosines = new Map<string, number[]>();
  for (const { id, score } of matches) cosines.set(recordIdIn(id), [...(cosines.get(recordIdIn(id)) ?? []), score]);
  if (cosines.size === 0) return [];
  const keys = [...cosines.keys()].map(claimKeyIn);
  const rows = await outcomesAsOf(db, on).selectAll().where('claim_key', 'in', keys).execute();
  return rows
    .map((row) => ({ row, cosines: cosines.get(memoryIdOf(row)) ?? [] }))
    .filter(({ cosines }) => cosines.length > 0);
}

async function relatedWins(db: Db, { payer, reason, diagnosisGroup }: Pattern, on: Day): Promise<Candidate[]> {
  const recent = outcomesAsOf(db, on).selectAll().where('result', '!=', 'rejected').orderBy('decided_on', 'desc');
  const related = [recent.where('reason', '=', reason), recent.where('payer', '=', payer), recent];
  if (diagnosisGroup) related.push(recent.where('diagnosis_group', '=', diagnosisGroup));
  const rows = new Map<string, OutcomeRow>();
  for (const query of related)
    for (const row of await query.limit(RECENT_WINS).execute()) rows.set(memoryIdOf(row), row);
  return [...rows.values()].map((row) => ({ row, cosines: [] }));
}

/**
 * Wins outside the exact pattern that resemble a denial, most relevant first. From Hindsight a score is a cosine of
 * meaning. From the ledger it measures shared words only, and `memory` says which.
 */
export async function similarWins(
  { ledger, memory }: Stores,
  denial: Pattern & { denialText: string; on: Day },
): Promise<SimilarWins> {
  const { payer, reason, diagnosisGroup, on } = denial;
  const query = redact(denial.denialText).trim() || describeDenial(denial);
  const matches = await memory.search({
    query,
    tags: [ledgerTag(ledger), TAG.won],
    except: [TAG.payer(payer), TAG.reason(reason), TAG.diagnosis(diagnosisGroup)],
    limit: MATCHES,
  });
  const found = matches ? await decisionsBehind(ledger.db, matches, on) : await relatedWins(ledger.db, denial, on);
  const isExact = (row: OutcomeRow) =>
    row.payer === payer && row.reason === reason && row.diagnosis_group === diagnosisGroup;
  const candidates = found.filter(({ row }) => row.result !== 'rejected' && !isExact(row));
  return {
    memory: matches ? 'hindsight' : 'ledger',
    wins: rankWins(denial, query, candidates).map(({ row, score }) => ({
      outcome: toOutcome(row, ledger.synthetic),
      score,
    })),
  };
}

/**
 * The cosine between a draft and the past arguments nearest to it, for this payer and reason, by claim number;
 * `null` without Hindsight.
 */
export async function likenessOf(
  { ledger, memory }: Stores,
  { payer, reason, draft, on }: Pattern & { draft: string; on: Day },
): Promise<Record<string, number> | null> {
  const tags = [ledgerTag(ledger), TAG.payer(payer), TAG.reason(reason), TAG.argued];
  const matches = await memory.search({ query: redact(draft), tags, limit: MATCHES });
  if (!matches) return null;
  const decisions = await decisionsBehind(ledger.db, matches, on);
  return Object.fromEntries(decisions.map(({ row, cosines }) => [row.claim_number, Math.max(...cosines)]));
}
