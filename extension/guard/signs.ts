import type { Layout } from './layout';
import type { PageIndex } from './page-index';

const ENOUGH_DETAILS = 2;

export const hasDetails = ({ sources }: Layout): boolean =>
  new Set(sources.map(({ detail }) => detail)).size >= ENOUGH_DETAILS;

export const gathersDocuments = ({ slots, senders }: Layout, index: PageIndex): boolean =>
  slots.length + index.texts('fileNames').length > 0 ||
  (senders.length > 0 && index.texts('documentLabels').length > 0);

/** Worth loading the scrubber for: a form, a step of one, or a frame that may hold one. */
export function mayBeClaimForm(layout: Layout, index: PageIndex): boolean {
  const signsIn = index.elements('fields').some((field) => field.matches('[type=password]'));
  const hasForm = layout.senders.length > 0 || layout.taughtSender !== null || layout.stage !== null;
  return (
    gathersDocuments(layout, index) ||
    index.texts('documentLabels').length > 0 ||
    hasDetails(layout) ||
    (hasForm && !signsIn) ||
    index.elements('frames').length > 0
  );
}
