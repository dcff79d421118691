import { DOCUMENT_KINDS } from '../../../vocabulary/document-kinds';
import type { Assertions } from '../assertions';
import type { Brief, Finding } from '../review';

export function checkUnattached({ documents }: Assertions, { enclosures }: Brief): Finding[] {
  const held = new Set(enclosures.flatMap(({ kinds }) => kinds));
  return documents
    .filter(({ kinds }) => !kinds.some((kind) => held.has(kind)))
    .filter(({ kinds }, index, all) => all.findIndex((other) => other.kinds[0] === kinds[0]) === index)
    .map(({ kinds: [kind], span }) => ({
      code: 'unattached',
      message: `The draft points to a document that the packet lacks: ${DOCUMENT_KINDS[kind].name}.`,
      cure: `Attach the missing paper (${DOCUMENT_KINDS[kind].name}), or take out the words that rely on it.`,
      span,
      missing: [kind],
    }));
}
