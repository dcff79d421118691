import { randomUUID } from 'node:crypto';
import type { Person } from '@shared/api/people';
import { review } from '@shared/appeals/judge-letter';
import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';
import { claim as claimSchema } from '@shared/claims/claim-schema';
import { addDays } from '@shared/text/dates';
import demoCases from '../../../seeds/demo-cases.json' with { type: 'json' };
import { findAppeal } from '../../desk/cases/appeals';
import type { Case } from '../../desk/cases/find-case';
import { openCase } from '../../desk/cases/open-case';
import { approveAppeal } from '../../desk/letters/approval';
import { markSent } from '../../desk/letters/mark-sent';
import { editWork } from '../../desk/worklist/edit-work';
import { recall } from '../../memory/records/recall';
import type { Change } from '../../platform/database/change';

async function sendLetter(change: Change, supervisor: Person, found: Case, text: string, daysAgo: number) {
  const {
    payer,
    diagnosisGroup,
    claimType,
    denialText,
    reasons: [reason = 'other'],
  } = found.claim;
  const pattern = { payer, reason, diagnosisGroup };
  const record = await recall({ db: change.db, synthetic: true }, change.actor.desk, pattern, change.today);
  const brief = { ...pattern, ...record, on: change.today, claimType, denialText, likeness: null };
  const { id } = await approveAppeal(change, supervisor, found, {
    ...{ kind: 'reconsideration', reason, text, enclosures: [], frozen: null },
    review: review({ ...brief, draft: text, enclosures: [] }),
    overrideReason: 'Invented for practice.',
  });
  await markSent(change, await findAppeal(change.db, supervisor.desk, id), addDays(change.today, -daysAgo));
}

/** A few open cases. Their days count back from today, so the demo's worklist always has something due and something late. */
export async function seedCases(change: Change, people: Person[]): Promise<void> {
  const supervisor = people.find(({ roles }) => roles.includes('supervisor'));
  for (const { claim, decidedDaysAgo, letter, owner, note } of demoCases) {
    const decidedOn = addDays(change.today, -decidedDaysAgo);
    const read: Claim = claimSchema.parse({ ...BLANK_CLAIM, ...claim, decidedOn });
    const found = await openCase(change, { claim: read, from: 'letter' });
    if (letter && supervisor) await sendLetter(change, supervisor, found, letter.text, letter.sentDaysAgo);
    const { id } = found;
    const now = people.find(({ username }) => username === owner)?.id;
    if (now) await editWork(change, { id, editId: randomUUID(), edit: { type: 'assign', was: null, now } });
    if (note)
      await editWork(change, { id, editId: randomUUID(), edit: { type: 'note', text: note, remindOn: change.today } });
  }
}
