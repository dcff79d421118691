import { type Day, daysBetween } from '../../text/dates';
import { findDays, parseDay } from '../../text/parse-day';
import { type Entry, RANKS } from '../entries/entry';
import { type Found, firstOf, under, unsure } from './finding';

/** A longer range is a policy's term. */
export const MAX_STAY_DAYS = 120;
const NOT_YET = /expected|proposed|planned|tentative|probable|likely|\best\b/i;
const FORETOLD_DISCHARGE = /\b(?:expected|likely|planned|due) to be discharged\b/i;
/** "3 to 5 May 2026", "28/04 - 02/05/2026" and "Apr 28 - May 2, 2026" give the month or year only once. */
const SHORT_START = /(?:\b([a-z]{3,9}) )?(\d\d?)(?:st|nd|rd|th)?(?:[ /-]([a-z]{3,9}|\d\d?))? ?(?:to|and|-|→) ?$/i;

function parseStay(text: string): [Day, Day | null] | null {
  const [first, second] = findDays(text);
  if (!first || (second && daysBetween(first.day, second.day) > MAX_STAY_DAYS)) return null;
  const [, before = '', day, after] = (!second && SHORT_START.exec(text.slice(0, first.start))) || [];
  if (!day) return [first.day, second && !NOT_YET.test(text.slice(first.end)) ? second.day : null];
  const month = after ?? (parseDay(`1 ${before} 2000`) ? before : first.day.slice(5, 7));
  const year = Number(first.day.slice(0, 4));
  const start = [year, year - 1].map((of) => parseDay(`${day}-${month}-${of}`)).find((at) => at && at <= first.day);
  return start && daysBetween(start, first.day) <= MAX_STAY_DAYS ? [start, first.day] : null;
}

export function findStay(entries: Entry[]): { admittedOn: Found<Day>; dischargedOn: Found<Day> } {
  const stays = [...under(entries, 'stay'), ...under(entries, 'admitted')].sort((a, b) => a.rank - b.rank);
  const admittedOn = firstOf(stays, (text) => parseStay(text)?.[0] ?? null);
  const isForetold = entries.some(({ field, text }) => field === null && FORETOLD_DISCHARGE.test(text));
  // In a sentence, "admission up to 17 May" says how long an approval is valid.
  const discharges = under(entries, 'discharged').filter(
    ({ rank, label }) => rank < RANKS.sentence || !(isForetold || label.startsWith('admission')),
  );
  const stated = firstOf(discharges, (text) => (NOT_YET.test(text) ? null : parseDay(text)));
  const dischargedOn = stated?.sure ? stated : (firstOf(stays, (text) => parseStay(text)?.[1] ?? null) ?? stated);
  const backwards = admittedOn && dischargedOn && dischargedOn.value < admittedOn.value;
  if (admittedOn && dischargedOn && daysBetween(admittedOn.value, dischargedOn.value) > MAX_STAY_DAYS)
    return { admittedOn: null, dischargedOn: null };
  return backwards
    ? { admittedOn: unsure(admittedOn), dischargedOn: unsure(dischargedOn) }
    : { admittedOn, dischargedOn };
}

const SLASHED_DAY = /(?<![\w/])(\d\d?)\/(\d\d?)(?=\/\d{4})/g;

const ofStay = ({ field }: Entry) => field === 'admitted' || field === 'discharged' || field === 'stay';
const swapped = (text: string) => text.replace(SLASHED_DAY, '$2/$1');

/** A server left on American settings writes 8/25/2026, and then its 9/2/2026 is not in February. */
export function withDayFirst(entries: Entry[]): Entry[] {
  const texts = entries.filter(ofStay).map(({ text }) => text);
  const isMonthFirst =
    texts.some((text) => parseDay(text) === null && parseDay(swapped(text)) !== null) &&
    !texts.some((text) => parseDay(text) !== null && parseDay(swapped(text)) === null);
  return isMonthFirst
    ? entries.map((entry) => (ofStay(entry) ? { ...entry, text: swapped(entry.text) } : entry))
    : entries;
}
