import { auditDeductions, type DeductionAudit } from '../../claims/deductions/audit-deductions';
import { type BillLine, linesOf } from '../../claims/deductions/bill-line';
import { namesItem } from '../../claims/deductions/find-listed-item';
import type { PolicyTerms } from '../../claims/deductions/policy-terms';
import { findDiagnosisGroup } from '../../claims/diagnoses';
import { findRupees } from '../../claims/parse-rupees';
import type { Reason } from '../../claims/reasons';
import type { CaseFile, Found } from './case-file';

const POLICY = ['policy_copy' as const];
const BILLS = ['itemised_bill' as const, 'final_bill' as const];

const numberIn = (found: Found | undefined) => (found ? Number(found.value) : null);

export const isAboutThisTreatment = ({ claim }: CaseFile, { quote }: Found): boolean =>
  claim.diagnosisGroup !== null &&
  claim.diagnosisGroup !== 'other' &&
  findDiagnosisGroup(quote) === claim.diagnosisGroup;

export const roomRateOf = (file: CaseFile): Found | undefined => file.first('room_rate', BILLS);

export const subLimitOf = (file: CaseFile): Found | undefined =>
  file.all('sub_limit', POLICY).find((found) => isAboutThisTreatment(file, found));

function roomLimit(file: CaseFile): PolicyTerms['roomLimitPaise'] {
  if (file.first('no_room_limit', POLICY)) return 'none';
  const percent = numberIn(file.first('room_limit_percent', POLICY));
  const sumInsured = numberIn(file.first('sum_insured', POLICY));
  const limits = [
    percent && sumInsured && (sumInsured * percent) / 100,
    numberIn(file.first('room_limit', POLICY)),
  ].flatMap((limit) => limit || []);
  return limits.length > 0 ? Math.min(...limits) : null;
}

/** The terms that the enclosed policy, bill and tariff state. The clerk may correct them before the audit. */
export function termsOf(file: CaseFile): Partial<PolicyTerms> {
  const ambulance = numberIn(file.first('ambulance_cover', POLICY));
  return {
    roomLimitPaise: roomLimit(file),
    roomRatePaise: numberIn(roomRateOf(file)),
    pricesVaryByRoom: file
      .undisputed('same_price_in_every_room')
      .every(({ enclosure }) => enclosure.kinds.includes('policy_copy')),
    coPayPercent: numberIn(file.first('co_pay_percent', POLICY)),
    subLimitPaise: numberIn(subLimitOf(file)) ?? (file.first('no_sub_limit', POLICY) ? 'none' : null),
    coversConsumables: file.undisputed('consumables_clause', POLICY).length > 0,
    payableItems: ambulance ? [{ item: 'ambulance', upToPaise: ambulance }] : [],
    billedAtAgreedTariff: file.first('billed_at_tariff') !== undefined,
  };
}

/** A row's words, without its serial number and its figures. */
const itemOf = (row: string) =>
  row
    .replace(/^\d{1,2}[.)]? /, '')
    .split(/ ?[:(@]| (?:rs\.?|inr|₹) ?\d| ?₹| \d/i)[0]
    ?.trim() || row;

/** The rows of an enclosed bill, but only if they add up to the claim: a misread bill must not set the sum. */
function billedLines(file: CaseFile, reason: Reason): BillLine[] {
  const rows = BILLS.map((kind) => file.all('charge', [kind])).find(
    (charges) => charges.reduce((total, { value }) => total + Number(value), 0) === file.claim.claimedPaise,
  );
  return (rows ?? []).map(({ quote, value }) => ({
    item: itemOf(quote),
    billedPaise: Number(value),
    deductedPaise: null,
    reason,
    wording: null,
  }));
}

/** "Gloves Rs. 900, mesh Rs. 12,000": the cuts that a payer lists in its remarks, if they add up to the short payment. */
function linesInRemarks({ claim }: CaseFile, reason: Reason, shortPaise: number): BillLine[] {
  const text = claim.denialText ?? '';
  const sums = findRupees(text);
  const lines = sums
    .map(({ paise, start }, index) => {
      const item =
        text
          .slice(sums[index - 1]?.end ?? 0, start)
          .split(/[:;,.] (?=.*\w)/)
          .at(-1) ?? '';
      return {
        item: item.replace(/^\W*(?:and )?|\W+$/g, ''),
        billedPaise: null,
        deductedPaise: paise,
        reason,
        wording: null,
      };
    })
    .filter(({ deductedPaise }) => sums.length === 1 || deductedPaise !== shortPaise);
  return lines.length > 1 && lines.reduce((total, line) => total + line.deductedPaise, 0) === shortPaise ? lines : [];
}

/** The audit of a short payment from whatever lines the case has; `null` when it has none. */
export function auditOf(file: CaseFile, reason: Reason): DeductionAudit | null {
  const { deductions, claimType, claimedPaise, approvedPaise } = file.claim;
  const charges = file.all('charge', BILLS);
  const billed = (item: string) => numberIn(charges.find(({ quote }) => namesItem(quote, item)));
  let lines = linesOf(deductions).map((line) => ({
    ...line,
    billedPaise: line.billedPaise ?? billed(line.item),
    reason: line.reason ?? (line.wording ? null : reason),
  }));
  if (claimedPaise && approvedPaise) {
    const isLumpSum = lines.length <= 1;
    const rows = reason === 'room_rent_cap' && isLumpSum ? billedLines(file, reason) : [];
    if (rows.length > 0) lines = rows;
    else if (lines.length === 0 && reason === 'non_payable_items')
      lines = linesInRemarks(file, reason, claimedPaise - approvedPaise);
  }
  return lines.length > 0
    ? auditDeductions({ lines, terms: termsOf(file), claimType, claimedPaise, approvedPaise })
    : null;
}
