import { checkPacket } from '@shared/rules/check-packet';
import { newRule } from '@shared/rules/new-rule';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Payer } from '@shared/vocabulary/payers';
import type { Change } from '../../platform/database/change';
import { type NewProposal, propose } from '../../rules/proposals';
import { rulebookOf } from '../../rules/versions';
import { packetOfKinds } from './past-packets';

interface Paper extends Omit<NewProposal, 'patch'> {
  scope: { payer?: Payer; diagnosisGroup?: DiagnosisGroup };
  kind: DocumentKind;
  /** What a clerk who is stopped will read. */
  evidence: string;
}

/** Proposes that packets be blocked without one paper, unless a rule already blocks them for it. */
export async function proposePaper(change: Change, { scope, kind, evidence, ...proposal }: Paper): Promise<void> {
  if (kind === 'denial_letter') return;
  const bare = packetOfKinds({ payer: scope.payer ?? null, diagnosisGroup: scope.diagnosisGroup ?? null }, []);
  const { findings } = checkPacket(await rulebookOf(change.db, change.actor.desk), bare, change.today);
  if (findings.some(({ severity, missing }) => severity === 'block' && missing.includes(kind))) return;
  await propose(change, {
    ...proposal,
    patch: { action: 'put_rule', rule: newRule(scope, { allOf: [kind] }, evidence) },
  });
}
