import { type Day, daysBetween } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { findRupees } from '../../text/parse-rupees';
import { firstMet } from '../../text/phrases';
import { writeInFull } from '../../text/write-in-full';
import type { Field } from '../../vocabulary/labels';
import { AFTER_DAY, AFTER_SUM, BEFORE_DAY, BEFORE_SUM, lastCue } from '../../vocabulary/value-cues';
import { type Entry, RANKS } from '../entries/entry';
import { MAX_STAY_DAYS } from './stay';

/** A value's words, and the field that its sentence gives it. */
type Stated = [Field | null, string];

const SAME_DAY =
  /admitted and discharged|day[ -]?care (?:\w+ )?on|(?:discharged|went home)(?: on)? (?:the )?(?:same|that) (?:day|evening)/i;
const RANGE_JOINT = /^ ?(?:(?:up ?)?to|till|until|and|through|-|से) ?:? ?$/i;
const OF_CLAIM = /\b(?:claim|request|bill)\b[^,;]* (?:for|of) $/i;
const AS_CLAIMED = /^(?:\/-)?,? \(?as (?:claimed|billed|requested)/i;
const CUE_REACH = 140;
const SUBJECT_REACH = 16;
const END_OF_PREDICATE = / (?:under|vide|by|on) (?!\d)/;
const TO_NEW_SUM = /^(?:\/-)? to $/;
const OF_ASKING = /estimate|bill|request|claim(?:ed)? amount/i;

function sumsIn(text: string): Stated[] {
  return findRupees(text).flatMap(({ start, end }, at, all): Stated[] => {
    const before = text.slice(Math.max(all[at - 1]?.end ?? 0, start - CUE_REACH), start);
    const after = firstMet(AFTER_SUM, text.slice(end));
    // "Raised from Rs 40,000 to Rs 95,000" gives the old sum and then the new.
    if (/from $/i.test(before) && TO_NEW_SUM.test(text.slice(end, all[at + 1]?.start)))
      return [['other', text.slice(start, end)]];
    const lead = text.slice(all[at - 2]?.end ?? 0, all[at - 1]?.start ?? 0);
    if (/from $/i.test(lead) && TO_NEW_SUM.test(before)) {
      const subject = lead.split(/[,;]/).at(-1) ?? '';
      const field = /share|liability|deduct|disallow/i.test(subject)
        ? lastCue(BEFORE_SUM, subject.replace(/\w+ from $/, ''))
        : null;
      const isAsked =
        OF_ASKING.test(subject) &&
        !/approv|authori|sanction|guarantee/i.test(subject.replace(/.*(?:estimate|bill)/i, ''));
      return [[field ?? (isAsked ? 'claimed' : 'approved'), text.slice(start, end)]];
    }
    // In "your claim for Rs 50,000 has been approved for Rs 40,000" the verb belongs to the second sum.
    const verbIsNext =
      all[at + 1] && /^[^,;]* (?:for|at|to the extent of|up ?to) $/.test(text.slice(end, all[at + 1]?.start));
    const sum = text.slice(start, end);
    // A sum that is the subject of its sentence takes the verb that ends the clause.
    const [predicate = ''] = start < SUBJECT_REACH ? text.slice(end, all[at + 1]?.start).split(END_OF_PREDICATE) : [];
    const cue =
      lastCue(BEFORE_SUM, before) ?? (/amounting to $/i.test(before) ? 'claimed' : lastCue(BEFORE_SUM, predicate));
    // "Your claim for Rs 50,000 is settled" gives what was claimed, and what was paid only if nothing else does.
    if (cue === 'claimed' && !verbIsNext && (after === 'approved' || after === 'settled') && OF_CLAIM.test(before))
      return [
        ['claimed', sum],
        ['provisional', sum],
      ];
    if (AS_CLAIMED.test(text.slice(end)))
      return [
        ['claimed', sum],
        [cue, sum],
      ];
    // "A further Rs 18,000 is approved" gives a step, and not the total.
    const isStep = after === 'approved' && (cue === 'increase' || cue === 'provisional');
    return [[(verbIsNext || isStep ? null : after) ?? cue, sum]];
  });
}

function daysIn(text: string): Stated[] {
  return findDays(text).flatMap(({ day, start, end }, at, all): Stated[] => {
    const before = text.slice(Math.max(all[at - 1]?.end ?? 0, start - CUE_REACH), start);
    const next = all[at + 1];
    const shortRange = /\b\d{1,2}(?:st|nd|rd|th)?(?: [a-z]{3,9})? ?(?:to|and|-) ?$/i.exec(before);
    const ofStay =
      !(next && daysBetween(day, next.day) > MAX_STAY_DAYS) &&
      !/(?:policy|cover|valid|dated|letters|reminders|quer(?:y|ies))(?: \w+){0,3} $/i.test(before);
    if (ofStay && next && RANGE_JOINT.test(text.slice(end, next.start))) return [['stay', text.slice(start, next.end)]];
    if (ofStay && shortRange) return [['stay', shortRange[0] + text.slice(start, end)]];
    if (at > 0 && RANGE_JOINT.test(before)) return [];
    const written = text.slice(start, end);
    const field = firstMet(AFTER_DAY, text.slice(end)) ?? lastCue(BEFORE_DAY, before);
    // "Valid for admission up to 2 January" is no day of admission.
    if (field === 'admitted' && /(?:up ?to|till|until) $/i.test(before)) return [];
    const sameDay = SAME_DAY.test(text) && (field === 'admitted' || field === 'discharged');
    return sameDay
      ? [
          ['admitted', written],
          ['discharged', written],
        ]
      : [[field, written]];
  });
}

const MOVED_TODAY = /(?<=\b(?:admitted|discharged|home) )(?:today|this (?:morning|afternoon|evening))\b(?!,? \d)/i;
const MAY_HOLD_VALUE = /\d\W?\w|(?:rs|inr|₹|रु)\W*\d|[a-z]{3} \d\d?\b|rupees/i;
const NOTHING_PAYABLE =
  /\b(?:no (?:amount|sum|payment)|nothing) (?:\w+ ){1,2}(?:payable|due|approved)|(?:payable|approved|sanctioned)(?: amount)? (?:is |was )?nil\b/i;

const REPEATS_REQUEST =
  /^you (?:have |had )?(?:asked|requested|sought|urged|say|said|contend)(?!.*\b(?:we|but|and is)\b)/i;

/** What the hospital asked for is not approved, whatever words the payer repeats it in. */
const asRequested = (text: string): Stated[] =>
  sumsIn(text).map(([field, sum]) => [
    field === 'claimed' || (field === 'approved' && (isTotal(text, sum) || text.includes(`to ${sum}`)))
      ? 'claimed'
      : null,
    sum,
  ]);

/** A sentence that gives the total outranks those that give its parts. */
const isTotal = (text: string, sum: string) => /\btotal\b[^\d]{0,40}$/i.test(text.slice(0, text.lastIndexOf(sum)));

/** The sums and dates that sentences state without labels, as labelled values of a low rank. */
export function sentenceValues(sentences: Entry[], year?: string, today?: Day): Entry[] {
  return sentences.flatMap((entry) => {
    const dated = today ? entry.text.replace(MOVED_TODAY, `on ${today}`) : entry.text;
    const text = MAY_HOLD_VALUE.test(dated) ? writeInFull(dated, year) : '';
    const stated = text ? [...(REPEATS_REQUEST.test(text) ? asRequested(text) : sumsIn(text)), ...daysIn(text)] : [];
    if (NOTHING_PAYABLE.test(entry.text)) stated.push(['approved', 'Nil']);
    return stated.flatMap(([field, value]) =>
      field
        ? { ...entry, field, label: '', text: value, rank: RANKS.sentence + (isTotal(text, value) ? 0.4 : 0.5) }
        : [],
    );
  });
}
