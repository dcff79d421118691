import type { Pattern } from '@shared/claims/outcome';
import { diagnosesOf } from '@shared/claims/scope';
import { isWide, lowerWideRules } from '@shared/rules/learning/lower-wide-rules';
import { LATEST, reviseRules } from '@shared/rules/learning/revise-rules';
import { type Decided, spreadOfPapers } from '@shared/rules/learning/weigh-paper';
import { type Patch, subjectOf } from '@shared/rules/patch';
import type { Rule } from '@shared/rules/rule';
import type { Rulebook } from '@shared/rules/rulebook';
import type { Change } from '../../platform/database/change';
import { fromJson } from '../../platform/database/tables/json';
import { lapseProposals } from '../../rules/decisions';
import { propose } from '../../rules/proposals';
import { rulebookOf } from '../../rules/versions';

type Scope = Pick<Pattern, 'payer' | 'diagnosisGroup'>;

/** Each round of a claim is a packet of its own: one that lost without a paper may have won with it later. */
const withPapers = ({ db, today }: Change) =>
  db.selectFrom('outcomes').where('decided_on', '<=', today).where('documents', '!=', '[]');

/** The latest packets, oldest first. A rule stops a packet before any ground is given, so every ground counts. */
async function latestPackets(change: Change, limit: number, scope?: Scope): Promise<Decided[]> {
  const rows = await withPapers(change)
    .select(['payer', 'diagnosis_group', 'decided_on', 'result', 'documents', 'owner', 'claim_number'])
    .where((row) => row.and({ payer: scope?.payer, diagnosis_group: scope?.diagnosisGroup }))
    .orderBy('decided_on', 'desc')
    .orderBy('claim_key')
    .limit(limit)
    .execute();
  return rows.reverse().map((row) => ({
    claimNumber: row.owner === change.actor.desk ? row.claim_number : undefined,
    payer: row.payer,
    diagnosisGroup: row.diagnosis_group,
    decidedOn: row.decided_on,
    won: row.result !== 'rejected',
    documents: fromJson(row.documents),
  }));
}

function ruleOf(patch: Patch, { rules }: Rulebook): Rule | undefined {
  if (patch.action === 'put_rule') return patch.rule;
  return rules.find(({ id }) => patch.action === 'remove_rule' && id === patch.ruleId);
}

/** Proposes what the results have earned in these scopes, and under the wider rules: a warning, a block, or the end of one. */
export async function proposeFromOutcomes(change: Change, scopes: Scope[], caseId?: string): Promise<void> {
  const rulebook = await rulebookOf(change.db, change.actor.desk);
  const latest = await latestPackets(change, LATEST.counted);
  const [revisions, spread] = [lowerWideRules(latest, rulebook), spreadOfPapers(latest)];
  for (const { payer, diagnosisGroup } of scopes) {
    if (diagnosisGroup === null || diagnosisGroup === 'other') continue;
    const scope = { payer, diagnosisGroup };
    const packets = await latestPackets(change, LATEST.weighed, scope);
    revisions.push(...reviseRules({ scope, packets, spread }, rulebook, change.today));
  }
  for (const { restsOn, ...revision } of revisions) {
    const claimNumbers = [...new Set(restsOn.toReversed().flatMap(({ claimNumber }) => claimNumber ?? []))];
    await propose(change, { ...revision, source: 'outcomes', claimNumbers, caseId });
  }

  const wasWeighed = (rule: Rule) =>
    isWide(rule) ||
    scopes.some(
      ({ payer, diagnosisGroup }) => payer === rule.scope.payer && diagnosisGroup === rule.scope.diagnosisGroup,
    );
  await lapseProposals(
    change,
    (patch, { source, proposer_id }) => {
      const rule = source === 'outcomes' && proposer_id === null && ruleOf(patch, rulebook);
      return !!rule && wasWeighed(rule) && !revisions.some((one) => subjectOf(one.patch) === subjectOf(patch));
    },
    'Later results no longer bear it out.',
  );
}

/** Weighs again what waits at this desk, as the results behind it may have been taken back. */
export async function reviseWaitingProposals(change: Change): Promise<void> {
  const { desk } = change.actor;
  const proposals = change.db.selectFrom('proposals').select('patch');
  const waiting = await proposals.where((row) => row.and({ desk, state: 'open', source: 'outcomes' })).execute();
  if (waiting.length === 0) return;
  const rulebook = await rulebookOf(change.db, desk);
  const scopes = waiting.flatMap(({ patch }) => {
    const scope = ruleOf(fromJson(patch), rulebook)?.scope;
    return scope?.payer ? { payer: scope.payer, diagnosisGroup: diagnosesOf(scope)[0] ?? null } : [];
  });
  await proposeFromOutcomes(change, scopes);
}

/** Revises the rules of every insurer and diagnosis, as after a register is imported. */
export async function proposeFromHistory(change: Change): Promise<void> {
  const scopes = withPapers(change).select(['payer', 'diagnosis_group as diagnosisGroup']).distinct();
  await proposeFromOutcomes(change, await scopes.execute());
}
