import { markerOf, markersAdded } from '@shared/privacy/identifier/identifier';
import { describeRedaction } from './describe-redaction';
import { toast } from './toasts';

/** Nearly every page and paper names its own patient, so that alone is no news. */
const USUAL = [markerOf('patient'), markerOf('policy'), markerOf('name')];

/** For what the panel redacts itself. The worker tells of what it takes out after that. */
export function sayRemoved(before: unknown, after: unknown): void {
  const markers = markersAdded(before, after);
  if (markers.some((marker) => !USUAL.includes(marker))) toast(describeRedaction(markers), 'info');
}
