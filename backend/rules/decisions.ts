import { rewriteTexts } from '@shared/privacy/mentions';
import { applyPatch, type Patch, titleOf } from '@shared/rules/patch';
import type { Rule } from '@shared/rules/rule';
import type { Change } from '../platform/database/change';
import { fromJson } from '../platform/database/tables/json';
import type { ProposalRow } from '../platform/database/tables/rules';
import { forbidsOwnApproval } from '../platform/people/desks';
import { Refusal } from '../platform/refusal';
import { stripperOf } from '../privacy/patients-of';
import { columnsOf, findProposal } from './proposals';
import { faultOf } from './validate-patch';
import { findVersion } from './versions';
import { addVersion } from './write-version';

/** A proposal as a supervisor saw it. */
interface Seen {
  id: string;
  revision?: number;
}

async function stillOpen(change: Change, { id, revision }: Seen): Promise<ProposalRow> {
  const row = await findProposal(change.db, change.actor.desk, id);
  if (row.state === 'lapsed') throw new Refusal(409, `This proposal has lapsed. ${row.note}`);
  if (row.state !== 'open') throw new Refusal(409, `${row.decided_by} has already ${row.state} this proposal.`);
  if ((revision ?? row.revision) !== row.revision) {
    throw new Refusal(409, 'This proposal changed while you were looking. Read it again.');
  }
  return row;
}

async function validate(change: Change, row: ProposalRow, patch: Patch): Promise<void> {
  const fault = faultOf(patch, await findVersion(change.db, row.desk), row.packet && fromJson(row.packet));
  if (fault) throw new Refusal(409, fault);
}

async function update(
  change: Change,
  row: ProposalRow,
  verb: 'edit' | 'approve' | 'reject' | 'lapse',
  set: Partial<ProposalRow>,
) {
  await change.db.updateTable('proposals').set(set).where('id', '=', row.id).execute();
  await change.audit(`proposal.${verb}`, row.id, { subject: row.subject });
  const did = { edit: 'Edited', approve: 'Approved', reject: 'Rejected', lapse: 'Dropped' }[verb];
  const said = `${did} the rule: ${titleOf(fromJson(row.patch))}.${set.note ? ` “${set.note}”` : ''}`;
  if (row.case_id) await change.say(row.case_id, change.actor.name, said);
  await change.announce('queue');
}

const decidedBy = ({ actor, at }: Change) => ({ decided_by: actor.name, decided_at: at });

/** An edit makes the proposal the editor's own: memory no longer updates it. */
export async function editProposal(change: Change, seen: Seen, rule: Rule): Promise<void> {
  const row = await stillOpen(change, seen);
  const proposed = fromJson(row.patch);
  if (proposed.action !== 'put_rule') throw new Refusal(400, 'Only a proposed rule can be edited.');
  const stripped = rewriteTexts(rule, await stripperOf(change, row.case_id));
  const patch: Patch = {
    action: 'put_rule',
    rule: { ...stripped, id: proposed.rule.id, bulletin: proposed.rule.bulletin },
  };
  await validate(change, row, patch);
  await update(change, row, 'edit', { ...columnsOf(patch), revision: row.revision + 1, proposer_id: change.actor.id });
}

export async function approveProposal(change: Change, seen: Seen & { from: number; asWarning: boolean }) {
  const row = await stillOpen(change, seen);
  if (row.proposer_id === change.actor.id && (await forbidsOwnApproval(change.db, row.desk))) {
    throw new Refusal(403, 'On this desk, a proposal that you wrote or edited needs another supervisor.');
  }
  const proposed = fromJson(row.patch);
  const softened = seen.asWarning && proposed.action === 'put_rule';
  const patch: Patch = softened ? { ...proposed, rule: { ...proposed.rule, severity: 'warn' } } : proposed;
  await validate(change, row, patch);
  const why = `${titleOf(patch)}${softened ? ', as a warning' : ''}. ${row.why}`;
  const added = await addVersion(change, seen.from, why, (current) => applyPatch(current, patch));
  await update(change, row, 'approve', { state: 'approved', ...decidedBy(change) });
  return added;
}

export async function rejectProposal(change: Change, seen: Seen, why: string): Promise<void> {
  const row = await stillOpen(change, seen);
  const note = (await stripperOf(change, row.case_id))(why);
  await update(change, row, 'reject', { state: 'rejected', note, ...decidedBy(change) });
}

/** Closes the waiting proposals that have lost their ground. */
export async function lapseProposals(
  change: Change,
  isGroundless: (patch: Patch, row: ProposalRow) => boolean,
  note: string,
): Promise<void> {
  const open = change.db.selectFrom('proposals').selectAll().where('desk', '=', change.actor.desk);
  for (const row of await open.where('state', '=', 'open').execute())
    if (isGroundless(fromJson(row.patch), row))
      await update(change, row, 'lapse', { state: 'lapsed', note, ...decidedBy(change) });
}
