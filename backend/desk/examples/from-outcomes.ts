import { groupBy } from '@shared/group-by';
import { type Example, wordingKey } from '@shared/reading/examples';
import { findReasons } from '@shared/vocabulary/find-reasons';
import QuickLRU from 'quick-lru';
import type { Db } from '../../platform/database/connect';
import { digestOf } from '../../privacy/stay-key';

export type Wording = Pick<Example, 'payer' | 'about' | 'words'>;

/** A payer's habits of wording show in its latest decisions. */
const LATEST_OUTCOMES = 3_000;
const MAX_OUTCOMES_A_PAYER = 100;
const HISTORY = "the desk's history";

export const idOf = (desk: string, { payer, about, words }: Wording) =>
  digestOf([desk, payer, about, wordingKey(words)].join('\n'));

const groundsRead = new QuickLRU<string, string[]>({ maxSize: LATEST_OUTCOMES });

function isReadAs(words: string, means: string[]): boolean {
  const key = digestOf(words);
  if (!groundsRead.has(key)) groundsRead.set(key, findReasons(words));
  return means.every((reason) => groundsRead.get(key)?.includes(reason));
}

/** The wordings of decided appeals that the vocabulary does not read as their ground. */
async function readOutcomes(db: Db, desk: string): Promise<Example[]> {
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
  const odd = [...found.values()].filter(({ id, words, means }) => !mixed.has(id) && !isReadAs(words, means));
  return [...groupBy(odd, ({ payer }) => payer).values()].flatMap((own) => own.slice(0, MAX_OUTCOMES_A_PAYER));
}

const lastRead = new WeakMap<Db, Map<string, { asOf: number | undefined; examples: Example[] }>>();

/** Every PC asks at each refresh, so the outcomes are read again only once the history has changed. */
export async function examplesOfOutcomes(db: Db, desk: string): Promise<Example[]> {
  const changes = db.selectFrom('events').select('seq').where('topic', 'in', ['history', 'erasure']);
  const asOf = (await changes.orderBy('seq', 'desc').limit(1).executeTakeFirst())?.seq;
  const held = lastRead.get(db)?.get(desk);
  if (held && asOf !== undefined && held.asOf === asOf) return held.examples;
  const examples = await readOutcomes(db, desk);
  lastRead.set(db, (lastRead.get(db) ?? new Map()).set(desk, { asOf, examples }));
  return examples;
}
