import type { Day } from '../text/dates';
import type { Paise } from '../text/rupees';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import type { Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';
import type { Tpa } from '../vocabulary/tpas';

export const CLAIM_TYPES = { cashless: { name: 'Cashless' }, reimbursement: { name: 'Reimbursement' } };
export type ClaimType = keyof typeof CLAIM_TYPES;

export const STATUSES = {
  denied: { name: 'Denied' },
  partly_paid: { name: 'Partly paid' },
  query: { name: 'Query' },
  approved: { name: 'Approved' },
  pending: { name: 'Pending' },
  closed: { name: 'Closed' },
};
export type Status = keyof typeof STATUSES;

export const STAGES = {
  preauth: { name: 'Pre-authorisation' },
  enhancement: { name: 'Enhancement' },
  discharge: { name: 'Discharge' },
  claim: { name: 'Claim' },
  query_reply: { name: 'Query reply' },
  appeal: { name: 'Appeal' },
};
export type Stage = keyof typeof STAGES;

/** The step of a claim that a payer's message is about. `STAGES` are those of a packet that the desk sends. */
export const MESSAGE_STAGES = {
  preauth: { name: 'Pre-authorisation' },
  enhancement: { name: 'Enhancement' },
  discharge: { name: 'Final authorisation' },
  claim: { name: 'Claim' },
  payment: { name: 'Payment' },
};
export type MessageStage = keyof typeof MESSAGE_STAGES;

/** One of a query's questions, whole, under the payer's own number or letter. */
export interface Question {
  number: string;
  text: string;
}

/** One line of a settlement on which the payer paid less than was billed. */
export interface Deduction {
  item: string;
  billedPaise: Paise | null;
  deductedPaise: Paise | null;
  reason: Reason | null;
  wording: string | null;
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
  taxWithheldPaise: Paise | null;
  receivedPaise: Paise | null;
  /** The bank's reference for the payment. */
  utr: string | null;
  admittedOn: Day | null;
  dischargedOn: Day | null;
  /** The day of the payer's letter or decision. */
  decidedOn: Day | null;
  replyBy: Day | null;
  /** The payer's own words for its decision or query. */
  denialText: string | null;
  /** The policy clause or exclusion code that the payer cites. */
  clause: string | null;
  deductions: Deduction[];
  questions: Question[];
  patientName: string | null;
  policyNumber: string | null;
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
  utr: null,
  admittedOn: null,
  dischargedOn: null,
  decidedOn: null,
  replyBy: null,
  denialText: null,
  clause: null,
  deductions: [],
  questions: [],
  patientName: null,
  policyNumber: null,
};
