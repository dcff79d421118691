import { randomUUID } from 'node:crypto';
import { SPEAKERS } from '@shared/api/events';
import type { Proposal } from '@shared/api/rules';
import { withTeaching } from '@shared/reading/profile';
import type { Packet } from '@shared/rules/packet';
import { type Patch, subjectOf, titleOf } from '@shared/rules/patch';
import type { Change } from '../platform/database/change';
import type { Db } from '../platform/database/connect';
import { fromJson, toJson } from '../platform/database/tables/json';
import type { ProposalRow } from '../platform/database/tables/rules';
import { Refusal } from '../platform/refusal';
import { faultOf, meaningOf } from './validate-patch';
import { findVersion } from './versions';

const REJECTED_SHOWN = 50;
/** Results come every day, so one more is no reason to ask a supervisor again. */
const RESULTS_TO_ASK_AGAIN = 3;

const toProposal = (row: ProposalRow): Proposal => ({
  id: row.id,
  revision: row.revision,
  patch: fromJson(row.patch),
  source: row.source,
  why: row.why,
  claimNumbers: fromJson(row.claim_numbers),
  state: row.state,
  proposedBy: row.proposed_by,
  proposedAt: row.proposed_at,
  decidedBy: row.decided_by,
  note: row.note,
});

const ofDesk = (db: Db, desk: string) =>
  db.selectFrom('proposals').selectAll().where('desk', '=', desk).orderBy('proposed_at', 'desc').orderBy('id');

export async function listProposals(db: Db, desk: string, state: 'open' | 'rejected'): Promise<Proposal[]> {
  const rows = ofDesk(db, desk).where('state', '=', state);
  return (await (state === 'open' ? rows : rows.limit(REJECTED_SHOWN)).execute()).map(toProposal);
}

export const findProposal = (db: Db, desk: string, id: string): Promise<ProposalRow> =>
  ofDesk(db, desk)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal(404, 'This desk has no such proposal.'));

export type NewProposal = Pick<Proposal, 'patch' | 'source' | 'why' | 'claimNumbers'> & {
  /** The packet that prompted it. */
  packet?: Packet;
  caseId?: string;
};

const meaningOfPatch = (patch: Patch) => (patch.action === 'put_rule' ? meaningOf(patch.rule) : toJson(patch));

const isByHand = (source: Proposal['source']) => source === 'person' || source === 'file';

/** Why this would only repeat the last proposal on its rule, or `null`. Memory may bring its own up to date. */
function repeats(last: ProposalRow, made: NewProposal): string | null {
  // One appeal says less than the results, or the queries, that a waiting proposal rests on.
  const mayUpdate = !isByHand(made.source) && (made.source !== 'appeal' || last.source === 'appeal');
  if (last.state === 'open')
    return last.proposer_id === null && mayUpdate ? null : 'A proposal on that rule is already waiting.';
  if (made.source === 'bulletin' || last.state === 'lapsed') return null;
  const cited = new Set(fromJson(last.claim_numbers));
  const needed = made.source === 'outcomes' && last.state === 'rejected' ? RESULTS_TO_ASK_AGAIN : 1;
  if (made.claimNumbers.filter((claim) => !cited.has(claim)).length >= needed) return null;
  if (isByHand(made.source) && meaningOfPatch(fromJson(last.patch)) !== meaningOfPatch(made.patch)) return null;
  if (last.state === 'approved') return isByHand(made.source) ? null : 'A supervisor has decided on that evidence.';
  return `${last.decided_by} rejected that: “${last.note}” Name a claim that it did not cite, or change the rule.`;
}

/** The proposal that a patch follows on from, and the patch to store. A teaching adds to its teacher's waiting one. */
async function followOn({ db, actor }: Change, patch: Patch): Promise<{ last?: ProposalRow; patch: Patch }> {
  const related = ofDesk(db, actor.desk).where((row) =>
    row.or([row('subject', '=', subjectOf(patch)), row('meaning', '=', `${meaningOfPatch(patch)}`)]),
  );
  if (patch.action !== 'put_profile') {
    const rows = await related.execute();
    return { last: rows.find(({ state }) => state === 'open') ?? rows[0], patch };
  }
  for (const last of await related.where('state', '=', 'open').where('proposer_id', '=', actor.id).execute()) {
    const waiting = fromJson(last.patch);
    const [profile, another] = waiting.action === 'put_profile' ? withTeaching([waiting.profile], patch.profile) : [];
    if (profile && !another) return { last, patch: { ...patch, profile } };
  }
  return { patch };
}

/** Puts a proposal in the supervisors' queue. If it is invalid or a repeat, writes nothing and says why. */
export async function propose(change: Change, made: NewProposal): Promise<{ declined: string | null }> {
  const { source, why, claimNumbers, packet = null, caseId } = made;
  const { desk } = change.actor;
  const { last, patch } = await followOn(change, made.patch);
  const subject = subjectOf(patch);
  const repeat = last && patch.action !== 'put_profile' ? repeats(last, made) : null;
  const declined = faultOf(patch, await findVersion(change.db, desk), packet) ?? repeat;
  if (declined) return { declined };

  const open = last?.state === 'open' ? last : undefined;
  const by = isByHand(source) ? change.actor.name : SPEAKERS.coder;
  const row: ProposalRow = {
    ...{ id: open?.id ?? randomUUID(), desk, source, why, state: 'open' },
    ...columnsOf(patch),
    claim_numbers: toJson(claimNumbers),
    packet: packet && toJson(packet),
    case_id: caseId ?? open?.case_id ?? null,
    revision: (open?.revision ?? 0) + Number(open?.patch !== toJson(patch)),
    proposer_id: isByHand(source) ? change.actor.id : null,
    proposed_by: by,
    proposed_at: open?.proposed_at ?? change.at,
    ...{ decided_by: null, decided_at: null, note: null },
  };
  if (open) await change.db.updateTable('proposals').set(row).where('id', '=', row.id).execute();
  else await change.db.insertInto('proposals').values(row).execute();

  await change.audit(open ? 'proposal.update' : 'proposal.make', row.id, { subject, source });
  if (caseId && caseId !== open?.case_id) await change.say(caseId, by, `Proposed a rule: ${titleOf(patch)}. ${why}`);
  await change.announce('queue');
  return { declined: null };
}

export const columnsOf = (patch: Patch) => ({
  patch: toJson(patch),
  subject: subjectOf(patch),
  meaning: `${meaningOfPatch(patch)}`,
});
