/** A ground and all the words for it. Wording that is no stock phrase is left to the encoder (shared/meaning). */
interface Declared<Id> {
  name: string;
  /** Payers' stock phrases. Text meets them in lower case, with `pre-existing` and `DuplicateClaim` as two words. */
  words?: RegExp;
  hindi?: RegExp;
  /** These name the ground only in a text that gives no other: an "exclusion" may be any of several. */
  failingOthers?: RegExp;
  /** The numbers of the standard exclusions and of NHCX's two lists of errors. */
  codes?: { excl?: number[]; claim?: number[]; preauth?: number[] };
  /** In one sentence with any of those grounds this one is only their wording: a PED has a "waiting period" too. */
  givesWay?: { to: Id[]; unless?: RegExp };
  /** Too little in a letter, but enough in a register's column of reasons. Punctuation is met as a space. */
  inCell?: RegExp;
}

/** Types the table, so that a ground can give way only to another in it. */
export const declareReasons = <Id extends string>(reasons: Record<Id, Declared<NoInfer<Id>>>) => reasons;
