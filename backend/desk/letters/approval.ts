import { randomUUID } from 'node:crypto';
import type { Appeal } from '@shared/api/appeals';
import { SPEAKERS } from '@shared/api/events';
import type { Person } from '@shared/api/people';
import { contestOf } from '@shared/appeals/audit/audit-case';
import { findGaps } from '@shared/appeals/letter/gaps';
import { findUnanswered } from '@shared/appeals/letter/headings';
import { particularsLacking } from '@shared/appeals/letter/letter';
import { concedes } from '@shared/appeals/letter/opening';
import { listOf } from '@shared/appeals/letter/paper-names';
import { answersQuery, clerkMayApprove, VERIFIED } from '@shared/appeals/who-approves';
import { LETTER_KINDS } from '@shared/vocabulary/letter-kinds';
import type { Change } from '../../platform/database/change';
import { toJson } from '../../platform/database/tables/json';
import type { AppealRow } from '../../platform/database/tables/letters';
import { clerksApproveVerified } from '../../platform/people/desks';
import { Refusal } from '../../platform/refusal';
import { appealsOf } from '../cases/appeals';
import { billOf } from '../cases/bill';
import { enclosuresOf } from '../cases/enclosures';
import type { Case } from '../cases/find-case';
import { findCase } from '../cases/find-case';
import { proposeFromAppeal } from '../proposing/propose-from-appeal';

type Judged = Pick<Appeal, 'kind' | 'reason' | 'text' | 'enclosures' | 'review' | 'overrideReason'> &
  Pick<AppealRow, 'frozen'>;

function refuseUnready({ kind, text, review, overrideReason }: Judged, { claim }: Case): void {
  const [gap] = findGaps(text);
  if (gap) throw new Refusal(400, `The letter still has a gap: ${gap.need}. Fill it in, or take the sentence out.`);
  const question = kind === 'query_reply' && findUnanswered(text);
  if (question)
    throw new Refusal(400, `The letter has no answer under ${question} Type one, or say why there is none.`);
  const lacking = particularsLacking(claim, kind);
  if (lacking.length > 0) throw new Refusal(400, `The letter must give ${listOf(lacking)}. Add that to the claim.`);
  if (review.findings.some(({ code }) => code === 'fabrication')) {
    throw new Refusal(403, 'A letter that asks for a record to be made up or altered can never be approved.');
  }
  if (review.verdict === 'veto' && !overrideReason) {
    throw new Refusal(
      409,
      `The critic vetoes this letter: ${review.findings[0]?.message} Cure that, or give a reason to override.`,
    );
  }
}

/** A colleague's letter is replaced only by someone who has seen it, and reopened it. */
async function refuseOverwriting({ db, actor }: Change, { id }: Case): Promise<void> {
  const theirs = (await appealsOf(db, id)).find(
    ({ state, writtenBy }) => (state === 'approved' || state === 'in_review') && writtenBy !== actor.name,
  );
  if (theirs)
    throw new Refusal(
      409,
      `${theirs.writtenBy} has just written a letter on this case. Yours is kept: compare the two.`,
    );
}

/** What a clerk may not approve takes a supervisor, and a veto also a reason. */
export async function approveAppeal(change: Change, person: Person, found: Case, judged: Judged) {
  refuseUnready(judged, found);
  await refuseOverwriting(change, found);
  const { id: caseId, claim } = found;
  const { kind, reason, text, enclosures, review, frozen } = judged;
  const approved =
    person.roles.includes('supervisor') ||
    clerkMayApprove(review, answersQuery(kind, found.life), await clerksApproveVerified(change.db, person.desk));
  const billed = { claim, enclosures: await enclosuresOf(change.db, caseId), bill: await billOf(change.db, found) };
  const row: AppealRow = {
    ...{ id: randomUUID(), desk: person.desk, case_id: caseId, kind, reason, text, frozen },
    state: approved ? 'approved' : 'in_review',
    contested_paise: concedes(text) ? 0 : contestOf(billed).paise,
    enclosures: toJson(enclosures),
    review: toJson(review),
    override_reason: review.verdict === 'veto' ? judged.overrideReason : null,
    written_by: person.name,
    written_at: change.at,
    decided_by: approved ? person.name : null,
    decided_at: approved ? change.at : null,
    note: null,
    sent_on: null,
  };
  await dropUnsent(change, found);
  await change.db.insertInto('appeals').values(row).execute();

  const override = row.override_reason && ` Overrides the veto: “${row.override_reason}”`;
  await change.audit(approved ? 'appeal.approve' : 'appeal.refer', row.id, {
    caseId,
    verdict: review.verdict,
    override: !!override,
  });
  await change.say(
    caseId,
    SPEAKERS.critic,
    approved && review.isVerified && review.verdict !== 'approve' ? VERIFIED : review.summary,
  );
  await change.say(
    caseId,
    person.name,
    `${approved ? 'Approved' : 'Asked a supervisor to review'} ${theLetter(row)}.${override ?? ''}`,
  );
  if (approved) await proposeFromAppeal(change, row);
  await change.announce('queue');
  return { id: row.id, state: row.state };
}

export const theLetter = ({ kind }: AppealRow) => `the ${LETTER_KINDS[kind].name.toLowerCase()}`;

/** A case has at most one letter in hand. One that a struck sending names is kept, as that may be counted again. */
async function dropUnsent(change: Change, { id: caseId, events }: Case): Promise<void> {
  for (const letter of await appealsOf(change.db, caseId)) {
    if (letter.state === 'sent') continue;
    const isNamed = events.some((event) => event.type === 'sent' && event.letterId === letter.id);
    if (isNamed) await update(change, letter, { state: 'set_aside' });
    else await change.db.deleteFrom('appeals').where('id', '=', letter.id).execute();
  }
}

export const update = ({ db }: Change, { id }: { id: string }, values: Partial<AppealRow>) =>
  db.updateTable('appeals').set(values).where('id', '=', id).execute();

export async function decideAppeal(change: Change, row: AppealRow, approve: boolean, note: string | null) {
  if (row.state !== 'in_review') throw new Refusal(409, `${row.decided_by} has already decided on this letter.`);
  if (!approve && !note) throw new Refusal(400, 'Say what the clerk should change.');
  const { name } = change.actor;
  await update(change, row, {
    state: approve ? 'approved' : 'returned',
    decided_by: name,
    decided_at: change.at,
    note,
  });
  await change.audit(approve ? 'appeal.approve' : 'appeal.return', row.id, {
    caseId: row.case_id,
    override: !!row.override_reason,
  });
  await change.say(
    row.case_id,
    name,
    `${approve ? 'Approved' : 'Returned'} ${theLetter(row)}.${note ? ` “${note}”` : ''}`,
  );
  if (approve) await proposeFromAppeal(change, row);
  await change.announce('queue');
}

export async function reopenAppeal(change: Change, row: AppealRow): Promise<void> {
  if (row.state === 'sent' || row.state === 'set_aside')
    throw new Refusal(409, 'A sent letter is frozen. Write a new one.');
  await dropUnsent(change, await findCase(change.db, row.desk, row.case_id));
  await change.audit('appeal.reopen', row.id, { caseId: row.case_id });
  await change.say(row.case_id, change.actor.name, `Reopened ${theLetter(row)} to edit it.`);
  await change.announce('queue');
}
