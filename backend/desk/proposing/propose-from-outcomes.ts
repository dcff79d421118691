import type { Pattern } from '@shared/claims/outcome';
import { LATEST, reviseRules, type ScopeRecord } from '@shared/rules/learning/revise-rules';
import { type Decided, spreadOfPapers } from '@shared/rules/learning/weigh-paper';
import { subjectOf } from '@shared/rules/patch';
import type { OutcomeRow } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import { fromJson } from '../../platform/database/tables/json';
import { lapseProposals } from '../../rules/decisions';
import { propose } from '../../rules/proposals';
import { rulebookOf } from '../../rules/versions';

const COLUMNS = ['payer', 'diagnosis_group', 'decided_on', 'result', 'documents'] as const;

type Scope = Pick<Pattern, 'payer' | 'diagnosisGroup'>;

/** Each round of a claim is a packet of its own: one that lost without a paper may have won with it later. */
const withPapers = ({ db, today }: Change) =>
  db.selectFrom('outcomes').where('decided_on', '<=', today).where('documents', '!=', '[]');

const decided = (row: Pick<OutcomeRow, (typeof COLUMNS)[number]>): Decided => ({
  payer: row.payer,
  diagnosisGroup: row.diagnosis_group,
  decidedOn: row.decided_on,
  won: row.result !== 'rejected',
  documents: fromJson(row.documents),
});

const latestFirst = (change: Change) =>
  withPapers(change).select(COLUMNS).orderBy('decided_on', 'desc').orderBy('claim_key');

const spreadAt = async (change: Change) =>
  spreadOfPapers((await latestFirst(change).limit(LATEST.counted).execute()).map(decided));

async function revise(change: Change, scope: Scope, spread: ScopeRecord['spread'], caseId?: string) {
  const { payer, diagnosisGroup } = scope;
  if (diagnosisGroup === null || diagnosisGroup === 'other') return;
  const { desk } = change.actor;
  // A rule stops a packet before any ground is given, so the results on every ground count.
  const rows = await latestFirst(change)
    .select(['owner', 'claim_number'])
    .where((row) => row.and({ payer, diagnosis_group: diagnosisGroup }))
    .limit(LATEST.weighed)
    .execute();
  const rowOf = new Map(rows.map((row) => [decided(row), row]));
  const record = { scope: { payer, diagnosisGroup }, packets: [...rowOf.keys()].reverse(), spread };
  const rulebook = await rulebookOf(change.db, desk);
  const revisions = reviseRules(record, rulebook, change.today);
  for (const { restsOn, ...revision } of revisions) {
    const own = restsOn.flatMap((packet) => rowOf.get(packet) ?? []).filter(({ owner }) => owner === desk);
    const claimNumbers = [...new Set(own.reverse().map((row) => row.claim_number))];
    await propose(change, { ...revision, source: 'outcomes', claimNumbers, caseId });
  }

  await lapseProposals(
    change,
    (patch, { source, proposer_id }) => {
      const removed = patch.action === 'remove_rule' ? patch.ruleId : null;
      const rule = patch.action === 'put_rule' ? patch.rule : rulebook.rules.find(({ id }) => id === removed);
      const isOfPattern = rule?.scope.payer === payer && rule.scope.diagnosisGroup === diagnosisGroup;
      const stands = revisions.some((revision) => subjectOf(revision.patch) === subjectOf(patch));
      return source === 'outcomes' && proposer_id === null && isOfPattern && !stands;
    },
    'Later results no longer bear it out.',
  );
}

/** Proposes what this insurer's results for this diagnosis have earned: a warning, a block, or the end of one. */
export const proposeFromOutcomes = async (change: Change, scope: Scope, caseId?: string): Promise<void> =>
  revise(change, scope, await spreadAt(change), caseId);

/** The same for every insurer and diagnosis, as after a register is imported. */
export async function proposeFromHistory(change: Change): Promise<void> {
  const scopes = await withPapers(change).select(['payer', 'diagnosis_group as diagnosisGroup']).distinct().execute();
  const spread = await spreadAt(change);
  for (const scope of scopes) await revise(change, scope, spread);
}
