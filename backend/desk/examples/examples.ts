import { type Example, wordingKey } from '@shared/reading/examples';
import { dayOf } from '@shared/text/dates';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { examplesOfOutcomes, idOf, type Wording } from './from-outcomes';

/** A removed example keeps its row with no meaning, so that the outcomes do not teach it again. */
const REMOVED: string[] = [];

/** The latest first. What a person has said of a wording stands in place of what the outcomes say. */
export async function examplesOfDesk(db: Db, desk: string): Promise<Example[]> {
  const rows = await db.selectFrom('examples').selectAll().where('desk', '=', desk).orderBy('at', 'desc').execute();
  const said = new Set(rows.map(({ id }) => id));
  const taught = rows.map(
    ({ id, payer, about, words, means, by, at }) =>
      ({ id, payer, about, words, by, means: fromJson(means), on: dayOf(at) }) as Example,
  );
  const recorded = (await examplesOfOutcomes(db, desk)).filter(({ id }) => !said.has(id));
  return [...taught.filter(({ means }) => means.length > 0), ...recorded];
}

export async function meaningOf(db: Db, desk: string, wording: Wording): Promise<string[]> {
  const row = await db.selectFrom('examples').select('means').where('id', '=', idOf(desk, wording)).executeTakeFirst();
  return row ? fromJson(row.means) : [];
}

async function put(change: Change, example: Wording & { id: string }, means: string[], caseId: string | null) {
  const { db, actor, at } = change;
  const { id, payer, about } = example;
  const words = means.length > 0 ? example.words : '';
  const row = { id, payer, about, words, at, desk: actor.desk, means: toJson(means), case_id: caseId, by: actor.name };
  await db
    .insertInto('examples')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await change.announce('history');
}

/** The latest word on a wording stands. An example that came from a case goes when its patient is erased. */
export async function teach(change: Change, wording: Wording, means: string[], caseId: string | null): Promise<void> {
  if (wordingKey(wording.words)) await put(change, { ...wording, id: idOf(change.actor.desk, wording) }, means, caseId);
}

export async function removeExample(change: Change, id: string): Promise<void> {
  const found = (await examplesOfDesk(change.db, change.actor.desk)).find((one) => one.id === id);
  if (!found) throw new Refusal(404, 'That example has already gone.');
  await put(change, found, REMOVED, null);
  await change.audit('example.remove', found.payer, { about: found.about });
}
