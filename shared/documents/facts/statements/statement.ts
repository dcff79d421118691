import { anyOf } from '../../../text/phrases';
import type { Fact, ValueOf } from '../fact';
import type { StatementTopic } from '../statement-topics';

/** How to recognise one thing that a document may say. */
export interface Statement<Value = Fact['value']> {
  says: RegExp;
  /** The sentence must also hold these words. */
  also?: RegExp;
  /** A sentence with these words is passed over. */
  unless?: RegExp;
  /** Words that say the opposite, which give the fact `false`. They outweigh `says`. */
  opposite?: RegExp;
  /** As `opposite`, but only in a sentence that negates nothing. */
  contrary?: RegExp;
  /** Whether "no", "not" or "nil" beside the words turns them round, and "if" or "watch for" voids them. */
  negatable?: true;
  /** Read in each item of a list such as "surgeon Rs 30,000; theatre Rs 12,000", not once in the sentence. */
  eachItem?: true;
  /** Read in each cell of a row, so that the quote leaves out the name and record number beside it. */
  eachCell?: true;
  /** Read only on a page that holds these words. */
  onPageWith?: RegExp;
  /** The fact's value, from the text that follows the words; `null` drops the fact. Without it the value is `true`. */
  value?: (after: string, match: RegExpExecArray) => Value | null;
}

/** Recognisers by topic, each of which gives a value of its topic's form. */
export type Statements = { [Topic in StatementTopic]?: Statement<ValueOf<Topic>> | Statement<ValueOf<Topic>>[] };

/** Any of these, starting at a word, in any case. */
export const oneOf = (...wordings: RegExp[]): RegExp => new RegExp(`\\b${anyOf(wordings)}`, 'i');
