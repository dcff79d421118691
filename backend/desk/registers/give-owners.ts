import { groupBy } from '@shared/group-by';
import { wordsIn } from '@shared/reading/registers/terms';
import type { Change } from '../../platform/database/change';
import { staffOf } from '../worklist/staff';

/**
 * Gives each case that has no owner to the one person whom its row names, in full or by a part of their name. Resolves
 * to the names that fit nobody, or several.
 */
export async function giveOwners(change: Change, rows: { caseId: string; owner: string }[]): Promise<string[]> {
  const staff = await staffOf(change.db, change.actor.desk);
  const unknown: string[] = [];
  for (const [name, own] of staff.length > 0 ? groupBy(rows, ({ owner }) => owner) : []) {
    const words = wordsIn(name);
    const fitting = staff.filter((person) => words.every((word) => wordsIn(person.name).includes(word)));
    const [only, another] =
      fitting.length > 1 ? fitting.filter((person) => wordsIn(person.name).length === words.length) : fitting;
    if (words.length === 0) continue;
    if (!only || another) {
      unknown.push(name);
      continue;
    }
    const given = await change.db
      .updateTable('work')
      .set({ owner_id: only.id })
      .where(
        'case_id',
        'in',
        own.map(({ caseId }) => caseId),
      )
      .where('owner_id', 'is', null)
      .returning('case_id')
      .execute();
    if (given.length === 0) continue;
    await change.audit('history.owners', only.id, { cases: given.length });
    await change.announce('cases');
  }
  return unknown;
}
