import { type ClaimToAllow, WAS_ERASED, type WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import {
  type Mention,
  mentionRemover,
  mentionsOfName,
  mentionsOfNumber,
  type OwnPatient,
  rewriteTexts,
  runsOf,
} from '@shared/privacy/mentions';
import { counted } from '@shared/text/counted';
import type { Change } from '../platform/database/change';
import type { Db } from '../platform/database/connect';
import type { Keys } from '../platform/folder/keys';
import { Refusal } from '../platform/refusal';
import { claimMark, liftMarks, markOf, marksAfter, notHeld, WORDS } from './erasures';
import { ipKeyOf, type Stay, stayKeyOf } from './stay-key';

/** The most runs of letters and of digits in a name or a number that is looked for. */
const MAX_RUNS = 16;

/** A claim in triage has no payer. One with no number goes by its stay. */
export interface Arriving extends Stay {
  claimNumber: string | null;
  payer?: WhichClaim['payer'];
  otherNumbers?: string[];
}

/** A patient who was erased before the claim had a number is known by the stay. IP numbers are used again each year. */
const staysOf = (claim: Arriving) => [stayKeyOf(claim), claim.claimNumber && stayKeyOf(claim) ? null : ipKeyOf(claim)];

export type Gate = Awaited<ReturnType<typeof erasureGate>>;

/** Keeps erased patients out of what arrives later. Open it inside the write's own transaction. */
export async function erasureGate(db: Db, keys: Keys) {
  const marks = await marksAfter(db);
  const markedAt = (word: string) => marks.get(markOf(keys, word));
  const openings = new Map<string, boolean>();

  function mentionsIn(text: string): Mention[] {
    const runs = runsOf(text);
    return runs.flatMap((run, start) => {
      if (!openings.has(run)) openings.set(run, markedAt(WORDS.opening(run)) !== undefined);
      if (!openings.get(run)) return [];
      const longest = runs.slice(start, start + MAX_RUNS);
      return longest.map((_, last) => longest.slice(0, last + 1)).filter((phrase) => markedAt(WORDS.mention(phrase)));
    });
  }

  const cleanedText = (text: string, own: OwnPatient) => mentionRemover(mentionsIn(text), own)(text);

  /** The value, with `[ERASED]` wherever its free text named an erased patient. Its own patient may be a namesake. */
  function cleaned<Value>(value: Value, own: OwnPatient = {}): Value {
    return marks.size === 0 ? value : rewriteTexts(value, (text) => cleanedText(text, own));
  }

  async function erasedAt(claim: Arriving): Promise<string | null> {
    const { payer = null, otherNumbers = [] } = claim;
    if (marks.size === 0) return null;
    for (const claimNumber of [claim.claimNumber, ...otherNumbers, ...staysOf(claim)].flatMap((key) => key ?? [])) {
      const mark = claimMark(markedAt, { claimNumber, payer });
      if (mark && (mark.exact || (await notHeld(db, [claimKey(claimNumber)])).length > 0)) return mark.at;
    }
    return null;
  }

  return {
    cleaned,
    cleanedText,
    erasedAt,

    async refuse(claim: Arriving): Promise<void> {
      if (await erasedAt(claim)) throw new Refusal(410, WAS_ERASED);
    },

    /** Parts a file's rows into those that may be stored, and a count of the rest. */
    async sift<Row extends object>(rows: Row[]) {
      const sifted = { kept: [] as Row[], erased: 0 };
      for (const row of rows) {
        const claim = { claimNumber: null, ...row } as Arriving;
        if (await erasedAt(claim)) sifted.erased++;
        else sifted.kept.push(cleaned(row, claim));
      }
      return sifted;
    },
  };
}

/** It names no claim, since an answer may be kept for a retry. */
export const describeErased = (rows: number): string =>
  `Left out, because the patient was erased: ${counted(rows, 'row')}. If a claim must be kept again, an admin can allow it under "Export or erase a patient".`;

/** A person's answer that an erased claim may be stored again. Resolves to whether it was erased. */
export async function allowAgain(change: Change, keys: Keys, claim: ClaimToAllow): Promise<boolean> {
  const { payer, patientName = null, policyNumber = null, ipNumber = null } = claim;
  const claimNumber = claim.claimNumber ?? stayKeyOf(claim);
  if (!claimNumber || !(await (await erasureGate(change.db, keys)).erasedAt(claim))) return false;
  const mentions = [
    ...[claimKey(claimNumber), claimNumber, policyNumber, ipNumber].flatMap(mentionsOfNumber),
    ...mentionsOfName(patientName),
  ];
  const claims = [payer, null].map((payer) => WORDS.claim({ claimNumber, payer }));
  const stays = [stayKeyOf(claim), ipKeyOf(claim)].flatMap((key) =>
    key ? [key, WORDS.claim({ claimNumber: key, payer })] : [],
  );
  await liftMarks(change.db, keys, [claimNumber, ...claims, ...stays, ...mentions.map(WORDS.mention)]);
  await change.audit('privacy.allow', change.actor.desk);
  return true;
}
