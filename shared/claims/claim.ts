import type { Day } from '../text/dates';
import type { Paise } from '../text/rupees';
import type { ClaimType, MessageStage, Status } from '../vocabulary/claim-terms';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';
import type { Tpa } from '../vocabulary/tpas';
import type { Deduction } from './deductions/bill-line';

/** One of a query's questions, whole, under the payer's own number or letter. */
export interface Question {
  number: string;
  text: string;
}

/** A claim as the payer's page or letter states it. What it does not state is `null`, never a guess. */
export interface Claim {
  claimNumber: string | null;
  /** Pre-authorisation, TPA or insurer numbers for the same claim. */
  otherNumbers: string[];
  payer: Payer | null;
  tpa: Tpa | null;
  status: Status | null;
  stage: MessageStage | null;
  reasons: Reason[];
  diagnosisGroup: DiagnosisGroup | null;
  claimType: ClaimType | null;
  claimedPaise: Paise | null;
  /** Before tax is withheld. */
  approvedPaise: Paise | null;
  /** Both are below zero where an advice takes money back. */
  taxWithheldPaise: Paise | null;
  receivedPaise: Paise | null;
  /** The step by which this message raises what was approved, which is not the total. */
  raisedByPaise: Paise | null;
  /** The message says that more is to follow this payment. */
  isInstalment: true | null;
  /** What the payer says the hospital must collect from the patient. */
  patientSharePaise: Paise | null;
  /** The bank's reference for the payment. */
  utr: string | null;
  admittedOn: Day | null;
  dischargedOn: Day | null;
  /** The day of the payer's letter or decision. */
  decidedOn: Day | null;
  /** `HH:MM`, where it is printed beside that day. */
  decidedTime: string | null;
  replyBy: Day | null;
  /** The message says that it decides an appeal or a grievance. */
  answersAppeal: true | null;
  /** The payer's own words for its decision or query. */
  denialText: string | null;
  /** The policy clause or exclusion code that the payer cites. */
  clause: string | null;
  deductions: Deduction[];
  questions: Question[];
  /** The papers that an approval letter asks to be sent with the claim. */
  asksFor: DocumentKind[];
  patientName: string | null;
  policyNumber: string | null;
  /** The hospital's own number for the stay. */
  ipNumber: string | null;
}

export type ClaimField = keyof Claim;

export const BLANK_CLAIM: Claim = {
  claimNumber: null,
  otherNumbers: [],
  payer: null,
  tpa: null,
  status: null,
  stage: null,
  reasons: [],
  diagnosisGroup: null,
  claimType: null,
  claimedPaise: null,
  approvedPaise: null,
  taxWithheldPaise: null,
  receivedPaise: null,
  raisedByPaise: null,
  isInstalment: null,
  patientSharePaise: null,
  utr: null,
  admittedOn: null,
  dischargedOn: null,
  decidedOn: null,
  decidedTime: null,
  replyBy: null,
  answersAppeal: null,
  denialText: null,
  clause: null,
  deductions: [],
  questions: [],
  asksFor: [],
  patientName: null,
  policyNumber: null,
  ipNumber: null,
};

/** These name the patient. The case alone holds them, and no event does. */
export const PATIENT_FIELDS = ['patientName', 'policyNumber', 'ipNumber'] as const;
export type PatientFields = Pick<Claim, (typeof PATIENT_FIELDS)[number]>;

export const patientOf = ({ patientName, policyNumber, ipNumber }: PatientFields): PatientFields => ({
  patientName,
  policyNumber,
  ipNumber,
});

export const NO_PATIENT = patientOf(BLANK_CLAIM);

/** These stay the same through a claim's life. The other fields belong to one message. */
export const PARTICULARS: ClaimField[] = [
  'claimNumber',
  'payer',
  'tpa',
  'diagnosisGroup',
  'claimType',
  'admittedOn',
  'dischargedOn',
  ...PATIENT_FIELDS,
];

export const isBlank = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0);

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
