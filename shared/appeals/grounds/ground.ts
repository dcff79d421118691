import type { DeductionAudit } from '../../claims/deductions/audit-deductions';
import type { Paise } from '../../text/rupees';
import type { CaseFile } from '../letter/case-file';
import type { Point } from '../letter/points';

/** One way to answer a denial. */
export interface Argument {
  /** Completes "The letter argues …". */
  name: string;
  /** How past appeals word it. Only this is read from them, so none of their values can reach a letter. */
  echo: RegExp;
  /** The argument made from this patient's facts; empty when they do not support it. */
  make(file: CaseFile, audit: DeductionAudit | null): Point[];
  /** It adds weight, and always follows the others, but cannot carry a letter alone. */
  supporting?: true;
}

/** How to answer one denial reason. */
export interface Ground {
  /** The strongest first, until past wins say otherwise. */
  arguments: Argument[];
  /** What a letter must have when no argument can be made: it becomes the gap. */
  need: string | ((file: CaseFile) => string);
  /** What is still missing although an argument was made. */
  stillNeeds?(file: CaseFile): string[];
  /** Why the payer looks right on these documents. Asked only when no argument can be made. */
  against?(file: CaseFile, audit: DeductionAudit | null): string | null;
  /** A passage with these words may answer the denial in a way that `against` cannot read, so it is not asked. */
  openedBy?: RegExp;
  /** Set for grounds that cut a bill, where only a part may be contestable. */
  contests?(file: CaseFile, audit: DeductionAudit | null): Paise | null;
}

/** The points, followed by their conclusion, or nothing when there are no points. */
export const concluding = (points: Point[], ...conclusion: Point[]): Point[] =>
  points.length > 0 ? [...points, ...conclusion] : [];
