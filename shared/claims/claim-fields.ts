import { formatDay } from '../text/dates';
import { formatRupees } from '../text/rupees';
import type { Catalogue } from '../vocabulary/catalogue';
import { CLAIM_TYPES, MESSAGE_STAGES, STATUSES } from '../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { PAYERS } from '../vocabulary/payers';
import { REASONS } from '../vocabulary/reasons';
import { TPAS } from '../vocabulary/tpas';
import type { Claim, ClaimField } from './claim';

/** What only places a message in its case. */
export type Aside = 'decidedTime' | 'answersAppeal' | 'raisedByPaise' | 'isInstalment' | 'asksFor';

export type ShownField = Exclude<ClaimField, 'deductions' | 'questions' | 'otherNumbers' | Aside>;

/** How each value that was read is shown and corrected: typed in some form, or picked from a catalogue. */
export const FIELD_FORMS: Record<ShownField, 'text' | 'prose' | 'rupees' | 'day' | Catalogue> = {
  claimNumber: 'text',
  payer: PAYERS,
  tpa: TPAS,
  status: STATUSES,
  stage: MESSAGE_STAGES,
  reasons: REASONS,
  diagnosisGroup: DIAGNOSIS_GROUPS,
  claimType: CLAIM_TYPES,
  claimedPaise: 'rupees',
  approvedPaise: 'rupees',
  taxWithheldPaise: 'rupees',
  receivedPaise: 'rupees',
  patientSharePaise: 'rupees',
  utr: 'text',
  admittedOn: 'day',
  dischargedOn: 'day',
  decidedOn: 'day',
  replyBy: 'day',
  denialText: 'prose',
  clause: 'text',
  patientName: 'text',
  policyNumber: 'text',
  ipNumber: 'text',
};

/** Empty when the value is not known. */
export function showField(claim: Claim, field: ShownField): string {
  const value = claim[field];
  const form = FIELD_FORMS[field];
  if (value === null) return '';
  if (typeof value === 'number') return formatRupees(value);
  if (typeof form === 'object')
    return [value]
      .flat()
      .map((id) => form[id]?.name)
      .join(', ');
  return form === 'day' ? formatDay(String(value)) : String(value);
}
