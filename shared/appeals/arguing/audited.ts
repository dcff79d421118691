import type { AuditedLine, DeductionAudit } from '../../claims/deductions/audit-deductions';
import type { Issue } from '../../claims/deductions/shares';
import { formatRupees, type Paise } from '../../text/rupees';
import type { AppealFile } from '../letter/appeal-file';
import { enclosed, listOf, midSentence, nameOf, type Point, said } from '../letter/points';

export const contestedLines = (audit: DeductionAudit | null, ...issues: Issue[]): AuditedLine[] =>
  audit?.lines.filter(
    ({ issue, shares }) =>
      issues.includes(issue) && (shares.contestable > 0 || (issue === 'unlisted' && shares.unclear > 0)),
  ) ?? [];

/** `pharmacy (₹9,375) and implant (₹16,875)`: each line with what was cut from it. */
export const cutsOn = (lines: AuditedLine[]): string =>
  listOf(lines.map(({ item, deductedPaise }) => `${midSentence(item)} (${formatRupees(deductedPaise)})`));

/** A sentence about bill lines, tied to the bill when it is enclosed. */
export function onTheBill(file: AppealFile, text: string): Point {
  const bill = file.holding('itemised_bill', 'final_bill');
  return bill ? enclosed(`${text} (see the enclosed ${nameOf(bill)}).`, bill) : said(`${text}.`);
}

export const shortPayment = ({ claim }: AppealFile): Paise | null =>
  claim.claimedPaise === null || claim.approvedPaise === null ? null : claim.claimedPaise - claim.approvedPaise;

export const auditedSum = (audit: DeductionAudit | null): Paise | null => audit?.askedPaise ?? null;
