import { markerOf } from '@shared/privacy/identifier';
import { markersAdded } from '@shared/privacy/markers-added';
import { toast } from '../desk/toasts';
import { describeRedaction } from '../shell/describe-redaction';

/** Nearly every page and paper names its own patient, so that alone is no news. */
const USUAL = [markerOf('patient'), markerOf('policy'), markerOf('name')];

/** For what the panel redacts itself. The worker tells of what it takes out after that. */
export function sayRemoved(before: unknown, after: unknown): void {
  const markers = markersAdded(before, after);
  if (markers.some((marker) => !USUAL.includes(marker))) toast(describeRedaction(markers), 'info');
}
