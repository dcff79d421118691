import type { DocumentKind } from '../vocabulary/document-kinds';

/**
 * One thing that a document says. Facts are all that leaves the browser of a file, so the scrubber, the draft and
 * the critic work from them alone.
 */
export interface Fact {
  /** What is said about: a `Measure`, or another topic of `facts/`, such as `ns1_result` or `admitted_on`. */
  topic: string;
  /** A number in the topic's own unit, a `Day`, a result such as `positive`, or whether a statement is affirmed. */
  value: number | string | boolean;
  /** The document's own words, a line at most. */
  quote: string;
  /** Counted from 1. */
  page: number;
}

export const ENCLOSURE_SOURCES = ['sent', 'listed', 'dropped'] as const;

/** `unread`: only its name or label is known, as for a document that the portal lists. */
export const ENCLOSURE_STATES = ['read', 'reading', 'unread', 'encrypted', 'corrupt', 'oversized'] as const;

/** A document of a case: one that the guard saw sent, that the portal lists, or that the clerk dropped on the panel. */
export interface Enclosure {
  /** The SHA-256 of a file's bytes, or `listed:` and a hash of its label for one that the portal lists. */
  id: string;
  name: string;
  source: (typeof ENCLOSURE_SOURCES)[number];
  state: (typeof ENCLOSURE_STATES)[number];
  kinds: DocumentKind[];
  facts: Fact[];
  /** Where each kind that the text showed lies, counted from 1. A kind told only by name or label is absent. */
  pagesByKind?: Partial<Record<DocumentKind, number[]>>;
  /** The text shows a whole Aadhaar number, where a masked copy would do. */
  showsAadhaar?: boolean;
}
