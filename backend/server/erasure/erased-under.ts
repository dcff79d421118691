import type { WhichClaim } from '@shared/api/privacy';
import { idsOf } from '@shared/vocabulary/catalogue';
import { PAYERS } from '@shared/vocabulary/payers';
import type { Db } from '../../platform/database/connect';
import type { Keys } from '../../platform/folder/keys';
import { erasureGate } from '../../privacy/arrivals';
import { markOf, marksAfter, WORDS } from '../../privacy/erasures';

/** The claims of this number that are kept out. A mark cannot be read backwards, so each insurer is tried. */
export async function erasedUnder(db: Db, keys: Keys, claimNumber: string): Promise<WhichClaim[]> {
  const marks = await marksAfter(db);
  const insured = idsOf(PAYERS)
    .map((payer) => ({ claimNumber, payer }))
    .filter((claim) => marks.has(markOf(keys, WORDS.claim(claim))));
  if (insured.length > 0) return insured;
  const bare = { claimNumber, payer: null };
  return (await (await erasureGate(db, keys)).erasedAt(bare)) ? [bare] : [];
}
