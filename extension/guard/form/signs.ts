import { takesValue } from '../page/fields';
import type { PageIndex } from '../page/page-index';
import type { Layout } from './layout';

/** One field or caption alone is a search box. */
const MIN_FIELDS = 2;

export const gathersDocuments = ({ slots, senders }: Layout, index: PageIndex): boolean =>
  slots.length + index.texts('fileNames').length + index.texts('dropZones').length > 0 ||
  (senders.length > 0 && index.texts('documentLabels').length > 0);

/** Worth loading the scrubber for: a form, a step of one, or a frame that may hold one. */
export function mayBeClaimForm(layout: Layout, index: PageIndex): boolean {
  const fields = index.elements('fields').filter(takesValue);
  const signsIn = fields.some((field) => field.matches('[type=password]'));
  const hasForm = layout.senders.length > 0 || layout.taughtSender !== null || fields.length >= MIN_FIELDS;
  return (
    gathersDocuments(layout, index) ||
    index.texts('documentLabels').length > 0 ||
    index.texts('captions').length >= MIN_FIELDS ||
    (hasForm && !signsIn) ||
    index.elements('frames').length > 0
  );
}
