import type { AuditedLine, DeductionAudit } from '../../claims/deductions/audit-deductions';
import { HEADS } from '../../claims/deductions/heads';
import type { Issue } from '../../claims/deductions/shares';
import { sumOf } from '../../claims/deductions/shares';
import { formatRupees, type Paise } from '../../text/rupees';
import type { AppealFile } from '../letter/appeal-file';
import { enclosed, listOf, midSentence, nameOf, type Point, said } from '../letter/points';

export const contestedLines = (audit: DeductionAudit | null, ...issues: Issue[]): AuditedLine[] =>
  audit?.lines.filter(
    ({ issue, shares }) =>
      issues.includes(issue) && (shares.contestable > 0 || (issue === 'unlisted' && shares.unclear > 0)),
  ) ?? [];

const MAX_NAMED_LINES = 12;

/** `pharmacy (₹9,375)`: each line with a sum, or of a long bill, each head. */
export function withSums(lines: AuditedLine[], paiseOf: (line: AuditedLine) => Paise | null): string[] {
  const byHead = [...new Set(lines.map(({ head }) => head))].map((head) => ({
    name: HEADS[head].name,
    its: lines.filter((line) => line.head === head),
  }));
  const named = lines.length > MAX_NAMED_LINES ? byHead : lines.map((line) => ({ name: line.item, its: [line] }));
  return named.map(({ name, its }) => `${midSentence(name)} (${formatRupees(sumOf(its, paiseOf))})`);
}

export const cutsOn = (lines: AuditedLine[]): string => listOf(withSums(lines, ({ deductedPaise }) => deductedPaise));

/** A sentence about bill lines, tied to the bill when it is enclosed. */
export function onTheBill(file: AppealFile, text: string): Point {
  const bill = file.holding('itemised_bill', 'final_bill');
  return bill ? enclosed(`${text} (see the enclosed ${nameOf(bill)}).`, bill) : said(`${text}.`);
}

export const shortPayment = ({ claim }: AppealFile): Paise | null =>
  claim.claimedPaise === null || claim.approvedPaise === null ? null : claim.claimedPaise - claim.approvedPaise;

export const auditedSum = (audit: DeductionAudit | null): Paise | null => audit?.askedPaise ?? null;
