import type { FactTopic } from '../../documents/facts/fact';
import type { AppealFile } from '../letter/appeal-file';
import type { Need, Sentence } from '../letter/draft';

/** What follows from typed facts alone, such as two dates and the months between them. */
export interface Working {
  sentences?: Sentence[];
  /** Examples of the terms that it makes worth quoting. */
  terms?: string[];
  topics?: FactTopic[];
  /** It answers the ground by itself. */
  settles?: boolean;
  /** Why the payer may be right. It is `isVerified` only when the term was read and the sum worked. */
  against?: { why: string; isVerified: boolean };
}

/** The standard way to answer one ground. Its examples only find this patient's own sentences, and are never printed. */
export interface Standard {
  /** How records word what answers it, each on a different thing. */
  helps: string[];
  /** How they word what would help the payer. */
  hurts?: string[];
  /** A sentence that was read to say one of these is the likelier answer. */
  topics?: FactTopic[];
  /** How policies and agreements word the terms that bear on it. */
  terms?: string[];
  /** No term of a policy can answer it. */
  isClinical?: true;
  /** It turns on the term for this very treatment, which the payer's words may not name. */
  isPriced?: true;
  /** It turns on the whole course of the stay, and not on one item. */
  isOfTheStay?: true;
  /** A paper of another stay may answer it. */
  looksBack?: true;
  /** `words` are the payer's. */
  work?(file: AppealFile, words: string): Working[];
  /** Holds for any patient, and states no fact. */
  rule?: string;
  conclusion: string;
  /** The gap, when the papers hold no answer. */
  need: Need;
}
