import { MARKER, markerOf } from '@shared/privacy/identifier/identifier';
import type { OwnDetails } from '@shared/privacy/recognisers/own-details';
import { findIdentifiers, redact } from '@shared/privacy/redact';

export interface Masked {
  /** Safe to send. */
  text: string;
  /** Puts the identifiers back into a rewording of `text`; `null` when its markers are not the same, in order. */
  restore(reworded: string): string | null;
}

export function mask(original: string, own: OwnDetails): Masked {
  const text = redact(original, own);
  const markers = text.match(MARKER) ?? [];
  // A marker that was in the text already stands for itself.
  const kept = [...original.matchAll(MARKER)].map(({ 0: marker, index }) => ({ start: index, marker, value: marker }));
  const removed = findIdentifiers(original, own).map(({ kind, start, end }) => ({
    start,
    marker: markerOf(kind),
    value: original.slice(start, end),
  }));
  const known = [...kept, ...removed].sort((a, b) => a.start - b.start);
  const isReversible = known.map(({ marker }) => marker).join() === markers.join();

  return {
    text,
    restore(reworded) {
      if ((reworded.match(MARKER) ?? []).join() !== markers.join()) return null;
      const values = known.map(({ value }) => value);
      return isReversible ? reworded.replace(MARKER, (marker) => values.shift() ?? marker) : reworded;
    },
  };
}
