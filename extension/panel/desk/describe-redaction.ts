import { IDENTIFIER_KINDS, markerOf } from '@shared/privacy/identifier/identifier';
import { idsOf } from '@shared/vocabulary/catalogue';

export function describeRedaction(markers: string[]): string {
  const kinds = idsOf(IDENTIFIER_KINDS).filter((kind) => markers.includes(markerOf(kind)));
  return `Removed before it left this browser: ${kinds.map((kind) => IDENTIFIER_KINDS[kind].name).join(', ')}.`;
}
