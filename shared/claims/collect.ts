import type { Paise } from '../text/rupees';
import type { Claim } from './claim';
import { auditDeductions, type DeductionAudit } from './deductions/audit-deductions';
import { linesOf } from './deductions/bill-line';

/** What to collect from the patient, co-pay included and before any deposit. `null` is not known. */
export interface Collection {
  paise: Paise | null;
  payersPaise: Paise | null;
  workedPaise: Paise | null;
  /** The payer's figure less the worked one, when both are known. */
  differencePaise: Paise | null;
}

function workedShare(decision: Claim, given?: DeductionAudit): Paise | null {
  const { claimedPaise, approvedPaise } = decision;
  if (claimedPaise === null || !approvedPaise) return null;
  const { lines, warning } = given ?? auditDeductions({ ...decision, lines: linesOf(decision.deductions) });
  if (warning || lines.some(({ issue, shares }) => shares.unclear > 0 || issue === 'unexplained')) return null;
  return lines.reduce((sum, { head, shares }) => sum + shares.patient + (head === 'tax' ? 0 : shares.tax_or_co_pay), 0);
}

/** For a final decision: the payer's own figure where it gives one, else the patient's share of the audit. */
export function collectFromPatient(decision: Claim, audit?: DeductionAudit): Collection {
  const payersPaise = decision.patientSharePaise;
  const workedPaise = workedShare(decision, audit);
  const differencePaise = payersPaise === null || workedPaise === null ? null : payersPaise - workedPaise;
  return { paise: payersPaise ?? workedPaise, payersPaise, workedPaise, differencePaise };
}
