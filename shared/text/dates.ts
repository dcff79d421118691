/** A calendar date, `YYYY-MM-DD`. Days compare as strings. */
export type Day = string;

export const HOURS_A_DAY = 24;
export const MS_PER_MINUTE = 60_000;
export const MS_PER_HOUR = 3_600_000;
export const MS_PER_DAY = 86_400_000;
const IST_OFFSET_MS = 5.5 * MS_PER_HOUR;

/** The date in India at that moment, wherever the service runs. */
export const dayOf = (moment: Date | string | number): Day =>
  new Date(new Date(moment).getTime() + IST_OFFSET_MS).toISOString().slice(0, 10);

/** `HH:MM` in India. */
export const timeOf = (moment: Date): string => new Date(moment.getTime() + IST_OFFSET_MS).toISOString().slice(11, 16);

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / MS_PER_DAY;

export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * MS_PER_DAY).toISOString().slice(0, 10);

export const earlierOf = (one: Day, other: Day): Day => (one.localeCompare(other) < 0 ? one : other);

/** India's financial year starts on 1 April, and is known by the year in which it starts. */
export const financialYearOf = (day: Day): number => Number(day.slice(0, 4)) - Number(day.slice(5) < '04');

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `2026-08-05` → `5 Aug 2026`. */
export const formatDay = (day: Day): string =>
  `${Number(day.slice(8))} ${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;

export const endOfDay = (day: Day): number => Date.parse(`${day}T23:59:59.999+05:30`);

export const dayNumber = (day: Day): number => Date.parse(day) / MS_PER_DAY;
