import { checkPacket } from '@shared/rules/check-packet';
import { newRule } from '@shared/rules/new-rule';
import { packetOfKinds } from '@shared/rules/packet';
import type { Rule } from '@shared/rules/rule';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Payer } from '@shared/vocabulary/payers';
import type { Change } from '../../platform/database/change';
import { type NewProposal, propose } from '../../rules/proposals';
import { rulebookOf } from '../../rules/versions';

interface Paper extends Omit<NewProposal, 'patch'> {
  scope: { payer?: Payer; diagnosisGroup?: DiagnosisGroup };
  kind: DocumentKind;
  /** What a clerk who is warned will read. */
  evidence: string;
}

/**
 * Proposes a warning for one paper, unless packets are already blocked without it, or this very rule is in force. A few
 * claims do not show how the others fared, so a block is left to the results, or to a supervisor.
 */
export async function proposePaper(change: Change, paper: Paper): Promise<void> {
  const { scope, kind, evidence, ...proposal } = paper;
  if (kind === 'denial_letter') return;
  const bare = packetOfKinds({ payer: scope.payer ?? null, diagnosisGroup: scope.diagnosisGroup ?? null }, []);
  const { findings } = checkPacket(await rulebookOf(change.db, change.actor.desk), bare, change.today);
  const rule: Rule = { ...newRule(scope, { allOf: [kind] }, evidence), severity: 'warn' };
  const asking = findings.filter(({ missing }) => missing.includes(kind));
  if (asking.some((found) => found.severity === 'block' || found.rule === rule.id)) return;
  await propose(change, { ...proposal, patch: { action: 'put_rule', rule } });
}
