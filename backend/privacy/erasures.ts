import type { WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { type Mention, runsOf } from '@shared/privacy/mentions';
import { batchesOf } from '../platform/database/batches';
import type { Change } from '../platform/database/change';
import type { Db } from '../platform/database/connect';
import { type Keys, keyedHash } from '../platform/folder/keys';

export const markOf = (keys: Keys, word: string) => keyedHash(keys, 'erasure', claimKey(word));

/** What is marked, beside bare claim numbers and case ids. */
export const WORDS = {
  claim: ({ claimNumber, payer }: WhichClaim) => `claim|${payer ?? 'triage'}|${claimNumber}`,
  /** Says that another insurer's claim of this number is not the erased one. */
  insurerKnown: (claimNumber: string) => `insurer known|${claimNumber}`,
  mention: (runs: Mention) => `mention|${runs.join('')}`,
  /** Spares a search of text from trying every phrase in it. */
  opening: (run: string) => `opening|${run}`,
};

/** The date of the mark that names this claim, if any. A bare number's is not `exact`: another insurer may use it too. */
export function claimMark(markedAt: (word: string) => string | undefined, claim: WhichClaim) {
  const exactly = markedAt(WORDS.claim(claim));
  if (exactly) return { at: exactly, exact: true };
  const byNumber = markedAt(claim.claimNumber);
  if (!byNumber || (claim.payer && markedAt(WORDS.insurerKnown(claim.claimNumber)))) return null;
  return { at: byNumber, exact: false };
}

export const lastErasure = (db: Db): Promise<{ at: string | null }> =>
  db
    .selectFrom('erasures')
    .select(({ fn }) => fn.max('at').as('at'))
    .executeTakeFirstOrThrow();

/** The empty word dates an erasure that leaves no other mark. */
export async function noteErasure({ db, at: now }: Change, keys: Keys, words: string[]): Promise<void> {
  // Each erasure is dated after the last, even if that one was made while the clock was ahead: PCs ask by date.
  const { at: last } = await lastErasure(db);
  const at = last && last >= now ? new Date(Date.parse(last) + 1).toISOString() : now;
  for (const marks of batchesOf([...new Set(['', ...words].map((word) => markOf(keys, word)))]))
    await db
      .insertInto('erasures')
      .values(marks.map((mark) => ({ mark, at })))
      .onConflict((conflict) => conflict.column('mark').doUpdateSet({ at, lifted: 0 }))
      .execute();
}

/** A lifted mark keeps its date, so a restore of an older backup still erases what that backup holds. */
export async function liftMarks(db: Db, keys: Keys, words: string[]): Promise<void> {
  const marks = words.map((word) => markOf(keys, word));
  await db.updateTable('erasures').set({ lifted: 1 }).where('mark', 'in', marks).execute();
}

/** The marks in force, each with its date. */
export async function marksAfter(db: Db, after = ''): Promise<Map<string, string>> {
  const rows = await db.selectFrom('erasures').selectAll().where('lifted', '=', 0).where('at', '>', after).execute();
  return new Map(rows.map(({ mark, at }) => [mark, at]));
}

/** `words` are claim numbers, policy numbers, case ids and names. */
export async function whichErased(db: Db, keys: Keys, words: string[], after: string | null): Promise<string[]> {
  const marks = await marksAfter(db, after ?? '');
  const isMarked = (word: string) => marks.has(markOf(keys, word));
  return words.filter((word) => word.trim() && (isMarked(word) || isMarked(WORDS.mention(runsOf(word)))));
}

/** Those of these numbers that no record has. One that another payer gave to another patient still means something. */
export async function notHeld(db: Db, claimKeys: string[]): Promise<string[]> {
  const held = new Set<string | null>();
  for (const table of ['cases', 'outcomes', 'checks'] as const) {
    const rows = await db.selectFrom(table).select('claim_key').where('claim_key', 'in', claimKeys).execute();
    for (const { claim_key } of rows) held.add(claim_key);
  }
  return claimKeys.filter((key) => !held.has(key));
}
