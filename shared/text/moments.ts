import type { Day } from './dates';
import { dayFrom, findDays, MONTH_NAME } from './parse-day';
import { hasDigit } from './phrases';
import { after, before, findAll, type Span } from './spans';

/** A date as written, which in a draft often lacks its year, with the time of day when one stands beside it. */
export interface Moment extends Span {
  day: Day;
  time: string | null;
}

const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const MONTH = `(?<month>${MONTH_NAME})`;

const YEARLESS = [
  `${DAY}(?: of |[-/ ])?${MONTH}`, // 5th Aug
  `${MONTH} ${DAY}`, // August 5
  String.raw`(?<=\b(?:on|from|to|till|dated) |^)(?<day>\d{1,2})/(?<month>\d{1,2})(?!/)`, // on 5/8, but not a pain score
  `${DAY}(?= ?(?:to|-|till) ?\\d{1,2}(?:st|nd|rd|th)? ${MONTH}(?:,? (?<year>\\d{4}))?)`, // the 1st in "1st to 28th Sept"
].map((form) => new RegExp(String.raw`(?<![\w/.])${form}(?!\d|,\d{2,3}\b)`, 'i'));
/** In a sentence, the number after "12 Aug" is more often a reading than a year. */
const LOOSE_YEAR = /[a-z][,.:]? (?:- )?\d\d$/i;

const CLOCK = String.raw`(?<hour>\d{1,2})(?:[:.](?<minute>\d\d)(?::\d\d)? ?(?<half>[ap]\.?m\b)?| ?(?<bare>[ap]\.?m\b))`;
const TIME_AFTER = new RegExp(`^(?:t|[ ,(@-]{1,3}(?:(?:at|time:?) )?(?:about |around )?)${CLOCK}(?: hours)?`);
const TIME_BEFORE = new RegExp(`\\b${CLOCK}(?: hours)?,? (?:on |of )?(?:the )?$`);

function timeBeside(text: string, span: Span): { time: string | null; length: number } {
  const following = TIME_AFTER.exec(after(text, span).toLowerCase());
  const clock = following ?? TIME_BEFORE.exec(before(text, span).toLowerCase());
  const { hour, minute = '00', half, bare } = clock?.groups ?? {};
  const noon = half ?? bare;
  const hours = noon ? (Number(hour) % 12) + (noon.startsWith('p') ? 12 : 0) : Number(hour);
  // "5/8 13.20" is as likely a haemoglobin as a time.
  const isTime = hours < 24 && Number(minute) < 60 && (noon || !/^ \d+\.\d+$/.test(following?.[0] ?? ''));
  return isTime
    ? { time: `${String(hours).padStart(2, '0')}:${minute}`, length: following?.[0].length ?? 0 }
    : { time: null, length: 0 };
}

/** The dates in a sentence, day first, in order. One with no year takes `assumedYear`. */
export function findMoments(text: string, assumedYear: number): Moment[] {
  if (!hasDigit(text)) return [];
  const days = findDays(text).filter(({ start, end }) => !LOOSE_YEAR.test(text.slice(start, end)));
  const taken = new Uint8Array(text.length);
  for (const { start, end } of days) taken.fill(1, start, end);
  for (const { start, end, groups } of YEARLESS.flatMap((form) => findAll(form, text))) {
    const day = dayFrom(groups.year ?? `${assumedYear}`, groups.month ?? '', groups.day ?? '');
    if (!day || taken.subarray(start, end).includes(1)) continue;
    taken.fill(1, start, end);
    days.push({ day, start, end });
  }
  return days
    .map((found) => {
      const { time, length } = timeBeside(text, found);
      return { ...found, end: found.end + length, time };
    })
    .sort((a, b) => a.start - b.start);
}
