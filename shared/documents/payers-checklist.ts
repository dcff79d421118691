import { type CaseEvent, eventsOf } from '../claims/life/case-event';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Enclosure } from './enclosure';

/** The papers that a case's latest approval asks for. It may have been read as the payer's message, or added as a paper. */
export const checklistOf = ({ enclosures, events }: { enclosures: Enclosure[]; events: CaseEvent[] }): DocumentKind[] =>
  [...enclosures, ...eventsOf(events, 'message').map(({ claim }) => claim)].findLast(({ asksFor }) => asksFor?.length)
    ?.asksFor ?? [];
