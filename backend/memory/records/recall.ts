import type { PayerRecord } from '@shared/api/history';
import type { Pattern } from '@shared/claims/outcome';
import { inForceFor } from '@shared/history/bulletin';
import type { Precedent } from '@shared/history/precedent';
import type { Day } from '@shared/text/dates';
import type { Result } from '@shared/vocabulary/claim-terms';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { Db } from '../../platform/database/connect';
import { listBulletins } from './bulletins';
import { outcomesAsOf } from './outcome-rows';
import { readableBy, seenBy } from './seen-by';

/** A ledger, or a transaction on one. */
export interface Records {
  db: Db;
  synthetic: boolean;
}

/** How many claims of each result are fetched with their words. Counts are never limited. */
export const SHOWN = { exact: 50, related: 8 };

/**
 * This payer's record for this reason as it stood on a day, and as a desk may know it. One precedent a diagnosis
 * group: the exact pattern first, then by proof count, then by recency.
 */
export async function recall(records: Records, desk: string, pattern: Pattern, on: Day): Promise<PayerRecord> {
  const isExact = ({ diagnosisGroup }: Pattern) => +(diagnosisGroup === pattern.diagnosisGroup);
  const latest = ({ outcomes }: Precedent) => outcomes[0]?.decidedOn ?? '';
  const precedents = (await precedentsOf(records, desk, pattern, on)).sort(
    (a, b) => isExact(b) - isExact(a) || b.proofCount - a.proofCount || latest(b).localeCompare(latest(a)),
  );
  const all = await listBulletins(records, desk);
  return {
    precedents,
    bulletins: inForceFor(all, pattern, on),
    allBulletins: all.filter(
      ({ payer, effectiveOn }) => (payer ?? pattern.payer) === pattern.payer && effectiveOn <= on,
    ),
  };
}

const TALLIED_AS = { overturned: 'proofCount', partial: 'partialCount', rejected: 'lossCount' } as const;

async function precedentsOf({ db, synthetic }: Records, desk: string, pattern: Pattern, on: Day): Promise<Precedent[]> {
  const { payer, reason } = pattern;
  const decided = outcomesAsOf(db, on).where('payer', '=', payer).where('reason', '=', reason);
  async function recent(group: DiagnosisGroup | null, result: Result, claims: number) {
    const latest = decided
      .selectAll()
      .where('diagnosis_group', group === null ? 'is' : '=', group)
      .where('result', '=', result)
      .orderBy('decided_on', 'desc')
      .limit(group === pattern.diagnosisGroup ? SHOWN.exact : SHOWN.related);
    const rows = await latest.execute();
    const wordless = rows.filter((row) => row.owner !== desk && row.released_argument === null);
    // A busier desk's results must not crowd out the arguments that this one can read.
    const isCrowded = wordless.length > 0 && claims > rows.length;
    return isCrowded ? [...wordless, ...(await latest.where(readableBy(desk)).execute())] : rows;
  }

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
    precedent.outcomes.push(
      ...(await recent(diagnosisGroup, result, claims)).map((row) => seenBy(desk, row, synthetic)),
    );
    precedent.outcomes.sort(
      (a, b) => b.decidedOn.localeCompare(a.decidedOn) || a.claimNumber.localeCompare(b.claimNumber),
    );
  }
  return [...byGroup.values()];
}
