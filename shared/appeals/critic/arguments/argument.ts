/** One way of answering a denial, and the words in which desks make it. */
export interface Argument {
  /** Completes "The draft argues that ...". */
  name: string;
  /** Must be found in one sentence. */
  says: RegExp;
  /** Words that gather round it. Enough of them tell it from the others when it is put in a way that `says` misses. */
  hints?: RegExp;
  /** Must be found as well, anywhere in the text. */
  given?: RegExp;
  /** Set when `says` names evidence, which counts for nothing if it is said to be absent or is only feared. */
  isEvidence?: true;
  /** Set when it goes with many arguments, so that sharing it with a win does not make two appeals alike. */
  isSupporting?: true;
}

/** The answers to one denial reason. */
export interface Answers {
  /** What any real answer to it talks about, including those that no `Argument` describes. */
  subject: RegExp;
  arguments: Argument[];
  /** What to write in place of a draft that answers nothing. */
  advice: string;
}
