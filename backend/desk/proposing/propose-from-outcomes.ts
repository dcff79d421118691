import type { Pattern } from '@shared/claims/outcome';
import { subjectOf } from '@shared/rules/patch';
import type { OutcomeRow } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import { fromJson } from '../../platform/database/tables/json';
import { lapseProposals } from '../../rules/decisions';
import { propose } from '../../rules/proposals';
import { rulebookOf } from '../../rules/versions';
import { countTries, type Decided } from './paper-record';
import { MAX_WEIGHED, reviseRules, SAMPLE } from './revise-rules';

const COLUMNS = ['payer', 'diagnosis_group', 'decided_on', 'result', 'documents'] as const;

type Scope = Pick<Pattern, 'payer' | 'diagnosisGroup'>;

/** Each round of a claim is a packet of its own: one that lost without a paper may have won with it later. */
const withPapers = ({ db, today }: Change) =>
  db.selectFrom('outcomes').where('decided_on', '<=', today).where('documents', '!=', '[]');

const decided = (row: Pick<OutcomeRow, (typeof COLUMNS)[number]>): Decided => ({
  pattern: `${row.payer} ${row.diagnosis_group}`,
  decidedOn: row.decided_on,
  won: row.result !== 'rejected',
  documents: fromJson(row.documents),
});

const triesAt = async (change: Change) =>
  countTries((await withPapers(change).select(COLUMNS).limit(SAMPLE).execute()).map(decided));

async function revise(change: Change, scope: Scope, tries: ReturnType<typeof countTries>, caseId?: string) {
  const { payer, diagnosisGroup } = scope;
  if (diagnosisGroup === null || diagnosisGroup === 'other') return;
  const { desk } = change.actor;
  // A rule stops a packet before any ground is given, so the results on every ground count.
  const rows = await withPapers(change)
    .select([...COLUMNS, 'owner', 'claim_number'])
    .where((row) => row.and({ payer, diagnosis_group: diagnosisGroup }))
    .orderBy('decided_on', 'desc')
    .orderBy('claim_key')
    .limit(MAX_WEIGHED)
    .execute();
  const pattern = { scope: { payer, diagnosisGroup }, packets: rows.map(decided).reverse(), tries };
  const rulebook = await rulebookOf(change.db, desk);
  const revisions = reviseRules(pattern, rulebook, change.today);
  const claimNumbers = [...new Set(rows.filter(({ owner }) => owner === desk).map((row) => row.claim_number))];
  for (const revision of revisions) await propose(change, { ...revision, source: 'outcomes', claimNumbers, caseId });

  await lapseProposals(
    change,
    (patch, { source, proposer_id }) => {
      const rule =
        patch.action === 'put_rule' ? patch.rule : rulebook.rules.find(({ id }) => `rule:${id}` === subjectOf(patch));
      const isOfPattern = rule?.scope.payer === payer && rule.scope.diagnosisGroup === diagnosisGroup;
      const stands = revisions.some((revision) => subjectOf(revision.patch) === subjectOf(patch));
      return source === 'outcomes' && proposer_id === null && isOfPattern && !stands;
    },
    'Later results no longer bear it out.',
  );
}

/** Proposes what this insurer's results for this diagnosis have earned: a warning, a block, or the end of one. */
export const proposeFromOutcomes = async (change: Change, scope: Scope, caseId?: string): Promise<void> =>
  revise(change, scope, await triesAt(change), caseId);

/** The same for every insurer and diagnosis, as after a register is imported. */
export async function proposeFromHistory(change: Change): Promise<void> {
  const scopes = await withPapers(change).select(['payer', 'diagnosis_group as diagnosisGroup']).distinct().execute();
  const tries = await triesAt(change);
  for (const scope of scopes) await revise(change, scope, tries);
}
