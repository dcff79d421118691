import { InputError } from '@shared/input-error';
import { type Glossary, glossaryOf, wordKey } from '@shared/reading/registers/glossary';
import { BLANK, MEANINGS, SKIP, type Taught } from '@shared/reading/registers/meanings';
import { findTpa } from '@shared/vocabulary/tpas';
import type { Change } from '../../platform/database/change';
import type { DataFolder } from '../../platform/folder/data-folder';
import { type Keys, keyedHash } from '../../platform/folder/keys';

const hashOf = (keys: Keys, key: string) => keyedHash(keys, 'register word', key);

function byHash(keys: Keys, taught: Taught[]): Map<string, string> {
  const unknown = taught.find(({ kind, meaning }) => !Object.hasOwn(MEANINGS[kind], meaning));
  if (unknown) throw new InputError(`"${unknown.meaning}" is not among the meanings of a ${unknown.kind}.`);
  return new Map(taught.map(({ kind, word, meaning }) => [hashOf(keys, wordKey(kind, word)), meaning]));
}

/** The desk's words: those that it taught before, and those that it teaches now. */
export async function loadGlossary(
  { ledger, keys }: Pick<DataFolder, 'ledger' | 'keys'>,
  desk: string,
  taught: Taught[],
): Promise<Glossary> {
  const rows = await ledger.db.selectFrom('register_words').selectAll().where('desk', '=', desk).execute();
  const meanings = new Map([...rows.map((row) => [row.word_hash, row.meaning] as const), ...byHash(keys, taught)]);
  return glossaryOf((key) => (meanings.size > 0 ? meanings.get(hashOf(keys, key)) : undefined));
}

/** A column's place, an empty cell and a TPA's name may each mean something else in the next file. */
function isLasting({ kind, word, meaning }: Taught): boolean {
  if (kind === 'header' || kind === 'detail') return !/^column \d+$/i.test(word);
  return meaning === SKIP || (word !== BLANK && !(kind === 'payer' && findTpa(word)));
}

type Words = [hash: string, meaning: string | null][];

/** Gives each word its meaning, or forgets it. Resolves to what the words that changed meant before. */
export async function setWords(change: Change, words: Words): Promise<Words> {
  const {
    db,
    actor: { desk },
  } = change;
  const rows = await db.selectFrom('register_words').selectAll().where('desk', '=', desk).execute();
  const known = new Map(rows.map((row) => [row.word_hash, row.meaning]));
  const changed = words.filter(([hash, meaning]) => meaning !== (known.get(hash) ?? null));
  for (const [word_hash, meaning] of changed) {
    await db
      .deleteFrom('register_words')
      .where((row) => row.and({ desk, word_hash }))
      .execute();
    if (meaning) await db.insertInto('register_words').values({ desk, word_hash, meaning }).execute();
  }
  if (changed.length > 0) await change.audit('history.words', desk, { words: changed.length });
  return changed.map(([hash]) => [hash, known.get(hash) ?? null]);
}

export const rememberWords = (change: Change, keys: Keys, taught: Taught[]) =>
  setWords(change, [...byHash(keys, taught.filter(isLasting))]);
