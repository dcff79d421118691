import type { Finding } from './check-packet';
import type { Item } from './item';

export const WAIVER_KINDS = {
  to_follow: { name: 'To follow' },
  not_applicable: { name: 'Not applicable' },
  override: { name: 'Overridden' },
};
export type WaiverKind = keyof typeof WAIVER_KINDS;

export const MAX_REASON = 300;

/** A clerk's word that one packet may go without something. */
export interface Waiver {
  kind: WaiverKind;
  items: Item[];
  reason: string;
}

export const waives = ({ items }: Waiver, { missing }: Finding): boolean =>
  missing.some((item) => items.includes(item));
