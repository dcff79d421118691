import { DIAGNOSIS_GROUPS } from '@shared/claims/diagnoses';
import { PAYERS } from '@shared/claims/payers';
import { DOCUMENT_KINDS } from '@shared/documents/kinds';
import { describeEvidence, separates, weighEvidence } from '@shared/history/evidence';
import type { Pattern } from '@shared/history/outcome';
import { checkPacket } from '@shared/rules/check-packet';
import type { Rule } from '@shared/rules/rule';
import type { Change } from '../database/change';
import { recall } from '../history/recall';
import { propose } from './proposals';
import { currentRulebook } from './versions';

/** Proposes a block for each document that tells this pattern's wins from its losses and is not yet insisted on. */
export async function proposeFromOutcomes(change: Change, pattern: Pattern, caseId?: string): Promise<void> {
  const { payer, diagnosisGroup } = pattern;
  if (diagnosisGroup === null || diagnosisGroup === 'other') return;
  const { precedents } = await recall({ db: change.db, synthetic: false }, pattern, change.today);
  const outcomes = precedents.find((precedent) => precedent.diagnosisGroup === diagnosisGroup)?.outcomes ?? [];

  const emptyPacket = { payer, diagnosisGroup, tpa: null, claimType: null, claimedPaise: null, enclosures: [] };
  const { findings } = checkPacket(
    await currentRulebook(change.db, change.actor.desk),
    { ...emptyPacket, stage: 'claim' },
    change.today,
  );
  const insistedOn = findings.flatMap(({ severity, missing }) => (severity === 'block' ? missing : []));

  for (const evidence of weighEvidence(outcomes).filter(separates)) {
    const { kind } = evidence;
    if (insistedOn.includes(kind) || kind === 'denial_letter') continue;
    const rule: Rule = {
      id: `${payer}-${diagnosisGroup}-${kind}`.replaceAll('_', '-'),
      title: `${PAYERS[payer].name}, ${DIAGNOSIS_GROUPS[diagnosisGroup].name.toLowerCase()}: ${DOCUMENT_KINDS[kind].name}`,
      why: describeEvidence(evidence),
      severity: 'block',
      scope: { payer, diagnosisGroup },
      requires: { allOf: [kind], anyOf: [], measures: [] },
    };
    await propose(change, {
      patch: { action: 'put_rule', rule },
      source: 'outcomes',
      why: `Appeals ${rule.why}.`,
      claimNumbers: outcomes.map(({ claimNumber }) => claimNumber),
      caseId,
    });
  }
}
