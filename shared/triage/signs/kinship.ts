import { type FiledClaim, type MarkKind, SECOND_MARKS } from '../marks/filed-claim';
import { oneHoldsTheOther } from '../marks/words';

/** Identifiers that belong to one customer or one house. */
export const PERSONAL = ['phone', 'payeeAccount', 'address', 'vehicle'] as const;

export const marksOf = (kind: MarkKind, { marks }: FiledClaim): string[] =>
  [marks[kind], SECOND_MARKS[kind] && marks[SECOND_MARKS[kind]]].filter((mark) => mark !== undefined);

export const shares = (kind: MarkKind, one: FiledClaim, other: FiledClaim): boolean =>
  marksOf(kind, one).some((mark) => marksOf(kind, other).includes(mark)) &&
  // These marks are coarse on purpose, so that what was typed more briefly is still found.
  ((kind !== 'address' && kind !== 'building') || oneHoldsTheOther(one.place, other.place)) &&
  (kind !== 'pair' || oneHoldsTheOther(one.professional?.words ?? [], other.professional?.words ?? []));

/** Both claims state it, and not alike. */
export const differ = (kind: MarkKind, one: FiledClaim, other: FiledClaim): boolean =>
  Boolean(one.marks[kind] && other.marks[kind]) && !shares(kind, one, other);

/** Plainly neither one person nor one family. A missing name, or one in another script, is never held against anyone. */
export function areStrangers(one: FiledClaim, other: FiledClaim): boolean {
  const [a, b] = [one.claimant, other.claimant];
  if (!a || !b || a.latin !== b.latin) return false;
  const shared = a.words.filter((word) => b.words.includes(word));
  if (shared.length !== 1 || oneHoldsTheOther(a.words, b.words)) return shared.length === 0;
  // Two Rameshes are no family, but in the south the family name comes first: a shared home settles it.
  return a.words[0] === b.words[0] && !shares('address', one, other);
}

/** The same customer again, or someone of their house. */
export const areOneHousehold = (one: FiledClaim, other: FiledClaim): boolean =>
  PERSONAL.some((kind) => shares(kind, one, other)) && !areStrangers(one, other);

/** One claim for each group that `belongTogether` joins. */
export function distinct<Claim extends FiledClaim>(
  claims: Claim[],
  belongTogether: (one: Claim, other: Claim) => boolean,
): Claim[] {
  const kept: Claim[] = [];
  for (const claim of claims) if (!kept.some((other) => belongTogether(claim, other))) kept.push(claim);
  return kept;
}

export const countFamilies = (claims: FiledClaim[]): number =>
  distinct(claims, (one, other) => !areStrangers(one, other)).length;
