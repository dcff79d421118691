import type { Deduction } from '../../claims/deductions/bill-line';
import type { Field } from '../../vocabulary/labels';
import type { Zone } from '../box';

/** The neutral form of a page or letter is a list of these, in reading order: labelled values, and loose words. */
export interface Entry {
  /** `null` for words that stand under no known label. */
  field: Field | null;
  label: string;
  text: string;
  /** Among values for one field, the lowest rank wins. */
  rank: number;
  /** How deep the smallest box lies that holds both this entry and the one before. Shallow means far apart. */
  depth: number;
  zone: Zone;
  element?: Element;
  link?: boolean;
  /** Set on a value from a table's column. */
  column?: boolean;
  /** Set on a line of a settlement table. */
  deduction?: Deduction;
}

/**
 * From `vague` on, a label may name something else, as "Our ref" may the letter. The others rank below all labels, and
 * values of those ranks are shown as unsure.
 */
export const RANKS = { vague: 2, total: 4, sentence: 5, shape: 6 };

/** What an entry says, before it is given its place. */
export type Statement = Pick<Entry, 'field' | 'label' | 'text' | 'rank'>;

export const looseWords = (text: string): Statement => ({ field: null, label: '', text, rank: 0 });

/** A footnote is labelled "Note", as a remark may be. */
export const isFootnote = ({ label }: Statement): boolean => /^notes?$/.test(label);
