import { groupBy } from '@shared/group-by';
import { type Example, wordingKey } from '@shared/reading/examples';
import { dayOf } from '@shared/text/dates';
import { findReasons } from '@shared/vocabulary/find-reasons';
import QuickLRU from 'quick-lru';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { digestOf } from '../../privacy/stay-key';

type Wording = Pick<Example, 'payer' | 'about' | 'words'>;

/** A payer's habits of wording show in its latest decisions. */
const LATEST_OUTCOMES = 3_000;
const MAX_OUTCOMES_A_PAYER = 100;
const HISTORY = "the desk's history";

const idOf = (desk: string, { payer, about, words }: Wording) =>
  digestOf([desk, payer, about, wordingKey(words)].join('\n'));

const groundsRead = new QuickLRU<string, string[]>({ maxSize: LATEST_OUTCOMES });

function isReadAs(words: string, reason: string): boolean {
  const key = digestOf(words);
  if (!groundsRead.has(key)) groundsRead.set(key, findReasons(words));
  return groundsRead.get(key)?.includes(reason) ?? false;
}

/** The wordings of decided appeals that the vocabulary does not read as their ground. */
async function ofOutcomes(db: Db, desk: string): Promise<Example[]> {
  const rows = await db
    .selectFrom('outcomes')
    .select(['payer', 'reason', 'denial_text', 'decided_on'])
    .where('owner', '=', desk)
    .where('superseded_on', 'is', null)
    .where('reason', '!=', 'other')
    .where('denial_text', 'is not', null)
    .orderBy('decided_on', 'desc')
    .limit(LATEST_OUTCOMES)
    .execute();
  const found = new Map<string, Example>();
  const mixed = new Set<string>();
  for (const { payer, reason, denial_text: words, decided_on: on } of rows) {
    if (!words || !wordingKey(words)) continue;
    const wording = { payer, about: 'ground', words } as const;
    const id = idOf(desk, wording);
    if (!found.has(id)) found.set(id, { ...wording, id, means: [reason], by: HISTORY, on });
    // Such as "See the letter", which has stood for several grounds.
    else if (found.get(id)?.means[0] !== reason) mixed.add(id);
  }
  const odd = [...found.values()].filter(({ id, words, means }) => !mixed.has(id) && !isReadAs(words, `${means}`));
  return [...groupBy(odd, ({ payer }) => payer).values()].flatMap((own) => own.slice(0, MAX_OUTCOMES_A_PAYER));
}

/** The latest first. What a person has said of a wording stands in place of what the outcomes say. */
export async function examplesOfDesk(db: Db, desk: string): Promise<Example[]> {
  const rows = await db.selectFrom('examples').selectAll().where('desk', '=', desk).orderBy('at', 'desc').execute();
  const said = new Set(rows.map(({ id }) => id));
  const taught = rows.map(
    ({ id, payer, about, words, means, by, at }) =>
      ({ id, payer, about, words, by, means: fromJson(means), on: dayOf(at) }) as Example,
  );
  const recorded = (await ofOutcomes(db, desk)).filter(({ id }) => !said.has(id));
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
  await put(change, found, [], null);
  await change.audit('example.remove', found.payer, { about: found.about });
}
