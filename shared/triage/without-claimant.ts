import { markerOf } from '../privacy/identifier/identifier';
import type { Hash } from './file-claim';
import type { FiledClaim } from './marks/filed-claim';
import { nameWords } from './marks/names';

/** Only hashes of the claimant's name are kept, so each word of a later note is hashed and held against them. */
export function withoutClaimant(text: string, { claimant }: FiledClaim, hash: Hash): string {
  const isName = (word: string) => nameWords(word).some((sound) => claimant?.words.includes(hash(`name:${sound}`)));
  return text.replace(/[\p{L}\p{M}]{3,}/gu, (word) => (isName(word) ? markerOf('patient') : word));
}
