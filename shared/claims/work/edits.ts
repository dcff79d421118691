import type { CaseEdit, WorkItem, Worklist } from './work-item';

/** The part of a case that people edit. */
export type Handling = Pick<WorkItem, 'turn' | 'closed' | 'ownerId' | 'notes'>;

export interface Editor {
  by: string;
  at: string;
  staff: Worklist['staff'];
}

export const nameOfOwner = (staff: Worklist['staff'], ownerId: string | null): string =>
  ownerId === null ? 'nobody' : (staff.find(({ id }) => id === ownerId)?.name ?? 'a former colleague');

/** Whether someone else, or the payer, changed what this edit was made against. */
export function isOvertaken({ ownerId, turn }: Handling, { edit }: CaseEdit): boolean {
  if (edit.type === 'assign') return ownerId !== edit.was && ownerId !== edit.now;
  return edit.type === 'close' && edit.turn !== turn;
}

/**
 * The one merge, which the service runs for the record and the panel runs on edits that still wait to be sent. Notes
 * and reminders only add up. An overtaken edit changes nothing and becomes a note, so that neither side's is lost.
 */
export function applyEdit<Item extends Handling>(item: Item, given: CaseEdit, { by, at, staff }: Editor): Item {
  const { editId, edit } = given;
  if (item.notes.some(({ id }) => id === editId)) return item;
  const noted = (text: string, remindOn: string | null = null) => ({
    ...item,
    notes: [...item.notes, { id: editId, by, at, text, remindOn }],
  });
  switch (edit.type) {
    case 'note':
      return noted(edit.text, edit.remindOn);
    case 'reminded':
      return {
        ...item,
        notes: item.notes.map((note) => (note.id === edit.noteId ? { ...note, remindOn: null } : note)),
      };
    case 'assign':
      return isOvertaken(item, given)
        ? noted(
            `Wanted to give this to ${nameOfOwner(staff, edit.now)}, but it had gone to ${nameOfOwner(staff, item.ownerId)} meanwhile.`,
          )
        : { ...item, ownerId: edit.now };
    case 'close':
      return isOvertaken(item, given)
        ? noted(`Wanted to close this (“${edit.why}”), but the case had moved on meanwhile.`)
        : { ...noted(`Closed: ${edit.why}`), closed: true };
    case 'reopen':
      return { ...item, closed: false };
  }
}

export const nextReminder = ({ notes }: Pick<Handling, 'notes'>): string | null =>
  notes.flatMap(({ remindOn }) => remindOn ?? []).sort()[0] ?? null;
