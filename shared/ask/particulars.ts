import { findSums } from '../text/parse-rupees';
import { wholeWords } from '../text/phrases';
import type { Paise } from '../text/rupees';
import { type DiagnosisGroup, findDiagnosisGroup } from '../vocabulary/diagnoses';
import { findReasons } from '../vocabulary/find-reasons';
import { findPayer, type Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';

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

/** How a desk names a ground, which is shorter than how a payer words it. */
const DESK_NAMES: [Reason, RegExp][] = [
  ['hospitalization_not_justified', wholeWords([/opd/, /not justified/, /unjustified/, /evaluation only/])],
  ['pre_existing_disease', wholeWords([/ped/, /pre[ -]?exist\w*/, /non[ -]?disclosure/])],
  ['room_rent_cap', wholeWords([/room[ -]?(?:rent|cap\w*)/, /proportionate/])],
  ['delayed_intimation', wholeWords([/intimation/, /late (?:submission|filing)/])],
  ['non_payable_items', wholeWords([/non[ -]?(?:payables?|medical)/, /consumables?/, /nme/])],
  ['waiting_period', wholeWords([/waiting period/])],
  ['sub_limit', wholeWords([/sub[ -]?limits?/, /co[ -]?pay/, /capping/])],
  ['tariff', wholeWords([/tariff/, /package rate/, /reasonable (?:and|&) customary/, /r ?& ?c/])],
  ['policy_not_in_force', wholeWords([/lapsed?/])],
  ['policy_exclusion', wholeWords([/exclusions?/])],
];
const DESK_ILLNESSES: [DiagnosisGroup, RegExp][] = [
  ['knee_osteoarthritis', /\bknee\b/],
  ['coronary', /\b(?:heart|cardiac|stent)\b/],
  ['gastroenteritis', /\bgastro\b/],
  ['appendicitis', /\bappendix\b/],
];

export interface Kind {
  payer?: Payer;
  diagnosisGroup?: DiagnosisGroup;
  reason?: Reason;
}

const firstMatch = <Id>(names: [Id, RegExp][], words: string) => names.find(([, name]) => name.test(words))?.[0];

/** The kind of claim that a request is about. */
export const findKind = (words: string, typed: string): Kind => ({
  payer: payerIn(words),
  diagnosisGroup: findDiagnosisGroup(words) ?? findDiagnosisGroup(typed) ?? firstMatch(DESK_ILLNESSES, words),
  reason: firstMatch(DESK_NAMES, words) ?? findReasons(words).find((reason) => reason !== 'other'),
});
