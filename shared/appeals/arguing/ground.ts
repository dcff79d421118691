import type { DeductionAudit } from '../../claims/deductions/audit-deductions';
import type { Paise } from '../../text/rupees';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { AppealFile, Found } from '../letter/appeal-file';
import { nameOf, type Point } from '../letter/points';

/** One way to answer a denial. The critic knows it by `says`, and a letter makes it with `make`. */
export interface Argument {
  /** Completes "The letter argues …". Two entries with one name are two wordings of one argument. */
  name: string;
  /** How desks word it, within one sentence of a draft or of a past appeal. */
  says?: RegExp;
  /** Words that gather round it. Enough of them tell it from the others when `says` misses. */
  hints?: RegExp;
  /** Must be found as well as `says`, anywhere in the text. */
  given?: RegExp;
  /** `says` names evidence, which counts for nothing if it is said to be absent or is only feared. */
  isEvidence?: true;
  /** It goes with many arguments, so sharing it with a win does not make two appeals alike. */
  isSupporting?: true;
  /** The words of a past win that backs it, where a letter makes several known arguments as one. Else `says` tells. */
  echo?: RegExp;
  /** The argument made from this patient's facts; empty when they do not support it. */
  make?(file: AppealFile, audit: DeductionAudit | null): Point[];
  /** In a letter it follows the others, and cannot stand alone. */
  follows?: true;
}

/** How one ground of denial is answered, for both the letter and the critic. */
export interface Ground {
  /** The strongest first, until past wins say otherwise. */
  arguments: Argument[];
  /** What won for one illness proves nothing for another. */
  isTiedToIllness?: true;
  /** What any real answer talks about, even one that is none of the `arguments`. */
  subject: RegExp;
  /** What the critic says to write in place of a draft that answers nothing. */
  advice: string;
  /** Papers whose own words can carry a letter that no argument fits. */
  provenBy: DocumentKind[];
  /** Papers that are quoted as readily, but prove nothing alone. */
  supportedBy: DocumentKind[];
  /** Picks the sentences worth quoting from a long paper. */
  telling: RegExp;
  /** What the letter asks the payer to conclude from quotations alone. It states no fact. */
  conclusion: string;
  /** What a letter must have when no argument can be made: it becomes the gap. */
  need: string | ((file: AppealFile) => string);
  /** What is still missing although an argument was made. */
  stillNeeds?(file: AppealFile): string[];
  /** Why the payer looks right on these documents. Asked only when no argument can be made. */
  against?(file: AppealFile, audit: DeductionAudit | null): string | null;
  /** A passage with these words may answer the denial in a way that `against` cannot read, so it is not asked. */
  openedBy?: RegExp;
  /** Set for grounds that cut a bill, where only a part may be contestable. */
  contests?(file: AppealFile, audit: DeductionAudit | null): Paise | null;
}

export const CERTIFICATES: DocumentKind[] = ['doctor_certificate', 'emergency_certificate'];
export const REPORTS: DocumentKind[] = ['lab_report', 'xray_report', 'imaging_report'];

/** For `against`: the paper whose own words are on the payer's side. */
export const supportsPayer = (found: Found | undefined): string | null =>
  found ? `the ${nameOf(found.enclosure)} supports the payer: “${found.quote}”` : null;

/** The points, followed by their conclusion, or nothing when there are no points. */
export const concluding = (points: Point[], ...conclusion: Point[]): Point[] =>
  points.length > 0 ? [...points, ...conclusion] : [];
