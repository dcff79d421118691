import { formatRupees, type Paise, rupeesOf } from '../../text/rupees';
import { SKIP } from './meanings';
import { namesPatient } from './patients';
import { type ResultWording, resultOf } from './results';
import type { RowReader } from './row-reader';

const ROUNDED_BY_SPREADSHEET = /^\d(?:[.,]\d+)?e\+\d+$/i;
const NO_NUMBER_YET = /^(?:nil|none|pending|awaited|tb[ad]|not \w+|no \w+)$/i;
const IN_FULL = /^(?:in )?full(?:y| am(?:oun)?t)?(?: paid)?$|^100 ?%$/i;
const DASH = /^(?:rs\.?|₹)? ?[-–—]+$/i;
const MEASURE = /^(\w+) ?(?:>= ?([\d.]+))? ?(?:<= ?([\d.]+))?$/;

const itemsOf = (cell: string) => cell.split(/[|;,+\n]/).flatMap((item) => item.trim() || []);

function claimNumberOf(row: RowReader): string | null {
  const text = row.text('claimNumber').replace(/^'|(?<=^\d+)\.0$/g, '');
  if (!text || NO_NUMBER_YET.test(text)) return row.fault('the claim number is missing.');
  if (ROUNDED_BY_SPREADSHEET.test(text)) {
    return row.fault(`a spreadsheet has rounded the claim number to ${text}. Import the XLSX file, or type it again.`);
  }
  const holdsName = /\s/.test(text) && namesPatient(text.replace(/\S*\d\S*/g, ''), row.patient);
  return holdsName ? row.fault("the claim number's cell also holds the patient's name.") : text;
}

const documentsOf = (row: RowReader) =>
  itemsOf(row.text('documents')).flatMap((item) => row.optional('documents', item)?.split(' ') ?? []);

function diagnosisOf(row: RowReader): string | null {
  const text = row.text('diagnosisGroup');
  return row.optional('diagnosisGroup', text) ?? (text ? 'other' : null);
}

function recoveredOf(row: RowReader, claimed: Paise | null): Paise | null {
  const cell = row.raw('recoveredAmount');
  if (IN_FULL.test(cell)) return claimed;
  if (!DASH.test(cell)) return row.amount('recoveredAmount');
  // Accountants write a dash for nought, and clerks for "not known". Only on a lost appeal are they the same.
  return ['rejected', 'upheld'].includes(row.table.glossary('result', row.text('result')) ?? '') ? 0 : null;
}

/** An outcome in the public form, still to be checked against it. `heading` is the insurer of a table with no such column. */
export function outcomeOfRow(row: RowReader, heading: string) {
  const claimed = row.amount('claimedAmount');
  const recovered = recoveredOf(row, claimed);
  const result = row.needed('result', row.text('result'), (wording) =>
    wording === SKIP ? SKIP : resultOf(wording as ResultWording, claimed, recovered),
  );
  const decidedOn = row.day('decidedOn');
  const appealedOn = /\d/.test(row.text('appealedOn')) ? row.day('appealedOn') : null;
  if (decidedOn && appealedOn && appealedOn > decidedOn) row.fault('the appeal was sent after its decision.');
  // An export says what each row is, and holds only what the ledger has already accepted.
  if (recovered && !row.raw('type')) {
    if (result === 'rejected') row.fault(`the appeal was lost, yet ${formatRupees(recovered)} was recovered.`);
    else if (claimed !== null && recovered > claimed) {
      row.fault(`the ${formatRupees(recovered)} recovered is more than the ${formatRupees(claimed)} claimed.`);
    }
  }
  return {
    claimNumber: claimNumberOf(row),
    payer: row.needed('payer', row.table.places.payer ? row.text('payer') : heading),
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
