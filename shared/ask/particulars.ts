import { findSums } from '../text/parse-rupees';
import type { Paise } from '../text/rupees';
import { idsMatching } from '../vocabulary/catalogue';
import { DIAGNOSIS_GROUPS, type DiagnosisGroup, findDiagnosisGroup } from '../vocabulary/diagnoses';
import { findReasons } from '../vocabulary/find-reasons';
import { findPayer, type Payer } from '../vocabulary/payers';
import { REASONS, type Reason } from '../vocabulary/reasons';

const DATE = /^\d{1,2}([/-])\d{1,2}(?:\1\d{2}(?:\d\d)?)?$/;
/** A figure after these is what was claimed or cut, not what came back. */
const NOT_RECOVERED = /(?:out of|\bof|against|claimed|from|deducted|cut|balance|bill)(?: the| total| was| amount)* ?$/;
const NOT_RECOVERED_AFTER = /^ ?(?:me(?:in)? se|claimed|claim|deducted|cut|was cut|still|not paid)\b/;

const NUMBERED = /(?:\b(?:claim|case|ccn|number|no|id|mark)\b\.?|#) ?[:#]? ?(\d{3,})(?![\w/,.-]\d|[\w/])/i;
const CODE = /(?<![\w/-])(?=[\w/-]*\d)[a-z\d]+(?:[/-][a-z\d]+)*(?![\w/])/gi;
const NOT_A_CODE =
  /^(?:ns-?1|excl-?\d+|(?:rs|inr)\d+[kl]?|\d+-?(?:st|nd|rd|th|k|l|lakhs?|lacs?|cr|hrs?|hours?|days?|weeks?|[ap]m)|\d{1,6}|covid-?19|2day|2mo?r\w+|b4)$/i;

/** The claim number in a request, as it was typed. */
export function findClaimNumber(text: string): string | undefined {
  return text.match(CODE)?.find((token) => !NOT_A_CODE.test(token) && !DATE.test(token)) ?? NUMBERED.exec(text)?.[1];
}

/** The sum that came back, in a text that no longer holds its claim number. */
export function findRecovered(text: string): Paise | undefined {
  return findSums(text).find(({ start, end }) => {
    const before = text.slice(0, start).replace(/(?:recovery|payment|amount|sum|settlement) of $/, '');
    return !NOT_RECOVERED.test(before) && !NOT_RECOVERED_AFTER.test(text.slice(end));
  })?.paise;
}

/** In a short request "star" or "care" can only be the insurer, which on a page it need not be. */
function payerIn(words: string): Payer | undefined {
  const tokens = words.replace(/\b(?:day|take|intensive|critical|home) care\b/g, '').match(/[a-z]+/g) ?? [];
  const phrases = [2, 1].flatMap((size) => tokens.map((_, at) => tokens.slice(at, at + size).join(' ')));
  return [words, ...phrases].map(findPayer).find(Boolean) ?? undefined;
}

export interface Kind {
  payer?: Payer;
  diagnosisGroup?: DiagnosisGroup;
  reason?: Reason;
}

/** The kind of claim that a request is about. */
export const findKind = (words: string, typed: string): Kind => ({
  payer: payerIn(words),
  diagnosisGroup:
    findDiagnosisGroup(words) ?? findDiagnosisGroup(typed) ?? idsMatching(DIAGNOSIS_GROUPS, 'inRequest', words)[0],
  reason: idsMatching(REASONS, 'inRequest', words)[0] ?? findReasons(words).find((reason) => reason !== 'other'),
});
