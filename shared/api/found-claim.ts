import { formatDay } from '../text/dates';
import { formatRupees } from '../text/rupees';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import type { FoundClaim } from './privacy';

export const FOUND_BY: Record<FoundClaim['foundBy'], string> = {
  claim_number: 'Found by claim number.',
  policy_number: 'Found by policy or IP number. A family may share a policy.',
  name: 'Found by name.',
  phone: 'Found by phone, which a family may share.',
  sound_of_name: 'The name in fraud triage only sounds like this one: it may be someone else.',
};

/** What tells one patient from a namesake. */
export const particularsOf = ({ diagnosisGroup, admittedOn, intimatedOn, claimedPaise, desks }: FoundClaim): string[] =>
  [
    diagnosisGroup && DIAGNOSIS_GROUPS[diagnosisGroup].name,
    admittedOn ? `Admitted ${formatDay(admittedOn)}` : intimatedOn && `Intimated ${formatDay(intimatedOn)}`,
    claimedPaise && formatRupees(claimedPaise),
    ...desks,
  ].flatMap((part) => part || []);
