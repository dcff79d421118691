import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Fact } from './facts/fact';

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
  /** Of a payer's approval letter: the papers that it asks to be sent with the claim. */
  asksFor?: DocumentKind[];
}
