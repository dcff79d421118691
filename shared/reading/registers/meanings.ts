import { CLAIM_TYPES, RESULTS } from '../../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import { DOCUMENT_KINDS } from '../../vocabulary/document-kinds';
import { PAYERS } from '../../vocabulary/payers';
import { REASONS } from '../../vocabulary/reasons';

/** What a column of a register can hold. */
export const COLUMNS = {
  claimNumber: { name: 'Claim number' },
  payer: { name: 'Insurer' },
  reason: { name: 'Reason for denial' },
  decidedOn: { name: 'Date of decision' },
  result: { name: 'Result of appeal' },
  diagnosisGroup: { name: 'Diagnosis' },
  claimType: { name: 'Cashless or reimbursement' },
  claimedAmount: { name: 'Amount claimed' },
  recoveredAmount: { name: 'Amount recovered' },
  appealedOn: { name: 'Date the appeal was sent' },
  documents: { name: 'Documents sent' },
  argument: { name: 'Argument or remarks' },
  denialText: { name: "Insurer's own words" },
  desk: { name: 'Desk' },
  patientName: { name: "Patient's name (never kept)" },
  policyNumber: { name: "Patient's number (never kept)" },
  type: { name: 'Outcome or bulletin' },
  effectiveOn: { name: 'Bulletin: in force from' },
  text: { name: 'Bulletin: its words' },
  measures: { name: 'Bulletin: measures required' },
  ignore: { name: 'Leave out' },
};
export type Column = keyof typeof COLUMNS;

/** Any number of columns may hold these. */
export const REPEATABLE: Column[] = ['patientName', 'policyNumber', 'ignore'];

export const DATE_ORDERS = {
  'day-first': { name: 'Day first: 03/02 is 3 February' },
  'month-first': { name: 'Month first: 03/02 is 2 March' },
};
export type DateOrder = keyof typeof DATE_ORDERS;

/** A cell that says more than this is judged by how it begins. */
export const MAX_WORD_LENGTH = 400;

/** The meaning of a word whose rows are not to be imported, such as "Pending". */
export const SKIP = 'skip';
/** Stands for an empty cell, so that it can be given a meaning like any word. */
export const BLANK = '(blank)';

const skip = { [SKIP]: { name: 'Leave these rows out' } };

/** What each kind of word can mean. */
export const MEANINGS = {
  header: COLUMNS,
  payer: { ...PAYERS, ...skip },
  reason: { ...REASONS, ...skip },
  result: { ...RESULTS, ...skip },
  diagnosisGroup: DIAGNOSIS_GROUPS,
  claimType: CLAIM_TYPES,
  documents: DOCUMENT_KINDS,
};
export type WordKind = keyof typeof MEANINGS;

/** What a person has said that one of the desk's own words means. */
export interface Taught {
  kind: WordKind;
  word: string;
  meaning: string;
}

export const nameOfColumn = (column: Column): string => COLUMNS[column].name.toLowerCase();
