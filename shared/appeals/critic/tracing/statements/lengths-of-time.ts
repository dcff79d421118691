import { daysBetween, HOURS_A_DAY } from '../../../../text/dates';
import { phrases } from '../../../../text/phrases';
import type { PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import { isClinical, keyOf, sharedTerms, type Term } from '../words/terms';
import { isSameDay } from '../words/values';
import { type Context, keepersOf } from './context';
import { against, type Traced, traced } from './statement';

const STOPS = phrases(
  'extubated|weaned|stopped|discontinued|off|removed|till|until|to(?= \\d)|(?:out of|from) (?:the )?(?:icu|hdu)',
);
const TO_THE_WARD = phrases('to (?:the |a )?(?:general )?(?:ward|room)|stepped down');
const UNITS_OF_CARE = ['icu', 'hdu'].map(keyOf);

/** On a line with several dates, a day is of what its own clause names. */
function termsBeside(day: PaperValue): Term[] {
  const [cell, another] = day.line.cells;
  if (!cell || another || cell.values.filter(({ scale }) => scale === 'day').length < 2) return day.line.terms;
  const { start, end } = clauseAround(cell.plain, day);
  return cell.terms.filter((term) => term.start >= start && term.end <= end);
}

/** A length of time that no paper gives, worked out from the days on which the thing began and ended. */
export function traceByDates(stated: Named, { values, stay, said }: Context, hasRivals: boolean): Traced | undefined {
  const names = stated.names.filter(isClinical).slice(0, 1);
  const isInUnit = names.some(({ key }) => UNITS_OF_CARE.includes(key));
  const says =
    (words: RegExp) =>
    ({ line }: PaperValue) =>
      line.cells.some(({ plain }) => words.test(plain));
  const days = values.filter(({ scale, line }) => scale === 'day' && line.sort !== 'wording');
  const about = days.filter(
    (day) =>
      sharedTerms(names, termsBeside(day)).length > 0 ||
      (isInUnit && says(TO_THE_WARD)(day)) ||
      day.line.kinds.some((kind) => names.some((name) => name.sort === 'finding' && keepersOf([name]).includes(kind))),
  );
  const given = days.filter((day) =>
    said.values.some(({ scale, amount }) => scale === 'day' && isSameDay(`${amount}`, `${day.amount}`)),
  );
  const admitted = days.filter(({ amount }) => amount === stay.admission);

  const year = stay.admission?.slice(0, 4) ?? '2000';
  const dayOf = ({ amount }: PaperValue) =>
    `${amount}`.replace('????', year).replace('-??-??', '-07-01').replace('??', '15');
  const distinct = (some: PaperValue[]) => [...new Map(some.map((day) => [dayOf(day), day])).values()];
  const hoursOf = (from: PaperValue, to: PaperValue) => daysBetween(dayOf(from), dayOf(to)) * HOURS_A_DAY;
  const slack = Math.max(stated.slack, HOURS_A_DAY);
  const pairAmong = (firsts: PaperValue[], lasts: PaperValue[]) =>
    distinct(firsts).flatMap((first) =>
      distinct(lasts).flatMap((last) =>
        hoursOf(first, last) > 0 && Math.abs(hoursOf(first, last) - Number(stated.amount)) <= slack
          ? [[first, last]]
          : [],
      ),
    )[0];

  const ends = about.filter((day) => says(STOPS)(day) || (isInUnit && says(TO_THE_WARD)(day)));
  const starts = about.filter((day) => ends.some((end) => hoursOf(day, end) > 0));
  const isOpen = ends.length === 0 && !hasRivals;
  const [firsts, lasts] = isOpen ? [days, days] : [starts.length > 0 || hasRivals ? about : admitted, about];
  const pair = pairAmong(given, given) ?? pairAmong(firsts, lasts);
  if (pair) return traced('borne_out', pair);
  const longest = Math.max(0, ...firsts.flatMap((first) => ends.map((end) => hoursOf(first, end))));
  return longest > 0 && Number(stated.amount) > longest + slack
    ? against([...ends.slice(-1), ...firsts.slice(0, 1)])
    : undefined;
}
