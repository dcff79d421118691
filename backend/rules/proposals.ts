import { randomUUID } from 'node:crypto';
import { SPEAKERS } from '@shared/api/room';
import type { Proposal } from '@shared/api/rules';
import { applyPatch, type Patch, subjectOf } from '@shared/rules/patch';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { fromJson, toJson } from '../database/json';
import { Refusal } from '../refusal';
import type { RuleTables } from './tables';
import { addVersion } from './versions';

type ProposalRow = RuleTables['proposals'];

const toProposal = (row: ProposalRow): Proposal => ({
  id: row.id,
  patch: fromJson(row.patch),
  source: row.source,
  why: row.why,
  claimNumbers: fromJson(row.claim_numbers),
  state: row.state,
  proposedBy: row.proposed_by,
  proposedAt: row.proposed_at,
});

const ofDesk = (db: Db, desk: string) =>
  db.selectFrom('proposals').selectAll().where('desk', '=', desk).orderBy('proposed_at', 'desc');

export const openProposals = async (db: Db, desk: string): Promise<Proposal[]> =>
  (await ofDesk(db, desk).where('state', '=', 'open').execute()).map(toProposal);

export const countOpenProposals = async (db: Db, desk: string): Promise<number> =>
  (await openProposals(db, desk)).length;

function titleOf(patch: Patch): string {
  if (patch.action === 'put_profile') return `Portal profile for ${patch.profile.origin}`;
  return patch.action === 'put_rule' ? patch.rule.title : `Remove the rule ${patch.ruleId}`;
}

export type NewProposal = Pick<Proposal, 'patch' | 'source' | 'why' | 'claimNumbers'> & { caseId?: string };

/** An open proposal on the same subject is brought up to date. Memory repeats a decided one only with new claims. */
export async function propose(
  change: Change,
  { patch, source, why, claimNumbers, caseId }: NewProposal,
): Promise<void> {
  const { desk } = change.actor;
  const subject = subjectOf(patch);
  const last = await ofDesk(change.db, desk).where('subject', '=', subject).executeTakeFirst();
  const evidence = { patch: toJson(patch), why, claim_numbers: toJson(claimNumbers) };
  if (last?.state === 'open') {
    await change.db.updateTable('proposals').set(evidence).where('id', '=', last.id).execute();
    return change.announce('queue');
  }
  if (last && source !== 'person' && claimNumbers.every((claim) => fromJson(last.claim_numbers).includes(claim)))
    return;

  const id = randomUUID();
  const by = source === 'person' ? change.actor.name : SPEAKERS.coder;
  await change.db
    .insertInto('proposals')
    .values({
      ...evidence,
      id,
      desk,
      subject,
      source,
      case_id: caseId,
      state: 'open',
      proposed_by: by,
      proposed_at: change.at,
    })
    .execute();
  await change.audit('proposal.make', id, { subject, source });
  if (caseId) await change.say(caseId, by, `Proposed a rule: ${titleOf(patch)}. ${why}`);
  await change.announce('queue');
}

async function decide(
  change: Change,
  id: string,
  state: 'approved' | 'rejected',
  note: string | null,
): Promise<ProposalRow> {
  const row = await ofDesk(change.db, change.actor.desk).where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refusal(404, 'This desk has no such proposal.');
  if (row.state !== 'open') throw new Refusal(409, `${row.decided_by} has already ${row.state} this proposal.`);
  await change.db
    .updateTable('proposals')
    .set({ state, note, decided_by: change.actor.name, decided_at: change.at })
    .where('id', '=', id)
    .execute();
  await change.audit(state === 'approved' ? 'proposal.approve' : 'proposal.reject', id);
  const verb = state === 'approved' ? 'Approved' : 'Rejected';
  if (row.case_id)
    await change.say(row.case_id, change.actor.name, `${verb} the rule: ${titleOf(fromJson(row.patch))}.`);
  await change.announce('queue');
  return row;
}

export async function approveProposal(change: Change, id: string, from: number) {
  const patch = fromJson((await decide(change, id, 'approved', null)).patch);
  return addVersion(change, from, titleOf(patch), (current) => applyPatch(current, patch));
}

export const rejectProposal = (change: Change, id: string, why: string) => decide(change, id, 'rejected', why);
