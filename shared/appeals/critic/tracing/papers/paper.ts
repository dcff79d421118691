import type { Enclosure } from '../../../../documents/enclosure';
import type { Span } from '../../../../text/spans';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';

/** An enclosure, with the text of its pages where that is at hand. Without it, only its facts and their quotations tell. */
export interface Paper extends Pick<Enclosure, 'kinds' | 'facts'> {
  pages?: string[];
  /** A clerk has taken it for this patient's, whomever it names. */
  isVouchedFor?: boolean;
  /** Its pages hold only the lines that the browser found in them. */
  isCitedOnly?: boolean;
}

/** A sentence or a table's row in one of the papers. */
export interface Place {
  /** Its index among the papers that were given. */
  paper: number;
  /** Counted from 1. */
  page: number;
  /** Where the sentence, or the one cell of a row, stands in the text of that page. */
  at?: Span;
  quote: string;
  /** The dated line above and the headings of the table's columns, without which the words would say less. */
  heading?: string;
}

/** The payer's own version, and an estimate made before the stay. */
export const NOT_EVIDENCE: DocumentKind[] = ['denial_letter', 'preauth_form'];
