/** One way to answer a denial. The critic knows it by `says`. */
export interface Argument {
  /** Completes "The letter argues …". Two entries with one name are two wordings of one argument. */
  name: string;
  /** How desks word it, within one sentence of a draft or of a past appeal. */
  says: RegExp;
  /** Words that gather round it. Enough of them tell it from the others when `says` misses. */
  hints?: RegExp;
  /** Must be found as well as `says`, anywhere in the text. */
  given?: RegExp;
  /** `says` names evidence, which counts for nothing if it is said to be absent or is only feared. */
  isEvidence?: true;
  /** It goes with many arguments, so sharing it with a win does not make two appeals alike. */
  isSupporting?: true;
}

/** How desks answer one ground of denial, as the critic knows it. */
export interface Ground {
  arguments: Argument[];
  /** What won for one illness proves nothing for another. */
  isTiedToIllness?: true;
  /** What any real answer talks about, even one that is none of the `arguments`. */
  subject: RegExp;
  /** What the critic says to write in place of a draft that answers nothing. */
  advice: string;
}
