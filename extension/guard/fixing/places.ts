import type { Limits } from '@shared/documents/packing/fit-pages';
import { oneLine } from '@shared/text/phrases';
import { type DocumentKind, namesOfKinds, willDo } from '@shared/vocabulary/document-kinds';
import type { Slot } from '../attachments/slots';
import { isFileInput } from '../page/fields';
import { isElement, isShown } from '../page/page-text';
import { sizeStated, typeStated } from '../page/stated-limits';
import { CATCH_ALL, DROP_ZONE } from '../page/words';

/** A slot, and what it says that it takes. */
export interface Place extends Limits {
  slot: Slot;
  name: string;
  /** It takes papers of any kind. */
  takesAny: boolean;
  /** It needs a choice or a press for each file, so its files are saved for the clerk to attach. */
  byHand: boolean;
}

// biome-ignore lint/performance/useDomNodeTextContent: a limit counts only if it is on show.
const wordsIn = (node: Node) => oneLine(node instanceof HTMLElement ? node.innerText : '');

/** A widget's own hidden input stands apart from the form, and a wizard's other steps are not on show. */
const isOffered = ({ element, row }: Slot) => isElement(row) && isShown(row) && !element.matches(':disabled');

export function placesOf(all: Slot[]): Place[] {
  const slots = all.filter(isOffered);
  // What the page says of all its files, without what each slot says of its own.
  const general = slots.reduce((text, { row }) => text.replace(wordsIn(row), ' '), wordsIn(document.body));
  return slots.flatMap((slot) => {
    const { element, row, label, kinds, pickers } = slot;
    const input = isFileInput(element) ? element : null;
    const words = `${wordsIn(row)} ${element.getAttribute('title') ?? ''}`;
    const type = typeStated(input?.accept ?? '', words);
    if (!type) return [];
    // "Patient ID proof" and "Proposer ID proof" ask for one kind.
    const hasTwin = slots.some((other) => other.label !== label && `${other.kinds}` === `${kinds}`);
    const byHand = pickers.length > 0 || !(input || DROP_ZONE.test(oneLine(element.textContent)));
    return {
      slot,
      name: (!hasTwin && namesOfKinds(kinds)) || label || 'Documents',
      takesAny: kinds.length === 0 && (slots.length === 1 || pickers.length > 0 || CATCH_ALL.test(label || words)),
      byHand,
      maxBytes: sizeStated(words) ?? sizeStated(general),
      type,
      inParts: byHand || (input?.multiple ?? true),
    };
  });
}

function placeOf(kind: DocumentKind, places: Place[]): Place | undefined {
  return (
    places.find(({ slot }) => slot.kinds.includes(kind)) ??
    places.find(({ slot }) => slot.kinds.some((asked) => willDo(kind, asked)))
  );
}

/** Where a page goes. One that holds two papers goes to both their slots, and one that no slot asks for to none. */
export function placesFor(kinds: DocumentKind[], places: Place[]): Place[] {
  const own = [...new Set(kinds.flatMap((kind) => placeOf(kind, places) ?? []))];
  return own.length > 0 ? own : places.filter(({ takesAny }) => takesAny).slice(0, 1);
}
