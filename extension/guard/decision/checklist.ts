import type { Finding } from '@shared/rules/check-packet';
import type { Packet } from '@shared/rules/packet';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import starterRules from '../../../seeds/starter-rules.json' with { type: 'json' };
import { answers } from '../attachments/attachment';
import type { Slot } from '../attachments/slots';
import { isShown } from '../page/page-text';

const STARTERS = new Set(starterRules.map(({ id }) => id));

type Wanted = Pick<Finding, 'missing' | 'why'>;

/** Papers that do not stop the send, and that this form can take. */
export interface Checklist {
  papers: Wanted[];
  /** The list is the payer's own, from its approval letter. */
  isPayers: boolean;
}

export const hasSlot = ({ missing }: Wanted, slots: Slot[]): boolean =>
  slots.some(({ kinds }) => kinds.some((kind) => missing.includes(kind)));

/** The payer's own list takes the place of the starter rules' advice. What the desk has learned stays beside it. */
export function checklistOf(advice: Finding[], payersList: DocumentKind[], packet: Packet, slots: Slot[]): Checklist {
  const isPayers = payersList.length > 0;
  const held = packet.enclosures.flatMap(({ kinds }) => kinds);
  const asked = payersList.filter((kind) => !held.some((found) => answers(kind, found)));
  const wanted: Wanted[] = [
    ...asked.map((kind) => ({ missing: [kind], why: 'The approval letter asks for it' })),
    ...advice.filter(
      ({ rule, missing }) =>
        missing.length > 0 && !(isPayers && (STARTERS.has(rule) || asked.some((kind) => missing.includes(kind)))),
    ),
  ];
  // A widget's hidden input, with no row of its own, is no place that the clerk can use.
  const takesAnything = slots.some(
    ({ kinds, row, element }) => kinds.length === 0 && (row !== element || isShown(element)),
  );
  return { isPayers, papers: wanted.filter((one) => takesAnything || hasSlot(one, slots)) };
}
