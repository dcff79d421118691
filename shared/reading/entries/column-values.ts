import { parseRupees } from '../../text/parse-rupees';
import { hasDigit } from '../../text/phrases';
import { guessLabel, type Label } from '../../vocabulary/find-label';
import type { Field } from '../../vocabulary/labels';
import { type Box, textOf } from '../box';
import { RANKS } from './entry';
import type { Column } from './headings';
import type { Table } from './tables';
import { endOfValue, isBlank, isValueOf, leadingReference, parseStatus, SUM_FIELDS } from './values';

/** A column is judged by this many of its rows. */
const SAMPLE_ROWS = 20;
const MIN_SHARE = 0.75;
const MAX_VALUE_WORDS = 8;
/** Fields whose values name themselves. A date or a sum does not say what it is the date or the sum of. */
const SELF_EVIDENT: Field[] = ['claimType', 'status', 'payer', 'diagnosis'];
const PAID_FIELDS: Field[] = ['approved', 'settled', 'netPaid'];
/** Fewer bare digits than this are as likely to be a sum. */
const MIN_BARE_DIGITS = 7;

export const looksLikeNumber = (text: string): boolean => leadingReference(text) !== null;

/** A number that cannot be taken for a sum or a phone, even with no label. */
export const isPlainlyNumber = (text: string): boolean =>
  leadingReference(text)?.end === text.length &&
  (/\D/.test(text) || text.length >= MIN_BARE_DIGITS) &&
  !/^[6-9]\d{9}$/.test(text);

/** The numbers of one payer differ only in their digits. */
export const shapeOf = (number: string): string => number.replace(/\d/g, '9');

const guessed = (field: Field): Label => ({ field, rank: RANKS.sentence, key: `unnamed${field}` });

function mostly(values: string[], test: (text: string) => boolean): boolean {
  const stated = values.filter((text) => !isBlank(text));
  return stated.length > 0 && stated.filter(test).length >= stated.length * MIN_SHARE;
}

/** Whether `paid` behaves as what was allowed of `claimed`: nothing on a denial, and most of it on an approval. */
function isAllowedOf(paid: string[], claimed: string[], statuses: string[]): boolean {
  const rows = statuses.map((status, at) => ({
    status: parseStatus(status),
    share: (parseRupees(paid[at] ?? '') ?? 0) / (parseRupees(claimed[at] ?? '') ?? Number.NaN),
  }));
  const approved = rows.filter(({ status }) => status === 'approved' || status === 'partly_paid');
  return (
    rows.every(({ status, share }) => share <= (status === 'denied' ? 0 : 1)) &&
    approved.filter(({ share }) => share > 0.5).length * 2 > approved.length
  );
}

/** The columns of a table, with those under unknown headings named by their values where that is safe, as unsure. */
export function columnsByValues({ columns, headings = [], rows }: Table): Column[] {
  const sample = rows.filter((cells) => cells.length > 1).slice(0, SAMPLE_ROWS);
  const wordsOf = (cell?: Box) => (cell ? textOf(cell) || (cell.hint ?? '') : '');
  const valuesAt = (at: number) => sample.map((cells) => wordsOf(cells[at]));
  // "Claimed" over "As" heads no sums, as its values show.
  const isBelied = ([label, second]: Column, at: number) =>
    label &&
    !second &&
    SUM_FIELDS.includes(label.field) &&
    mostly(valuesAt(at), (text) => !hasDigit(text) && isValueOf('claimType', text));
  const named = columns.map((column, at) => (isBelied(column, at) ? [] : column));
  const placeOf = (...fields: Field[]) =>
    named.findIndex((column) => column.some((label) => label && fields.includes(label.field)));
  const unknown = () => [...named.keys()].filter((at) => named[at]?.length === 0);
  const name = (at: number | undefined, field: Field) => {
    if (at !== undefined && placeOf(field) < 0) named[at] = [guessed(field)];
  };

  for (const at of unknown()) {
    const field = guessLabel(wordsOf(headings[at]));
    const fits = (text: string) =>
      field !== null && (isValueOf(field, text) || field === 'reason' || field === 'other');
    if (field === 'other') named[at] = [guessed(field)];
    else if (field && mostly(valuesAt(at), fits)) name(at, field);
  }
  // "TPA ref" is a second number beside the claim's, and the claim's own where there is no other.
  const second = headings.findIndex(
    (heading, at) => guessLabel(wordsOf(heading)) === 'claimNumber' && mostly(valuesAt(at), isPlainlyNumber),
  );
  if (second >= 0 && placeOf('status') >= 0) name(second, 'claimNumber');
  const ofClaims = () => placeOf('claimNumber', 'patientName', 'admitted') >= 0;
  const number = unknown().find((at) => mostly(valuesAt(at), isPlainlyNumber));
  if (!ofClaims() && number === undefined) return named;
  for (const field of SELF_EVIDENT) {
    const isValue = (text: string) => text.split(' ').length <= MAX_VALUE_WORDS && isValueOf(field, text);
    name(
      unknown().find((at) => mostly(valuesAt(at), isValue)),
      field,
    );
  }
  const sums = unknown().filter(
    (at) => at !== number && mostly(valuesAt(at), (text) => Boolean(endOfValue('claimed', text))),
  );
  const statuses = valuesAt(placeOf('status'));
  for (const claimed of placeOf('claimed') >= 0 ? [placeOf('claimed')] : sums.slice(0, 1)) {
    const paid = placeOf(...PAID_FIELDS) >= 0 ? [placeOf(...PAID_FIELDS)] : sums.filter((at) => at !== claimed);
    const allowed = paid.find((at) => isAllowedOf(valuesAt(at), valuesAt(claimed), statuses));
    if (allowed !== undefined) name(claimed, 'claimed');
    if (placeOf(...PAID_FIELDS) < 0) name(allowed, 'approved');
  }
  // Orders and tickets have a number, a sum and a status too.
  if (placeOf('status') >= 0 && placeOf('admitted', 'stay', 'payer', 'diagnosis', 'approved') >= 0)
    name(number, 'claimNumber');
  return named;
}
