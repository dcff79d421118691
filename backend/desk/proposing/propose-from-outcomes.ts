import type { Pattern } from '@shared/claims/outcome';
import { describeEvidence, separates, weighEvidence } from '@shared/history/evidence';
import { recall } from '../../memory/records/recall';
import type { Change } from '../../platform/database/change';
import { packetOfKinds } from './past-packets';
import { proposePaper } from './propose-paper';

/** Proposes a block for each document that tells this pattern's wins from its losses. */
export async function proposeFromOutcomes(change: Change, pattern: Pattern, caseId?: string): Promise<void> {
  const { payer, diagnosisGroup } = pattern;
  if (diagnosisGroup === null || diagnosisGroup === 'other') return;
  const { precedents } = await recall({ db: change.db, synthetic: false }, change.actor.desk, pattern, change.today);
  const outcomes = precedents.find((precedent) => precedent.diagnosisGroup === diagnosisGroup)?.outcomes ?? [];

  for (const weighed of weighEvidence(outcomes).filter(separates)) {
    const { kind } = weighed;
    const evidence = describeEvidence(weighed);
    const loss = outcomes.find(({ result, documents }) => result === 'rejected' && !documents.includes(kind));
    await proposePaper(change, {
      ...{ scope: { payer, diagnosisGroup }, kind, evidence, caseId, source: 'outcomes' },
      why: `Appeals ${evidence}.`,
      claimNumbers: outcomes.filter(({ fromOtherDesk }) => !fromOtherDesk).map(({ claimNumber }) => claimNumber),
      packet: loss && packetOfKinds(loss, loss.documents),
    });
  }
}

/** The same for every pattern that has lost an appeal whose papers are known, as after a register is imported. */
export async function proposeFromHistory(change: Change): Promise<void> {
  const patterns = await change.db
    .selectFrom('outcomes')
    .select(['payer', 'reason', 'diagnosis_group as diagnosisGroup'])
    .distinct()
    .where('result', '=', 'rejected')
    .where('documents', '!=', '[]')
    .execute();
  for (const pattern of patterns) await proposeFromOutcomes(change, pattern);
}
