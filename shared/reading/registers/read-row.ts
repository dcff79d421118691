import { formatRupees, type Paise, rupeesOf } from '../../text/rupees';
import type { Result } from '../../vocabulary/claim-terms';
import { namesPatient } from './patients';
import type { RowReader } from './row-reader';
import { hasDigit } from './table';

const ROUNDED_BY_SPREADSHEET = /^\d(?:[.,]\d+)?e\+\d+$/i;
const IN_FULL = /^(?:in )?full(?:y| am(?:oun)?t)?(?: paid)?$|^100 ?%$/i;
const DASH = /^(?:rs\.?|₹)? ?[-–—]+$/i;
const MEASURE = /^(\w+) ?(?:>= ?([\d.]+))? ?(?:<= ?([\d.]+))?$/;

const itemsOf = (cell: string) => cell.split(/[|;,+\n]/).flatMap((item) => item.trim() || []);

/** A claim that has no number yet goes by that of its pre-authorisation. */
export function claimNumberOf(row: RowReader, others: string[] = []): string | null {
  const own = row.text('claimNumber').replace(/^'|(?<=^\d+)\.0$/g, '');
  const text = hasDigit(own) ? own : others.find(hasDigit);
  if (!text) return row.fault('the claim number is missing.');
  if (ROUNDED_BY_SPREADSHEET.test(text)) {
    return row.fault(
      `a spreadsheet has rounded the claim number to ${text}. Format its column as text, and type it again.`,
    );
  }
  const holdsName =
    text.includes(' ') &&
    namesPatient(
      text
        .split(' ')
        .filter((word) => !hasDigit(word))
        .join(' '),
      row.patient,
    );
  return holdsName ? row.fault("the claim number's cell also holds the patient's name.") : text;
}

const documentsOf = (row: RowReader) =>
  itemsOf(row.text('documents')).flatMap((item) => row.optional('documents', item)?.split(' ') ?? []);

export function diagnosisOf(row: RowReader): string | null {
  const text = row.text('diagnosisGroup');
  return row.optional('diagnosisGroup', text) ?? (text ? 'other' : null);
}

/** Grounds on which a payer pays the rest of the claim. */
export const CUTS = [
  'room_rent_cap',
  'non_payable_items',
  'sub_limit',
  'tariff',
  'treatment_not_justified',
  'outside_claim_window',
];

export function recoveredOf(row: RowReader): Paise | null {
  const { glossary, ofAppeals } = row.table;
  if (IN_FULL.test(row.raw('recoveredAmount'))) return atStakeIn(row);
  if (ofAppeals) return row.amount('recoveredAmount');
  const stated = row.amountIfAny('recoveredAmount');
  // All that is paid on a claim that was denied outright is recovered. After a cut, the row does not say how much is.
  const reason = glossary('reason', row.text('reason'));
  const wasDenied = reason && reason !== 'other' && reason !== 'missing_documents' && !CUTS.includes(reason);
  if (stated !== null || !wasDenied) return stated;
  const received = row.amountIfAny('receivedAmount');
  return row.amountIfAny('approvedAmount') || (received && received + (row.amountIfAny('taxWithheld') ?? 0)) || null;
}

export const atStakeIn = (row: RowReader): Paise | null =>
  (row.text('recoveredAmount') && row.amountIfAny('disputedAmount')) || row.amount('claimedAmount');

/** An outcome in the public form, still to be checked against it. `payer` is the wording that gives the insurer. */
export function outcomeOfRow(row: RowReader, payer: string, result: Result | null) {
  const { ofAppeals, places } = row.table;
  const claimed = row.amount('claimedAmount');
  const isLost = result === 'rejected';
  // Accountants write a dash for nought, and clerks for "not known". Only on a lost appeal are they the same.
  const isNought = isLost && (DASH.test(row.raw('recoveredAmount')) || (!ofAppeals && !row.text('recoveredAmount')));
  const recovered = isNought ? 0 : recoveredOf(row);
  const dated = (['decidedOn', 'statusOn', 'paidOn'] as const).find((column) => row.text(column));
  const decidedOn = row.day(dated ?? (places.statusOn && !places.decidedOn ? 'statusOn' : 'decidedOn'));
  const appealedOn = row.dayIfAny('appealedOn');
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
    reason: row.needed('reason', row.text('reason')),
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

export const bulletinOfRow = (row: RowReader) => ({
  type: 'bulletin',
  desk: row.text('desk') || null,
  payer: row.needed('payer', row.text('payer')),
  reason: row.text('reason') ? row.needed('reason', row.text('reason')) : null,
  diagnosisGroup: diagnosisOf(row),
  effectiveOn: row.day('effectiveOn'),
  text: row.text('text'),
  requires: { documents: documentsOf(row), measures: measuresOf(row) },
});
