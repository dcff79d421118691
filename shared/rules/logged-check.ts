import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import { MEASURES, type Measure } from '../vocabulary/measures';
import type { Item } from './check-packet';

/** What came of a check at the door. */
export const OUTCOMES = {
  sent: { name: 'Sent' },
  /** Let through, but the portal was not seen to accept or refuse it. */
  cleared: { name: 'Cleared to send' },
  blocked: { name: 'Blocked' },
  held: { name: 'Held' },
  confirmed: { name: 'Confirmed by the clerk' },
  waived: { name: 'Waived by the clerk' },
};
export type Outcome = keyof typeof OUTCOMES;

export const nameOfItem = (item: Item): string =>
  (item in MEASURES ? MEASURES[item as Measure] : DOCUMENT_KINDS[item as DocumentKind]).name;
