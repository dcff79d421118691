import type { PayerRecord } from '@shared/api/history';
import { governs } from '@shared/history/bulletin';
import type { Pattern, Result } from '@shared/history/outcome';
import type { Precedent } from '@shared/history/precedent';
import type { Day } from '@shared/text/dates';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { Db } from '../database/connect';
import { listBulletins } from './bulletins';
import { outcomesAsOf, toOutcome } from './outcome-rows';

/** A ledger, or a transaction on one. */
export interface Records {
  db: Db;
  synthetic: boolean;
}

/** How many claims of each result are fetched with their words. Counts are never limited. */
export const SHOWN = { exact: 50, related: 8 };

/**
 * This payer's record for this reason as it stood on a day, one precedent a diagnosis group: the exact pattern first,
 * then by proof count, then by recency.
 */
export async function recall(records: Records, pattern: Pattern, on: Day): Promise<PayerRecord> {
  const isExact = ({ diagnosisGroup }: Pattern) => +(diagnosisGroup === pattern.diagnosisGroup);
  const latest = ({ outcomes }: Precedent) => outcomes[0]?.decidedOn ?? '';
  const precedents = (await precedentsOf(records, pattern, on)).sort(
    (a, b) => isExact(b) - isExact(a) || b.proofCount - a.proofCount || latest(b).localeCompare(latest(a)),
  );
  return { precedents, bulletins: (await listBulletins(records)).filter((bulletin) => governs(bulletin, pattern, on)) };
}

const TALLIED_AS = { overturned: 'proofCount', partial: 'partialCount', rejected: 'lossCount' } as const;

async function precedentsOf({ db, synthetic }: Records, pattern: Pattern, on: Day): Promise<Precedent[]> {
  const { payer, reason } = pattern;
  const decided = outcomesAsOf(db, on).where('payer', '=', payer).where('reason', '=', reason);
  const recent = (group: DiagnosisGroup | null, result: Result) =>
    decided
      .selectAll()
      .where('diagnosis_group', group === null ? 'is' : '=', group)
      .where('result', '=', result)
      .orderBy('decided_on', 'desc')
      .limit(group === pattern.diagnosisGroup ? SHOWN.exact : SHOWN.related)
      .execute();

  const counts = await decided
    .select(({ fn }) => ['diagnosis_group', 'result', fn.countAll<number>().as('claims')])
    .groupBy(['diagnosis_group', 'result'])
    .execute();
  const byGroup = new Map<DiagnosisGroup | null, Precedent>();
  for (const { diagnosis_group: diagnosisGroup, result, claims } of counts) {
    const precedent = byGroup.get(diagnosisGroup) ?? {
      ...{ payer, reason, diagnosisGroup },
      ...{ proofCount: 0, partialCount: 0, lossCount: 0, outcomes: [] },
    };
    byGroup.set(diagnosisGroup, precedent);
    precedent[TALLIED_AS[result]] = claims;
    precedent.outcomes.push(...(await recent(diagnosisGroup, result)).map((row) => toOutcome(row, synthetic)));
    precedent.outcomes.sort(
      (a, b) => b.decidedOn.localeCompare(a.decidedOn) || a.claimNumber.localeCompare(b.claimNumber),
    );
  }
  return [...byGroup.values()];
}
