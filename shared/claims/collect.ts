import type { Paise } from '../text/rupees';
import type { Claim } from './claim';
import { auditDeductions, type DeductionAudit } from './deductions/audit-deductions';
import { payersLines } from './deductions/cuts-in-words';
import type { Issue } from './deductions/shares';

/** What to collect from the patient, co-pay included and before any deposit. `null` is not known. */
export interface Collection {
  paise: Paise | null;
  payersPaise: Paise | null;
  workedPaise: Paise | null;
  /** The payer's figure less the worked one, when both are known. */
  differencePaise: Paise | null;
  /** What the worked figure is made of. */
  working: { what: string; paise: Paise }[];
}

const OWED_FOR: Partial<Record<Issue, string>> = {
  listed: 'Items outside the cover',
  scaled: "Room above the policy's limit",
  scaled_as_one: "Room above the policy's limit",
  covered: "Above the policy's limit on an item",
  sub_limit: "Above the treatment's cap",
  sum_insured: 'Above the sum insured',
  deductible: 'Deductible',
  co_pay: 'Co-pay',
};

function workingOf({ lines, lessened }: DeductionAudit, workedPaise: Paise): Collection['working'] {
  const parts = new Map<string, Paise>();
  const add = (what: string, paise: Paise) => paise && parts.set(what, (parts.get(what) ?? 0) + paise);
  for (const { issue, item, shares } of lines) add(OWED_FOR[issue] ?? item, shares.patient);
  for (const { issue, paise } of lessened) add(OWED_FOR[issue] ?? issue, paise);
  const rest = [...parts.values()].reduce((left, paise) => left - paise, workedPaise);
  add('Other cuts and rounding', rest);
  return [...parts].map(([what, paise]) => ({ what, paise }));
}

/**
 * For a final decision: the payer's own figure where it gives one, else the patient's share of the audit. No share is
 * worked of a refusal, nor of a reimbursement, whose bill the patient has paid already.
 */
export function collectFromPatient(
  decision: Claim,
  audit: DeductionAudit = auditDeductions({ ...decision, lines: payersLines(decision) }),
): Collection {
  const payersPaise = decision.patientSharePaise;
  const workedPaise = decision.approvedPaise && decision.claimType !== 'reimbursement' ? audit.shares.patient : null;
  return {
    paise: payersPaise ?? workedPaise,
    payersPaise,
    workedPaise,
    differencePaise: payersPaise === null || workedPaise === null ? null : payersPaise - workedPaise,
    working: workedPaise === null ? [] : workingOf(audit, workedPaise),
  };
}
