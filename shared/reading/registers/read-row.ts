import type { Day } from '../../text/dates';
import { hasDigit } from '../../text/phrases';
import { formatRupees, rupeesOf } from '../../text/rupees';
import type { Result } from '../../vocabulary/claim-terms';
import { dayInCell, latestOf } from './cells';
import { namesPatient } from './patients';
import type { RowReader } from './row-reader';
import { groundOf, recoveredOf } from './row-sums';
import { statusInCell } from './standing';

export const NO_NUMBER = 'the claim number is missing.';

const ROUNDED_BY_SPREADSHEET = /^\d(?:[.,]\d+)?e\+\d+$/i;
const DASH = /^(?:rs\.?|₹)? ?[-–—]+$/i;
const MEASURE = /^(\w+) ?(?:>= ?([\d.]+))? ?(?:<= ?([\d.]+))?$/;

const itemsOf = (cell: string) => cell.split(/[|;,+\n]/).flatMap((item) => item.trim() || []);

/** A claim that has no number yet goes by that of its pre-authorisation. */
export function claimNumberOf(row: RowReader, others: string[] = []): string | null {
  const own = row.text('claimNumber').replace(/^'|(?<=^\d+)\.0$/g, '');
  const text = hasDigit(own) ? own : others.find(hasDigit);
  if (!text) return row.fault(NO_NUMBER);
  if (ROUNDED_BY_SPREADSHEET.test(text)) {
    return row.fault(
      `a spreadsheet has rounded the claim number to ${text}. Format its column as text, and type it again.`,
    );
  }
  const holdsName =
    text.includes(' ') && text.split(' ').some((word) => !hasDigit(word) && namesPatient(word, row.patient));
  return holdsName ? row.fault("the claim number's cell also holds the patient's name.") : text;
}

const documentsOf = (row: RowReader) =>
  itemsOf(row.text('documents')).flatMap((item) => row.optional('documents', item)?.split(' ') ?? []);

export function diagnosisOf(row: RowReader): string | null {
  const text = row.text('diagnosisGroup');
  return row.optional('diagnosisGroup', text) ?? (text ? 'other' : null);
}

const daysIn = ({ table }: RowReader, clauses: string[]) =>
  clauses.flatMap((clause) => dayInCell(clause, table.dates) ?? []).filter((day) => day <= table.today);

export const appealDayOf = (row: RowReader): Day | null =>
  row.dayIfAny('appealedOn') ??
  daysIn(
    row,
    row.appealTold.filter((clause) => statusInCell(clause)?.startsWith('appealed')),
  )[0] ??
  null;

/** A register of all claims may keep no date for an appeal's answer. It then came by the last day that the row gives. */
export function decisionDayOf(row: RowReader): Day | null {
  if (row.table.ofAppeals) return row.day('decidedOn');
  const others = ['statusOn', 'paidOn', 'appealedOn', 'answeredOn', 'sentOn', 'dischargedOn', 'admittedOn'] as const;
  const [stated, appealedOn] = [row.dayIfAny('decidedOn') ?? row.dayIfAny('statusOn'), appealDayOf(row)];
  const remarkedOn = latestOf(daysIn(row, [...row.appealTold, row.text('result')].filter(hasDigit)));
  if (stated && (row.text('decidedOn') || stated >= (appealedOn ?? ''))) return stated;
  return remarkedOn ?? latestOf(others.map((column) => row.dayIfAny(column))) ?? row.day('decidedOn');
}

/** An outcome in the public form, still to be checked against it. `payer` is the wording that gives the insurer. */
export function outcomeOfRow(row: RowReader, payer: string, result: Result | null) {
  const { ofAppeals } = row.table;
  const claimed = row.amount('claimedAmount');
  const isLost = result === 'rejected';
  // Accountants write a dash for nought, and clerks for "not known". Only on a lost appeal are they the same.
  const isNought = isLost && (DASH.test(row.raw('recoveredAmount')) || (!ofAppeals && !row.text('recoveredAmount')));
  const recovered = isNought ? 0 : recoveredOf(row);
  const decidedOn = decisionDayOf(row);
  const appealedOn = appealDayOf(row);
  if (decidedOn && appealedOn && appealedOn > decidedOn) row.fault('the appeal was sent after its decision.');
  // An export says what each row is, and holds only what the ledger has already accepted.
  if (recovered && !row.raw('type')) {
    if (isLost) row.fault(`the appeal was lost, yet ${formatRupees(recovered)} was recovered.`);
    else if (claimed !== null && recovered > claimed) {
      row.fault(`the ${formatRupees(recovered)} recovered is more than the ${formatRupees(claimed)} claimed.`);
    }
  }
  return {
    type: row.raw('type').toLowerCase() || 'outcome',
    claimNumber: claimNumberOf(row),
    payer: row.needed('payer', payer),
    reason: ofAppeals ? row.needed('reason', row.text('reason')) : (groundOf(row) ?? 'other'),
    diagnosisGroup: diagnosisOf(row),
    claimType: row.optional('claimType', row.text('claimType')),
    desk: row.text('desk') || null,
    decidedOn,
    appealedOn,
    result,
    claimedAmount: rupeesOf(claimed),
    recoveredAmount: rupeesOf(recovered),
    documents: documentsOf(row),
  };
}

function measuresOf(row: RowReader) {
  return itemsOf(row.text('measures')).flatMap((item) => {
    const [, measure, least, most] = MEASURE.exec(item) ?? [];
    if (least || most)
      return { measure, ...(least && { atLeast: Number(least) }), ...(most && { atMost: Number(most) }) };
    return row.fault(`the measure ${row.quote(item)} is not written like conservative_trial_days>=42.`) ?? [];
  });
}

/** Text that is not JSON is passed on as it is, for the line's schema to refuse. */
function termsOf(cell: string): unknown {
  try {
    return cell ? JSON.parse(cell) : undefined;
  } catch {
    return cell;
  }
}

export const bulletinOfRow = (row: RowReader) => ({
  type: 'bulletin',
  desk: row.text('desk') || null,
  payer: row.raw('terms') && !row.text('payer') ? null : row.needed('payer', row.text('payer')),
  terms: termsOf(row.raw('terms')),
  reason: row.text('reason') ? row.needed('reason', row.text('reason')) : null,
  diagnosisGroup: diagnosisOf(row),
  effectiveOn: row.day('effectiveOn'),
  text: row.text('text'),
  requires: { documents: documentsOf(row), measures: measuresOf(row) },
});
