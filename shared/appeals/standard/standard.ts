import type { AppealFile } from '../letter/appeal-file';
import type { Need, Sentence } from '../letter/draft';
import type { Asked, Found, Sought } from '../passages/choose';

/** What follows from typed facts alone, such as two dates and the months between them. */
export interface Working {
  sentences?: Sentence[];
  /** What it makes worth quoting. */
  sought?: Sought[];
  /** It answers the ground by itself. */
  settles?: boolean;
  /** Why the payer may be right. It is `isVerified` only when the term was read and the sum worked. */
  against?: { why: string; isVerified: boolean };
}

/** The standard way to answer one ground or question. Its own words state no fact of any patient's. */
export interface Standard {
  sought: Sought[];
  /** A paper of another stay may answer it. */
  looksBack?: true;
  /** `words` are the payer's, in lower case. */
  work?(file: AppealFile, words: string, deciding: Found[]): Working[];
  /** Whether what decides leaves nothing for a person to add. By default, only a note written for the purpose does. */
  suffices?(deciding: Found[], asked: Asked): boolean;
  /** The test that the ground must meet. */
  rule?: string;
  request?: string;
  /** The gap, unless the answer is sure. */
  need: Need;
}

export const anyFound = (deciding: Found[]): boolean => deciding.length > 0;
