import type { Entry } from '../entries/entry';
import type { Findings } from './interpret';
import { CLAIM_SHAPE } from './split-claims';

/** Labels that only a claim's number has. Tickets, packages and papers have a "Ref no" or a "Request ID" too. */
const OF_CLAIM = /cl(?:ai)?m|^cl|ccn|auth|cashless|^(?:al|pa|ral|gop|fir)|approval|sanction|intim|tpa|insur|दावा|क्लेम/;

/** Whether words stand in a box that the desk fills in itself. */
export const isFilledIn = ({ element }: { element?: Element }): boolean =>
  (element?.localName === 'input' || element?.localName === 'select') && !element.matches('[readonly], [disabled]');

/** A search form repeats the number, status and day that were asked for, and knows no patient, illness or sum. */
function isSearch(found: Findings): boolean {
  const { claimNumber, status, patientName, diagnosisGroup, claimedPaise, approvedPaise } = found;
  if (!claimNumber || !isFilledIn(claimNumber.entry) || (status && !isFilledIn(status.entry))) return false;
  const answers = [patientName, diagnosisGroup, claimedPaise, approvedPaise];
  return !answers.some((answer) => answer?.sure && answer.entry !== status?.entry);
}

/** A number alone is a search or an example. Without one, it takes a decision about one person's stay. */
function isClaim(found: Findings): boolean {
  const { claimNumber, status, claimedPaise, approvedPaise, admittedOn, diagnosisGroup, patientName } = found;
  // A denial's sum of 0 is no fact of its own.
  const sum = approvedPaise?.entry === status?.entry ? null : approvedPaise;
  const facts = [status, claimedPaise, sum, admittedOn, diagnosisGroup, patientName].filter((fact) => fact !== null);
  if (claimNumber) return facts.length >= (claimNumber.sure || status ? 1 : 2);
  const hasFigure = !status?.entry.element || (claimedPaise ?? sum ?? admittedOn) !== null;
  return status !== null && (patientName ?? admittedOn) !== null && facts.length >= 3 && hasFigure;
}

/** Whether a page calls it a claim, or it has what a ticket, a tariff or a member has not: a bill or a patient's stay. */
function isEvident(found: Findings): boolean {
  const { claimNumber, claimedPaise, admittedOn, patientName, approvedPaise, diagnosisGroup, reasons } = found;
  if (!claimNumber?.entry.element || claimedPaise || admittedOn) return true;
  const { label } = claimNumber.entry;
  if ((OF_CLAIM.test(label) && !/^(?:unnamed|guessed)/.test(label)) || CLAIM_SHAPE.test(claimNumber.value)) return true;
  return Boolean(
    (reasons?.entry.field === 'reason' && reasons.value.some((reason) => reason !== 'other')) ||
      (patientName && (approvedPaise ?? diagnosisGroup)),
  );
}

/** Those of the records that are claims. One row of a list vouches for the others that are numbered under its label. */
export function realClaims(records: Findings[], taught: Entry[]): Findings[] {
  // Someone has pointed at the claim's number, which is evidence enough.
  if (taught.some(({ field }) => field === 'claimNumber')) return records.filter(({ claimNumber }) => claimNumber);
  const labelOf = ({ claimNumber }: Findings) => claimNumber?.entry.label;
  const claims = records.filter((record) => isClaim(record) && !isSearch(record));
  const vouched = new Set(claims.filter(isEvident).map(labelOf));
  return claims.filter((claim) => vouched.has(labelOf(claim)));
}
