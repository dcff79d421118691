import { daysBetween, HOURS_A_DAY } from '../../../../text/dates';
import { isDenied } from '../../../../text/negation';
import type { PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import { isClinical, keyOf, sharedTerms, type Term } from '../words/terms';
import { type Aligned, align } from './align';
import { type Context, hasUnread, keepersOf, recordsOf, unfound } from './context';
import { TURNS } from './findings';
import { isEqual } from './same-value';
import { against, type Traced, traced } from './statement';

/** A shorter time is worked out from times of day, which are not read. */
const HOURS_OF_A_CLOCK = 48;
const UNITS_OF_CARE = ['icu', 'hdu'].map(keyOf);
const WARD = keyOf('ward');

/** A cell, such as "ICU, 2 days", is about one thing. */
const isLengthOf = (things: Term[], { printed, line }: Aligned, most: number) =>
  sharedTerms(things, [...printed.names.slice(0, most), ...(line.cells.length > 1 ? printed.cell.terms : [])]).length >
  0;

/** The days on which the papers name the thing. A stay in intensive care ends on the day of the ward. */
function daysOf(things: Term[], { values, entries }: Context): PaperValue[] {
  const isInUnit = things.some(({ key }) => UNITS_OF_CARE.includes(key));
  const records = things.flatMap(recordsOf);
  return [...values.filter(({ scale }) => scale === 'day'), ...entries].filter(
    ({ line, end }) =>
      line.sort !== 'wording' &&
      (sharedTerms(things, line.terms).length > 0 ||
        (isInUnit && end > 0 && line.terms.some(({ key }) => key === WARD)) ||
        line.kinds.some((kind) => records.includes(kind))),
  );
}

/** Two of those days that lie as far apart as the letter says. */
function daysApart(stated: Named, days: PaperValue[], { stay }: Context): PaperValue[] {
  const year = stay.admission?.slice(0, 4) ?? '2000';
  const dayOf = ({ amount }: PaperValue) =>
    `${amount}`.replace('????', year).replace('-??-??', '-07-01').replace('??', '15');
  const distinct = [...new Map(days.map((day) => [dayOf(day), day]))];
  for (const [from, first] of distinct)
    for (const [to, last] of distinct) {
      const short = Number(stated.amount) - daysBetween(from, to) * HOURS_A_DAY;
      // A count of days may take in both ends.
      const isNear =
        stated.slack > HOURS_A_DAY ? Math.abs(short) <= stated.slack : short > -HOURS_A_DAY && short <= HOURS_A_DAY;
      if (from < to && isNear) return [first, last];
    }
  return [];
}

/** A length of time is traced to the thing that it is the length of: as the papers give it, or as their days do. */
export function traceLength(stated: Named, context: Context): Traced | undefined {
  const { said, values, denial, stay, cited, isRequest } = context;
  const period = isDenied(said.plain, stated) ? undefined : context.periodOf(stated);
  if (period?.result === 'borne_out') return period;
  // "Five more days" is what was left of something, and the length of nothing.
  const isRest = said.plain.slice(stated.start, stated.end).includes(' more ');
  const things = isRest ? [] : stated.names.filter(isClinical).slice(0, 1);
  const lengths = align(
    stated,
    said,
    values.filter(({ scale, line }) => scale === 'hours' && !line.isAdvice),
  );
  const rivals = lengths.filter(
    (each) => !each.printed.isLimit && each.line.sort !== 'wording' && isLengthOf(things, each, Infinity),
  );
  const isContested = rivals.length > 0 || period !== undefined;
  const equal = lengths.filter(
    (each) =>
      isEqual(stated, each.printed) &&
      (rivals.includes(each) ||
        !isContested ||
        (each.weight > 0 &&
          (period ||
            !each.printed.names.slice(0, 1).some(isClinical) ||
            rivals.some(({ line }) => line === each.line && each.weight >= 0.3)))),
  );
  if (equal.length > 0) return traced('borne_out', equal);
  if (period) return period;
  if (stated.isLimit || denial.some((theirs) => theirs.values.some((value) => isEqual(stated, value))))
    return undefined;

  const days = values.filter(({ scale }) => scale === 'day');
  const given = days.filter((day) => said.values.some((value) => value.scale === 'day' && isEqual(value, day)));
  const admitted = days.filter(({ amount }) => amount === stay.admission).slice(0, 1);
  const own = daysOf(things, context);
  // Where a paper gives the length itself, only the sentence's own dates can show another.
  const from = [given, isContested ? [] : own.length > 0 ? [...own, ...admitted] : days]
    .map((some) => daysApart(stated, some, context))
    .find(({ length }) => length > 0);
  if (from) return traced('borne_out', from);

  const clause = clauseAround(said.plain, stated);
  // "Free of fever for two days" is not the length of the fever.
  if (
    TURNS.test(said.plain.slice(clause.start, stated.start)) &&
    !rivals.some(({ printed }) => TURNS.test(printed.cell.plain.slice(0, printed.start)))
  )
    return undefined;
  if (rivals.length === 0)
    return things.length > 0 && !isRequest && Number(stated.amount) >= HOURS_OF_A_CLOCK
      ? traced(unfound(context, stated, stated.names))
      : undefined;
  const keepers = [...keepersOf(things), ...cited];
  const isSettled = rivals.some(({ line }) => line.kinds.some((kind) => keepers.includes(kind)));
  if (!isSettled && hasUnread(context, keepers)) return traced('unread');
  // Hours and days are seldom of one spell, and a figure that the papers have may be meant.
  const sure = rivals.filter((each) => each.printed.slack === stated.slack && isLengthOf(things, each, 2));
  const isAttached = things[0] === stated.names[0] && (things[0]?.start ?? 0) >= clause.start;
  return sure.length > 0 && isAttached ? against(sure) : traced('not_found', rivals);
}
