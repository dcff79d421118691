import { checkPacket } from '@shared/rules/check-packet';
import { newRule } from '@shared/rules/new-rule';
import type { Severity } from '@shared/rules/rule';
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
  severity: Severity;
  /** What a clerk who is stopped will read. */
  evidence: string;
}

/** Proposes that packets need one paper, unless they are already blocked without it, or this very rule is in force. */
export async function proposePaper(change: Change, paper: Paper): Promise<void> {
  const { scope, kind, severity, evidence, ...proposal } = paper;
  if (kind === 'denial_letter') return;
  const bare = packetOfKinds({ payer: scope.payer ?? null, diagnosisGroup: scope.diagnosisGroup ?? null }, []);
  const { findings } = checkPacket(await rulebookOf(change.db, change.actor.desk), bare, change.today);
  const rule = { ...newRule(scope, { allOf: [kind] }, evidence), severity };
  if (
    findings.some(
      (found) =>
        found.missing.includes(kind) && (found.severity === 'block' || (severity === 'warn' && found.rule === rule.id)),
    )
  )
    return;
  await propose(change, { ...proposal, patch: { action: 'put_rule', rule } });
}
