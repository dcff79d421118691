import type { Day } from '../../text/dates';
import { after, anyOf, before, findAll, type Span } from './phrases';

/** A date as written, which in a draft often lacks its year, with the time of day when one stands beside it. */
export interface Moment extends Span {
  day: Day;
  time: string | null;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = anyOf(
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?',
  'sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?',
);
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? (?<year>(?:19|20)\d\d)|[-/'](?<short>(?:20)?\d\d))?`;

const FORMS = [
  String.raw`(?<year>20\d\d)-(?<month>\d\d)-(?<day>\d\d)`, // 2026-08-05
  String.raw`(?<day>\d{1,2})[-/.](?<month>\d{1,2})[-/.](?<year>(?:19|20)?\d\d)`, // 5/8/26
  `${DAY}(?: of |[-/ ])?(?<month>${MONTH})(?![a-z])${YEAR}`, // 5th Aug
  `(?<month>${MONTH}) ${DAY}${YEAR}`, // August 5
  String.raw`(?<=\b(?:on|from|to|till|dated) |^)(?<day>\d{1,2})/(?<month>\d{1,2})(?!/)`, // on 5/8, but not a pain score
  `${DAY}(?= ?(?:to|-|till) ?\\d{1,2}(?:st|nd|rd|th)? (?<month>${MONTH})(?![a-z])${YEAR})`, // the 1st in "1st to 28th Sept"
].map((form) => new RegExp(String.raw`(?<![\w/.])${form}(?!\d|,\d{2,3}\b)`));

const CLOCK = String.raw`(?<hour>\d{1,2})(?:[:.](?<minute>\d\d)(?::\d\d)? ?(?<half>[ap]\.?m\b)?| ?(?<bare>[ap]\.?m\b))`;
const TIME_AFTER = new RegExp(`^(?:t|[ ,(@-]{1,3}(?:(?:at|time:?) )?(?:about |around )?)${CLOCK}(?: hours)?`);
const TIME_BEFORE = new RegExp(`\\b${CLOCK}(?: hours)?,? (?:on |of )?(?:the )?$`);

function timeBeside(text: string, span: Span): { time: string | null; length: number } {
  const following = TIME_AFTER.exec(after(text, span));
  const { hour, minute = '00', half, bare } = (following ?? TIME_BEFORE.exec(before(text, span)))?.groups ?? {};
  const noon = half ?? bare;
  const hours = noon ? (Number(hour) % 12) + (noon.startsWith('p') ? 12 : 0) : Number(hour);
  // "5/8 13.20" is as likely a haemoglobin as a time.
  const isTime = hours < 24 && Number(minute) < 60 && (noon || !/^ \d+\.\d+$/.test(following?.[0] ?? ''));
  return isTime
    ? { time: `${String(hours).padStart(2, '0')}:${minute}`, length: following?.[0].length ?? 0 }
    : { time: null, length: 0 };
}

/** Dates in plain text, day first, in order. One with no year takes `assumedYear`. */
export function findMoments(text: string, assumedYear: number): Moment[] {
  if (!/\d/.test(text)) return [];
  const moments: Moment[] = [];
  for (const { start, end, groups } of FORMS.flatMap((form) => findAll(form, text))) {
    if (moments.some((other) => start < other.end && other.start < end)) continue;
    const month = Number(groups.month) || MONTHS.indexOf(groups.month?.slice(0, 3) ?? '') + 1;
    const year = Number(groups.year ?? groups.short ?? assumedYear);
    const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, Number(groups.day)));
    if (date.getUTCMonth() !== month - 1) continue;
    const { time, length } = timeBeside(text, { start, end });
    moments.push({ start, end: end + length, day: date.toISOString().slice(0, 10), time });
  }
  return moments.sort((a, b) => a.start - b.start);
}
