import { findMoments } from '../../text/moments';
import { findDays } from '../../text/parse-day';
import { leadingSum, unsigned } from '../../text/parse-rupees';
import { remembering } from '../../text/remembering';
import { isSumInWords } from '../../text/rupees-in-words';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { parseClaimType } from '../../vocabulary/find-claim-type';
import type { Field } from '../../vocabulary/labels';
import { findPayer } from '../../vocabulary/payers';
import { STATUS_WORDS, statusIn } from '../../vocabulary/statuses';
import { findTpa } from '../../vocabulary/tpas';

export const SUM_FIELDS: (Field | null)[] = [
  'claimed',
  'approved',
  'provisional',
  'increase',
  'settled',
  'netPaid',
  'tax',
  'deducted',
  'discount',
  'patientShare',
];
/** A label that does not say which sum it is. */
export const VAGUE_SUM = /^(?:amount|amn?t|value|sum)$/i;
const DAY_FIELDS: (Field | null)[] = ['admitted', 'discharged', 'stay', 'decided', 'paidOn', 'replyBy', 'date'];

/** A value in a cell of its own may open with its label's colon. */
export const afterColon = (text: string): string => text.replace(/^:-?\s*/, '');

/** How portals leave a value blank. */
export const isBlank = (text: string): boolean =>
  /^[\s.:_*-]*(?:n\.?\/?a\.?|nil|none|null|undefined|not (?:available|applicable|provided|stated|specified|mentioned|recorded)|tbd|(?:please )?select\b.*|\{\{.*)?[\s.-]*$/i.test(
    text,
  );

const REFERENCE = /^[\s#:(["'-]*([A-Z\d][A-Z\d_-]*(?:(?: ?\/ ?(?=[A-Z]{0,4}\d)|\/|(?<=-) (?=\d))[A-Z\d][A-Z\d_-]*)*)/i;
const MIN_REFERENCE_DIGITS = 3;
const REFERENCE_LENGTH = { min: 5, max: 40 };
const HEAD_LENGTH = 60;

/** The claim or policy number with which a text begins. Dates, sums and masks such as XXXX are none. */
export const leadingReference = remembering((text): { number: string; end: number } | null => {
  const found = REFERENCE.exec(text.slice(0, HEAD_LENGTH));
  const number = found?.[1]?.replaceAll(' ', '').replace(/[-_]+$/, '') ?? '';
  if (!found || number.length < REFERENCE_LENGTH.min || number.length > REFERENCE_LENGTH.max) return null;
  if (number.replace(/\D/g, '').length < MIN_REFERENCE_DIGITS || /x{3}|yyyy|^[0/-]+$|^(?:rs|inr)\d/i.test(number))
    return null;
  const [day] = findDays(number);
  if ((day?.start === 0 && day.end === number.length) || /^(?:[.,]\d|\/-)/.test(text.slice(found[0].length)))
    return null;
  return { number, end: found[0].length };
});

export const parseStatus = remembering((text) => statusIn(STATUS_WORDS, text.replace(/([a-z])([A-Z])|_/g, '$1 $2')));

const TAKEN_OFF: Field[] = ['tax', 'deducted', 'discount'];
const MONTH_FIRST = /^\d\d?\/\d\d\/\d{4}/;
const MAX_WEEKDAY_LENGTH = 11;

/** Where the number, date or sum ends with which a text begins: 0 if there is none, `null` for a field of free words. */
export function endOfValue(field: Field, text: string): number | null {
  if (field === 'claimNumber' || field === 'policyNumber' || field === 'utr') return leadingReference(text)?.end ?? 0;
  if (SUM_FIELDS.includes(field)) {
    if (isSumInWords(text)) return text.length;
    if (TAKEN_OFF.includes(field) && unsigned(text) !== text)
      return endOfValue(field, unsigned(text)) ? text.length : 0;
    const sum = leadingSum(text);
    const countsSomethingElse = /^(?: ?%|[/:-]\w|[a-z]+\d| (?:days?|hours?|months?|years?)\b)/i.test(
      text.slice(sum.length),
    );
    return countsSomethingElse || findDays(text.slice(0, HEAD_LENGTH))[0]?.start === 0 ? 0 : sum.length;
  }
  if (!DAY_FIELDS.includes(field)) return null;
  const [first, second] = findDays(text.slice(0, HEAD_LENGTH * 2));
  if (!first) return MONTH_FIRST.exec(text)?.[0].length ?? 0;
  if (first.start > MAX_WEEKDAY_LENGTH && field !== 'stay') return 0;
  if (first.start > 0 && field !== 'stay' && !/^(?:on|[a-z]{3}|[a-z]+day),? $/i.test(text.slice(0, first.start)))
    return 0;
  // A letter's time of day orders it among that day's requests.
  const [timed] = field === 'date' ? findMoments(text.slice(0, HEAD_LENGTH * 2), 0) : [];
  if (timed?.time && timed.start === first.start) return timed.end;
  return second && /^[\d:. apm]*(?:-|to|till|\/|→|से) ?$/i.test(text.slice(first.end, second.start))
    ? second.end
    : first.end;
}

/** Whether these words are plainly a value of this field. */
export function isValueOf(field: Field, text: string): boolean {
  if (field === 'status') return parseStatus(text) !== null;
  if (field === 'claimType') return parseClaimType(text) !== null;
  if (field === 'payer' || field === 'tpa') return (findPayer(text) ?? findTpa(text)) !== null;
  if (field === 'diagnosis') return findDiagnosisGroup(text) !== null;
  return Boolean(endOfValue(field, text));
}

/** The number, letter or dash that opens an item of a list. */
export const MARKER =
  /^(?:(?:Q|query|point)\W{0,2}(?:no\W*)?\d{1,2}[.):]?|\(?(?:\d{1,2}(?:\.\d{1,2})?|[a-z]|[ivx]{2,4})[.)]|[-*])(?= \S)/i;

/** An item of a list that has a number or a letter, and not a mere bullet. */
export const isNumbered = (text: string): boolean => (MARKER.exec(text)?.[0].length ?? 0) > 1;
