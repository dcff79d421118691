import type { Paise } from '../text/rupees';
import type { ClaimType, Stage } from '../vocabulary/claim-terms';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import type { Bound } from '../vocabulary/measures';
import type { Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';
import type { Tpa } from '../vocabulary/tpas';

/** Which claims a rule or a bulletin is about. A part that is left out means any, except `stages`: see `stagesOf`. */
export interface Scope {
  payer?: Payer;
  tpa?: Tpa;
  /** One, or any of several. */
  diagnosisGroup?: DiagnosisGroup | DiagnosisGroup[];
  exceptDiagnoses?: DiagnosisGroup[];
  claimType?: ClaimType;
  stages?: Stage[];
  /** The ground of the denial that an appeal answers. */
  reason?: Reason;
  minPaise?: Paise;
  maxPaise?: Paise;
  /** Only claims within all of these bounds. */
  measures?: Bound[];
  /** The period is one of admission dates. Left out, it is one of sending dates. */
  datedBy?: 'admission';
}

export const diagnosesOf = ({ diagnosisGroup = [] }: Scope): DiagnosisGroup[] => [diagnosisGroup].flat();
