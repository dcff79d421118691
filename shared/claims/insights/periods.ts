import * as z from 'zod';
import * as field from '../../schema/fields';
import { addDays, type Day, financialYearOf, formatDay } from '../../text/dates';

/** Both ends count, and one that is left out is open. */
export const period = z.object({ from: field.day.optional(), to: field.day.optional() });
export type Period = z.infer<typeof period>;

export const isWithin = (day: Day, { from = day, to = day }: Period): boolean => from <= day && day <= to;

const firstOfMonth = (day: Day) => `${day.slice(0, 7)}-01`;

const firstOfYear = (day: Day) => `${financialYearOf(day)}-04-01`;

function before(first: (day: Day) => Day, today: Day) {
  const to = addDays(first(today), -1);
  return { from: first(to), to };
}

export const PERIODS = {
  all: { name: 'All time', asOf: () => ({}) },
  month: { name: 'This month', asOf: (today: Day) => ({ from: firstOfMonth(today) }) },
  lastMonth: { name: 'Last month', asOf: (today: Day) => before(firstOfMonth, today) },
  quarter: { name: 'Last 90 days', asOf: (today: Day) => ({ from: addDays(today, -89) }) },
  year: { name: 'This financial year', asOf: (today: Day) => ({ from: firstOfYear(today) }) },
  lastYear: { name: 'Last financial year', asOf: (today: Day) => before(firstOfYear, today) },
};
export type PeriodName = keyof typeof PERIODS;

/** As a file is named, or an answer says what it counted. */
export function describePeriod({ from, to }: Period): string {
  if (from && to) return from === to ? `on ${formatDay(to)}` : `from ${formatDay(from)} to ${formatDay(to)}`;
  return from ? `from ${formatDay(from)}` : to ? `up to ${formatDay(to)}` : 'of all time';
}
