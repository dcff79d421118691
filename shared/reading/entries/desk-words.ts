import type { Field } from '../../vocabulary/labels';
import type { Statement } from './entry';

/** What a desk fills in on a form of its own: whose claim it is, for which stay, and for how much. */
const DESK_FIELDS: (Field | null)[] = [
  'claimNumber',
  'policyNumber',
  'patientName',
  'payer',
  'tpa',
  'claimType',
  'diagnosis',
  'admitted',
  'discharged',
  'stay',
  'claimed',
];

/** What the desk typed may say which claim this is, but it is never the payer's decision, ground or sum. */
export const isDesksToSay = ({ field }: Statement): boolean => DESK_FIELDS.includes(field);
