import { DOCUMENT_KINDS } from '../../../vocabulary/document-kinds';
import type { Assertions } from '../assertions';
import type { Brief, Finding } from '../review';

export function checkUnattached({ trace }: Assertions, { draft, enclosures }: Brief): Finding[] {
  const absent = trace.sentences
    .flatMap(({ statements }) => statements)
    .filter(({ about, result }) => about === 'paper' && result === 'not_found')
    .map(({ kinds: [kind] = [], start, end }) => {
      // The packet may hold another report of the same kind.
      const isLacking = kind && !enclosures.some(({ kinds }) => kinds.includes(kind));
      return { name: isLacking ? DOCUMENT_KINDS[kind].name : draft.slice(start, end), kind, span: { start, end } };
    });
  return absent
    .filter(({ name }, at) => absent.findIndex((other) => other.name === name) === at)
    .map(({ name, kind, span }) => ({
      code: 'unattached',
      message: `The draft points to a document that the packet lacks: ${name}.`,
      cure: `Attach the missing paper (${name}), or take out the words that rely on it.`,
      span,
      missing: kind ? [kind] : [],
    }));
}
