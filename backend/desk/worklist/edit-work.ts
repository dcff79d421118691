import { duesOf } from '@shared/claims/book/dues';
import { applyEdit, type Handling, isOvertaken, nameOfOwner, nextReminder } from '@shared/claims/work/edits';
import type { CaseEdit, WorkEdit, Worklist } from '@shared/claims/work/work-item';
import { withoutPatient } from '@shared/privacy/redact';
import { endOfDay } from '@shared/text/dates';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { findCase } from '../cases/find-case';
import { staffOf } from './staff';
import { findWork, notesOf, saveWork } from './work-rows';

const MAX_NOTES = 200;

function describe(was: Handling, now: Handling, staff: Worklist['staff']): string | null {
  if (now.ownerId !== was.ownerId) return `Gave the case to ${nameOfOwner(staff, now.ownerId)}.`;
  if (now.closed !== was.closed) return now.closed ? 'Closed the case.' : 'Reopened the case.';
  return null;
}

export async function editWork(change: Change, given: CaseEdit): Promise<{ overtaken: boolean }> {
  const { db, actor } = change;
  const { id, claim, life } = await findCase(db, actor.desk, given.id);
  const row = await findWork(db, id).executeTakeFirstOrThrow();
  const staff = await staffOf(db, actor.desk);
  const edit: WorkEdit = { ...given.edit };
  if (edit.type === 'note') edit.text = withoutPatient(edit.text, claim);
  if (edit.type === 'close') edit.why = withoutPatient(edit.why, claim);
  if (edit.type === 'assign' && edit.now !== null && !staff.some((person) => person.id === edit.now)) {
    throw new Refusal(400, 'The new owner is not a clerk or a supervisor of this desk.');
  }

  const was = { turn: row.turn, closed: row.closed === 1, ownerId: row.owner_id, notes: (await notesOf(db, [id]))(id) };
  if (edit.type === 'note' && was.notes.length >= MAX_NOTES) {
    throw new Refusal(413, `A case holds at most ${MAX_NOTES} notes.`);
  }
  const now = applyEdit(was, { ...given, edit }, { by: actor.name, at: change.at, staff });
  const positions = await db.selectFrom('notes').select(['id', 'position']).where('case_id', '=', id).execute();
  for (const note of now.notes.filter((note) => !was.notes.includes(note))) {
    const position =
      positions.find((known) => known.id === note.id)?.position ??
      Math.max(-1, ...positions.map((known) => known.position)) + 1;
    const { remindOn: remind_on, ...rest } = note;
    await db
      .insertInto('notes')
      .values({ ...rest, case_id: id, position, remind_on })
      .onConflict((conflict) => conflict.columns(['case_id', 'position']).doUpdateSet({ remind_on }))
      .execute();
  }
  const remindOn = nextReminder(now);
  const { disputedPaise, refusedPaise } = duesOf(life, now.closed);
  await saveWork(change, [
    {
      ...row,
      closed: +now.closed,
      disputed_paise: disputedPaise,
      refused_paise: refusedPaise,
      owner_id: now.ownerId,
      remind_ms: remindOn ? endOfDay(remindOn) : null,
    },
  ]);

  const overtaken = isOvertaken(was, given);
  await change.audit(`work.${edit.type}`, id, { overtaken });
  const told = describe(was, now, staff);
  await (told ? change.say(id, actor.name, told) : change.announce('cases', id));
  return { overtaken };
}
