import type { Need, Sentence } from '../letter/draft';
import type { Asked } from '../passages/asked';
import { CHANCES } from '../passages/choose';
import type { Clause } from '../passages/clauses';
import type { Sort } from '../passages/paper';
import type { Passage } from '../passages/passage';
import type { Ranked } from '../passages/ranker';

/** What follows from typed facts alone, such as two dates and the months between them. */
export interface Working {
  sentences?: Sentence[];
  /** What it makes worth quoting. */
  clauses?: Clause[];
  like?: string[];
  quotes?: Passage[];
  /** It answers the ground by itself. */
  settles?: boolean;
  /** Why the payer may be right. It is `isVerified` only when the term was read and the sum worked. */
  against?: { why: string; isVerified: boolean };
}

/** The standard way to answer one ground or question. Its own words state no fact of any patient's. */
export interface Standard {
  /** The ranker's weights are kept under this. A new name has none, and is ranked by its examples alone. */
  name: string;
  /** Sentences that would answer it, which are never printed. */
  like: string[];
  clauses?: Clause[];
  /** A paper of another stay may answer it. */
  looksBack?: true;
  work?(point: Asked, passages: Passage[]): Working[];
  /** What it may quote besides the record of this illness, notes and terms. */
  alsoIn?: Sort[];
  /** The likeliest sentence that names the item is quoted, however it ranks. */
  seeksByName?: true;
  /** Leaves out what cannot answer it, however well it ranks. */
  narrow?(passages: Passage[], asked: Asked): Passage[];
  /** Whether what was chosen leaves nothing for a person to add. By default, it does if the ranker is sure of it. */
  suffices?(chosen: Ranked[], asked: Asked): boolean;
  /** The test that the ground must meet. */
  rule?: string;
  request?: string;
  /** The gap, unless the answer suffices. */
  need: Need;
  /** A closer gap, where what was chosen shows which part is missing. */
  lacking?(chosen: Ranked[], asked: Asked): Need | undefined;
}

export const quotesATerm = (chosen: Ranked[]): boolean => chosen.some(({ passage }) => passage.sort === 'term');

/** The ranker is sure of a passage of some sort. */
export const sureOf =
  (isOfSort: (passage: Passage) => boolean) =>
  (chosen: Ranked[]): boolean =>
    chosen.some(({ passage, chance }) => chance >= CHANCES.sure && isOfSort(passage));

/** The payer may be right, and a person must look. */
export const doubt = (why: string): Working => ({ against: { why, isVerified: false } });

export const againstUs = (found?: { quote: string }): Working[] =>
  found ? [doubt(`the record says “${found.quote}”`)] : [];
