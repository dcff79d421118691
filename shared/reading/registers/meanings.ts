import { CLAIM_TYPES, DECISIONS, RESULTS } from '../../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import { DOCUMENT_KINDS } from '../../vocabulary/document-kinds';
import { PAYERS } from '../../vocabulary/payers';
import { REASONS } from '../../vocabulary/reasons';

/** What a column of a register can hold. */
export const COLUMNS = {
  claimNumber: { name: 'Claim number' },
  payer: { name: 'Insurer' },
  tpa: { name: 'TPA' },
  otherNumber: { name: "Pre-authorisation or TPA's number" },
  status: { name: 'Status of the claim' },
  stepStatus: { name: 'Status of one step, such as the payment' },
  statusOn: { name: 'Date of the status' },
  reason: { name: 'Reason for denial' },
  result: { name: 'Result of appeal' },
  decidedOn: { name: 'Date of decision' },
  diagnosisGroup: { name: 'Diagnosis' },
  claimType: { name: 'Cashless or reimbursement' },
  claimedAmount: { name: 'Amount claimed' },
  approvedAmount: { name: 'Amount approved' },
  preauthAmount: { name: 'Amount approved at admission' },
  firstApprovedAmount: { name: 'Amount approved before the appeal' },
  disputedAmount: { name: 'Amount cut or disputed' },
  receivedAmount: { name: 'Amount received' },
  taxWithheld: { name: 'TDS' },
  writtenOffAmount: { name: 'Amount written off' },
  recoveredAmount: { name: 'Amount recovered on appeal' },
  utr: { name: 'UTR' },
  admittedOn: { name: 'Date of admission' },
  dischargedOn: { name: 'Date of discharge' },
  sentOn: { name: 'Date the file was sent' },
  docket: { name: "Courier's number" },
  answeredOn: { name: 'Date of approval, query or denial' },
  paidOn: { name: 'Date of payment' },
  appealedOn: { name: 'Date the appeal was sent' },
  documents: { name: 'Documents sent' },
  argument: { name: 'Argument or remarks' },
  remarks: { name: 'Remarks, read for a reason or an appeal' },
  denialText: { name: "Insurer's own words" },
  desk: { name: 'Desk' },
  owner: { name: 'Clerk who handles it' },
  patientName: { name: "Patient's name" },
  policyNumber: { name: 'Policy or UHID number' },
  ipNumber: { name: 'IP number' },
  type: { name: 'Outcome or bulletin' },
  effectiveOn: { name: 'Bulletin: in force from' },
  text: { name: 'Bulletin: its words' },
  terms: { name: 'Bulletin: further terms' },
  measures: { name: 'Bulletin: measures required' },
  ignore: { name: 'Leave out' },
};
export type Column = keyof typeof COLUMNS;

/** What a column of closed claims, kept for fraud triage, can hold. */
export const DETAILS = {
  claimNumber: { name: 'Claim number' },
  line: { name: 'Line' },
  intimatedOn: { name: 'Intimated on' },
  incidentOn: { name: 'Incident on' },
  policyStart: { name: 'Policy start' },
  claimedAmount: { name: 'Claimed amount' },
  sumInsured: { name: 'Sum insured' },
  name: { name: 'Claimant' },
  phone: { name: 'Phone' },
  address: { name: 'Address' },
  payeeAccount: { name: 'Payee account' },
  vehicle: { name: 'Vehicle' },
  provider: { name: 'Hospital or garage' },
  professional: { name: 'Doctor or surveyor' },
  agent: { name: 'Agent' },
  incidentType: { name: 'Kind of incident' },
  narrative: { name: 'Story' },
  decision: { name: 'Verdict' },
  closedOn: { name: 'Closed on' },
  truth: { name: 'Truth' },
  ring: { name: 'Ring' },
};

/** Any number of columns may hold these. */
export const REPEATABLE: Column[] = [
  'patientName',
  'policyNumber',
  'ipNumber',
  'otherNumber',
  'answeredOn',
  'stepStatus',
  'remarks',
  'ignore',
];

export const DATE_ORDERS = {
  'day-first': { name: 'Day first: 03/02 is 3 February' },
  'month-first': { name: 'Month first: 03/02 is 2 March' },
};
export type DateOrder = keyof typeof DATE_ORDERS;

/** A cell that says more than this is judged by how it begins. */
export const MAX_WORD_LENGTH = 400;

/** The meaning of a word whose rows are not to be imported. */
export const SKIP = 'skip';
/** Stands for an empty cell, so that it can be given a meaning like any word. */
export const BLANK = '(blank)';

/** Where a claim stands, in a register of all claims. Only the last three are results of an appeal. */
export const STANDINGS = {
  admitted: { name: 'In hospital, approval awaited' },
  preauth_approved: { name: 'Pre-authorisation approved' },
  preauth_denied: { name: 'Cashless denied' },
  approved: { name: 'Approved' },
  to_send: { name: 'File to be sent' },
  file_sent: { name: 'File sent' },
  pending: { name: 'With the payer' },
  query: { name: 'Query to answer' },
  query_answered: { name: 'Query answered' },
  payment_awaited: { name: 'Approved, payment awaited' },
  settled: { name: 'Settled, with no appeal' },
  partly_paid: { name: 'Short paid, with no appeal' },
  denied: { name: 'Denied, with no appeal' },
  closed: { name: 'Closed: withdrawn, written off or paid by the patient' },
  not_appealed: { name: 'Not appealed so far' },
  appealed: { name: 'Appealed, answer awaited' },
  appeal_won: { name: 'Appeal won' },
  appeal_part_won: { name: 'Appeal partly won' },
  appeal_lost: { name: 'Appeal lost' },
};
export type Standing = keyof typeof STANDINGS;

const skip = { [SKIP]: { name: 'Leave these rows out' } };

/** What each kind of word can mean. */
export const MEANINGS = {
  header: COLUMNS,
  get payer() {
    return { ...PAYERS, ...skip };
  },
  reason: { ...REASONS, ...skip },
  status: { ...STANDINGS, ...skip },
  result: {
    ...RESULTS,
    undecided: STANDINGS.appealed,
    not_appealed: STANDINGS.not_appealed,
    closed: STANDINGS.closed,
    ...skip,
  },
  diagnosisGroup: DIAGNOSIS_GROUPS,
  claimType: CLAIM_TYPES,
  documents: DOCUMENT_KINDS,
  detail: { ...DETAILS, ignore: COLUMNS.ignore },
  verdict: { ...DECISIONS, open: { name: 'Still open: put it on the queue' }, ...skip },
};
export type WordKind = keyof typeof MEANINGS;

/** What a person has said that one of the desk's own words means. */
export interface Taught {
  kind: WordKind;
  word: string;
  meaning: string;
}

export const nameOfColumn = (column: Column): string => COLUMNS[column].name.toLowerCase();

/** The words on which it turns whether a row is a win. A preview lists every one. */
export const isStatus = (kind: WordKind): boolean => ['status', 'result', 'verdict'].includes(kind);

/** The meaning of a word, such as "Paid", that differs from row to row. */
export const BY_AMOUNTS = 'by_amounts';
