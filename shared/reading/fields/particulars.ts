import { addDays, type Day, HOURS_A_DAY } from '../../text/dates';
import { findMoments } from '../../text/moments';
import { findDays, parseDay } from '../../text/parse-day';
import type { ClaimType } from '../../vocabulary/claim-terms';
import { type DiagnosisGroup, findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { parseClaimType } from '../../vocabulary/find-claim-type';
import type { Entry } from '../entries/entry';
import { RANKS } from '../entries/entry';
import { isBlank, leadingReference } from '../entries/values';
import { marksLetter } from './events';
import { type Found, factsIn, firstOf, isProse, under, unsure } from './finding';
import { isAuthorisationNumber } from './numbers';

const MAX_DATE_LINE_LENGTH = 60;
const NAME = /^(?:(?:mrs?|ms|miss|master|baby|dr|smt|shri)\.? )?[\p{L}\p{M}](?:[\p{L}\p{M} .'/]|\(retd\.?\)){1,60}/iu;
const NAME_IN_SENTENCE =
  /\b(?:[Pp]atient|[Ff]or|[Oo]f:?) ((?:Mrs?|Ms|Miss|Master|Baby|Smt|Shri)\.? (?:[A-Z]\. ?)*[A-Z][a-z]+(?: [A-Z][a-z]+){0,2})/;

export const findPatientName = (entries: Entry[], sentences: Entry[]): Found<string> =>
  firstOf(under(entries, 'patientName'), (text) =>
    isBlank(text) ? null : (NAME.exec(text)?.[0].replace(/[ /]+$|(?<=\p{L}{4})\. *$/u, '') ?? null),
  ) ?? unsure(firstOf(sentences, (text) => NAME_IN_SENTENCE.exec(text)?.[1] ?? null));

/** Some insurers print a policy number in groups: 2805 2061 4477 1900 000. */
export const parsePolicyNumber = (text: string): string | null =>
  /^\d{4,}(?: \d{2,4}(?![\w/.-]))+/.exec(text)?.[0] ?? leadingReference(text)?.number ?? null;

/** It is the hospital's number, so its label is among those that say nothing of the claim. */
export const findIpNumber = (entries: Entry[]): Found<string> =>
  firstOf(
    entries.filter(({ label }) => /^(?:ipd?|inpatient)(?:no|number)$/.test(label)),
    (text) => leadingReference(text)?.number ?? null,
  );

export function findClaimType(entries: Entry[]): Found<ClaimType> {
  const titles = entries.filter(({ field, zone }) => field === 'status' || field === 'subject' || zone === 'heading');
  const authorised = entries.find((entry) => isAuthorisationNumber(entry) && !isBlank(entry.text));
  // "Reimbursement sought: Rs 45,000" tells the type in its label.
  const sumLabels = under(entries, 'claimed').map((entry) => ({ ...entry, text: entry.label }));
  return (
    firstOf(under(entries, 'claimType'), parseClaimType) ??
    unsure(firstOf([...titles, ...sumLabels, ...factsIn(entries.filter(isProse))], parseClaimType)) ??
    (authorised ? { value: 'cashless', entry: authorised, sure: false } : null) ??
    firstOf(
      entries.filter(({ zone }) => zone === 'brand'),
      parseClaimType,
    )
  );
}

/** What a letter prints above its salutation or its claim's number, under no known label. */
function headOf(entries: Entry[]): Entry[] {
  const end = entries.findIndex(
    (entry) => entry.element || entry.field === 'subject' || marksLetter(entry) || entry.field === 'patientName',
  );
  return entries.slice(0, Math.max(0, end)).filter(({ field, text }) => !field && text.length < MAX_DATE_LINE_LENGTH);
}

/** A letter's date stands under "Date", or on a line of its own. On a page, "Date" may be today's. */
export function findDecisionDay(entries: Entry[], stamp: Entry | null): Found<Day> {
  const alone = (text: string) => findDays(text).find(({ start, end }) => end - start === text.length)?.day ?? null;
  const dated = under(entries, 'date').filter(({ rank }) => rank === 0);
  // A day that a sentence recalls is not the letter's own.
  const decided = under(entries, 'decided');
  const stated = firstOf(stamp ? [stamp, ...dated] : dated, parseDay);
  return (
    firstOf(
      decided.filter(({ rank }) => rank < RANKS.sentence || !stated),
      parseDay,
    ) ??
    (stamp || dated.length > 1 || dated[0]?.element ? unsure(stated) : stated) ??
    firstOf(entries.filter(isProse), alone) ??
    unsure(firstOf(under(entries, 'paidOn').reverse(), parseDay) ?? firstOf(headOf(entries), parseDay))
  );
}

export const findTimeOf = (day: Found<Day>): Found<string> =>
  day && firstOf([day.entry], (text) => findMoments(text, 0).find((found) => found.day === day.value)?.time ?? null);

const REPLY_WINDOW =
  /\b(?:within|in) (\d{1,3}) (days|hours|hrs)\b(?! (?:of|from|after) (?:the )?(?:date of )?(?:discharge|admission))/i;
const ASKS_FOR_REPLY =
  /\b(?:reply|respond|hear from|send|submit|appeal|reconsider|represent|furnish|provide|upload|received)/i;

/** A stated date, or else a window such as "reply within 15 days" counted from the letter's date. */
export function findReplyBy(entries: Entry[], decidedOn: Day | null): Found<Day> {
  return (
    firstOf(under(entries, 'replyBy'), parseDay) ??
    unsure(
      firstOf(entries.filter(isProse), (text) => {
        const [, length, unit] = (ASKS_FOR_REPLY.test(text) && REPLY_WINDOW.exec(text)) || [];
        const days = unit?.toLowerCase() === 'days' ? Number(length) : Math.floor(Number(length) / HOURS_A_DAY);
        return length && decidedOn ? addDays(decidedOn, days) : null;
      }),
    )
  );
}

const TREATED_FOR =
  /\b(?:diagnos(?:ed (?:with|as)|is of)|(?:treatment|management) (?:of|for)|(?:admitted|hospitali[sz]ed|hospitali[sz]ation|treated)\b[^.]{0,90}? (?:for|with)|underwent) (?!rs|₹|inr|\d|evaluation|investigation|observation|the |a |your |which|only)[a-z].*/i;

/** Illnesses and operations outside the groups. Those that are mostly named as a past history are left out. */
const OTHER_ILLNESS =
  /\b(?:[a-z]{4,}(?:itis|ectomy|plasty|otomy)|infertility|piles|ha?emorrhoids|fistula|fibroids?|chikungunya|covid|sepsis|migraine|vertigo|jaundice|varicose|lasik|bariatric)\b/i;

/** A labelled diagnosis outside the groups is `other`. Without a label, the sentences about the stay are searched. */
export function findDiagnosis(entries: Entry[], sentences: Entry[]): Found<DiagnosisGroup> {
  const labelled = under(entries, 'diagnosis').filter(
    ({ text }) => !isBlank(text) && !/^(?:medical|surgical|conservative)(?: management)?$/i.test(text),
  );
  const [stated] = labelled;
  if (stated) return firstOf(labelled, findDiagnosisGroup) ?? { value: 'other', entry: stated, sure: true };
  const ofStay = (text: string) => TREATED_FOR.exec(text)?.[0] ?? '';
  return unsure(
    firstOf(sentences, (text) => findDiagnosisGroup(ofStay(text))) ??
      firstOf(sentences, findDiagnosisGroup) ??
      firstOf(under(entries, 'patientName'), (text) => findDiagnosisGroup(text.split('(')[1] ?? '')) ??
      firstOf<DiagnosisGroup>(sentences, (text) => (ofStay(text) || OTHER_ILLNESS.test(text) ? 'other' : null)),
  );
}
