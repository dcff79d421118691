import type { Span } from '../text/spans';
import type { SENSES, VALUES } from './lexicon';

type Valued = keyof typeof VALUES | 'tpa' | 'owner' | 'document' | 'month' | 'weekday' | 'date' | 'dayOfMonth' | 'code';
/** A `number` is bare, and may count anything. A `sum` is marked as rupees. */
export type Sense =
  keyof typeof SENSES | Valued | 'number' | 'sum' | 'partlyPaid' | 'undecided' | 'harmless' | 'unknown';
export type Meaning = { sense: Sense; value?: string };

/** One or more words of a question, with what they mean. */
export interface Term extends Meaning, Span {
  typed: string;
  /** `typed`, in lower case. */
  lower: string;
  /** The harmless words just before it, in lower case. Some tell its part, as "by" does in "by TPA". */
  lead: string[];
}

export const MAX_PHRASE_WORDS = 6;
