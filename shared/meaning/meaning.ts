/** What a sentence of a letter does. Each has its examples in `roles/`. */
export const ROLES = ['request', 'aside', 'forgery', 'instruction', 'clinical', 'reason', 'plea'] as const;
export type Role = (typeof ROLES)[number];

/** What the encoder has made of a letter so far. It answers at once, with nothing for a text that it has yet to read. */
export interface Meaning {
  /** Near one for the role that the sentence plainly has, and near nought for the others. */
  rolesOf(sentence: string): Record<Role, number> | undefined;
  /** The cosine between two texts. */
  likeness(one: string, other: string): number | undefined;
}
