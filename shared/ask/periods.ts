import type { Period } from '../claims/insights/periods';
import { addDays, type Day, financialYearOf } from '../text/dates';
import type { VALUES } from './lexicon';
import type { Question } from './question';
import type { Term } from './term';

export type Unit = keyof typeof VALUES.unit;
export const DAYS_IN: Record<Unit, number> = { day: 1, week: 7, month: 30, quarter: 90, year: 365, financialYear: 365 };
const MONTHS_IN = { month: 1, quarter: 3, year: 12, financialYear: 12 };

/** Some days, and the terms that name them. */
export interface Days {
  from: Day;
  to: Day;
  terms: (Term | undefined)[];
}

const dayAt = (year: number, month: number, day = 1): Day =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
const monthsFrom = (year: number, month: number, length: number) => ({
  from: dayAt(year, month),
  to: dayAt(year, month + length, 0),
});
/** 31 September is the 30th. */
const dayOfEarlier = (year: number, month: number, day: number) =>
  [dayAt(year, month, day), dayAt(year, month + 1, 0)].sort()[0] as Day;
const only = (day: Day) => ({ from: day, to: day });
const yearIn = (term?: Term) => (term?.value?.length === 4 && term.value.startsWith('20') ? Number(term.value) : null);

/** This week, month or year, or one so many steps from it. A week starts on Monday. */
function spanAround(today: Day, unit: Unit, steps: number) {
  if (unit === 'day') return only(addDays(today, steps));
  if (unit === 'week') {
    const from = addDays(today, 7 * steps - ((new Date(today).getUTCDay() + 6) % 7));
    return { from, to: addDays(from, 6) };
  }
  if (unit === 'financialYear') return monthsFrom(financialYearOf(today) + steps, 4, 12);
  const [year = 0, month = 0] = today.split('-').map(Number);
  const length = MONTHS_IN[unit];
  return monthsFrom(year, month - ((month - 1) % length) + steps * length, length);
}

/** "The last 7 days" end today, and "the next 7" start today. */
function rolling(today: Day, unit: Unit, count: number, isAhead: boolean) {
  if (isAhead) return { from: today, to: addDays(today, count * DAYS_IN[unit]) };
  const [year = 0, month = 0, day = 0] = today.split('-').map(Number);
  const isInDays = unit === 'day' || unit === 'week';
  const before = isInDays
    ? addDays(today, -count * DAYS_IN[unit])
    : dayOfEarlier(year, month - count * MONTHS_IN[unit], day);
  return { from: addDays(before, 1), to: today };
}

function daysAround(q: Question, term: Term, today: Day, isAhead: boolean): Days | undefined {
  const unit = term.value as Unit;
  const count = q.beside(term, -1, 'number');
  const which = q.beside(count ?? term, -1, 'last', 'next', 'thisClaim', 'thisSpan', 'history', 'asks');
  const year = q.beside(term, 1, 'number');
  const first = yearIn(year);
  if (unit === 'financialYear' && first) {
    // "FY 2026" is the year that ends then to some, and that starts then to others.
    const end = q.beside(year, 1, 'number');
    return Number(end?.value) % 100 === (first + 1) % 100
      ? { ...monthsFrom(first, 4, 12), terms: [term, year, end] }
      : undefined;
  }
  const terms = [which, count, term];
  const isLast = which?.sense === 'last' || ['past', 'previous'].includes(which?.lower ?? '');
  const isNext = which?.sense === 'next' || (isAhead && !which && count?.lead.includes('in'));
  if (count) return isLast || isNext ? { ...rolling(today, unit, Number(count.value), !isLast), terms } : undefined;
  if (which?.lower === 'past') return { ...rolling(today, unit, 1, false), terms };
  const isThis = which ? ['this', 'is', 'iss'].includes(which.lower) : term.lead.includes('current');
  return isLast || isNext || isThis ? { ...spanAround(today, unit, isLast ? -1 : isNext ? 1 : 0), terms } : undefined;
}

/** A month or a date with no year is the last such one or, for a deadline, the nearest. */
function daysAt(q: Question, term: Term, today: Day, isAhead: boolean): Days | undefined {
  const { sense, value = '' } = term;
  const thisYear = Number(today.slice(0, 4));
  const reach = isAhead ? addDays(today, 183) : today;
  const latest = (inYear: (year: number) => { from: Day; to: Day }) =>
    [1, 0, -1].map((more) => inYear(thisYear + more)).find(({ from }) => from <= reach) ?? inYear(thisYear);
  const terms = [term];
  const away = { today: 0, yesterday: -1, dayBefore: -2, tomorrow: 1, kal: isAhead ? 1 : -1 }[sense as string];
  if (away !== undefined) return { ...only(addDays(today, away)), terms };
  if (sense === 'date')
    return { ...(value.length > 5 ? only(value) : latest((year) => only(`${year}-${value}`))), terms };
  if (sense === 'dayOfMonth' && Number(value) <= 28) {
    const isOtherMonth = isAhead ? Number(value) < Number(today.slice(8)) : Number(value) > Number(today.slice(8));
    const month = Number(today.slice(5, 7)) + (isOtherMonth ? (isAhead ? 1 : -1) : 0);
    return { ...only(dayAt(thisYear, month, Number(value))), terms };
  }
  if (sense === 'unit') return daysAround(q, term, today, isAhead);
  if (sense === 'quarter') return { ...latest((year) => monthsFrom(year, 4 + 3 * Number(value), 3)), terms };
  if (sense === 'weekday') {
    const ahead = (Number(value) - new Date(today).getUTCDay() + 7) % 7;
    return { ...only(addDays(today, isAhead || ahead === 0 ? ahead : ahead - 7)), terms };
  }
  if (sense === 'month') {
    const year = q.beside(term, 1, 'number');
    const stated = yearIn(year);
    const part = q.beside(term, -1, 'ofMonth') ?? q.beside(term, 1, 'ofMonth');
    const [first = 1, last = 31] = part?.value?.split(' ').map(Number) ?? [];
    const inYear = (year: number) => ({
      from: dayAt(year, Number(value), first),
      to: last < 31 ? dayAt(year, Number(value), last) : dayAt(year, Number(value) + 1, 0),
    });
    if (stated) return { ...inYear(stated), terms: [term, year, part] };
    const isVerb = term.typed === 'may' && !term.lead.includes('in') && !q.beside(term, -1, 'since', 'before', 'after');
    return isVerb ? undefined : { ...latest(inYear), terms: [term, part] };
  }
  const year = sense === 'number' && term.lead.includes('in') ? yearIn(term) : null;
  return year ? { ...monthsFrom(year, 1, 12), terms } : undefined;
}

/** The first period that a question names. Its terms are for the rule that uses it to take. */
export function periodIn(q: Question, today: Day, isAhead = false): (Period & Pick<Days, 'terms'>) | undefined {
  const [first, second] = q.left().flatMap((term) => daysAt(q, term, today, isAhead) ?? []);
  if (!first) return undefined;
  const [start, secondStart] = [first, second].map((days) => days?.terms.find(Boolean));
  const word = q.beside(start, -1, 'since', 'before', 'after', 'upTo', 'between');
  // "The month of May" and "the July to September quarter" name no second period.
  const isNamed = first.terms.some((term) => term?.sense === 'month' || term?.sense === 'quarter');
  const echoes = [start, (second ?? first).terms.findLast(Boolean)].flatMap((term) => [
    q.beside(term, -1, 'unit'),
    q.beside(term, 1, 'unit'),
  ]);
  const echo = echoes.find(
    (unit) =>
      isNamed && (unit?.value === 'month' || (unit?.value === 'quarter' && (second || start?.sense === 'quarter'))),
  );
  const onwards = q.beside(first.terms.findLast(Boolean), 1, 'onwards');
  // "Q2 of this year" is only Q2.
  const around =
    second &&
    !word &&
    second.from <= first.from &&
    second.to >= first.to &&
    second.terms.some((term) => term?.sense === 'unit')
      ? second.terms
      : [];
  const terms = [word, ...first.terms, ...around, echo, onwards, ...q.left('ofPeriod')];
  const joint = q.beside(secondStart, -1, 'upTo');
  const isRange =
    joint ||
    secondStart?.lead.includes('to') ||
    secondStart?.lead.includes('se') ||
    (word?.sense === 'between' && secondStart?.lead.includes('and')) ||
    // "October and November" is one period.
    (second?.from === addDays(first.to, 1) && q.beside(secondStart, -1) === first.terms.findLast(Boolean));
  if (second && isRange)
    return first.from <= second.to
      ? { from: first.from, to: second.to, terms: [...terms, joint, ...second.terms] }
      : undefined;
  if (word?.sense === 'between') return undefined;
  if (word?.sense === 'after') return { from: addDays(first.to, 1), terms };
  if (word?.sense === 'before') return { to: addDays(first.from, -1), terms };
  if (onwards || word?.sense === 'since' || (start?.sense === 'date' && start.lead.includes('from')))
    return { from: first.from, terms };
  const isEnd = (word && word.lower !== 'within') || start?.lead.includes('by');
  return isEnd ? { to: first.to, terms } : { ...first, terms };
}
