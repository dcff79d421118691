import { isAnyOf } from '../../../../documents/facts/paper-kinds';
import { daysBetween, HOURS_A_DAY } from '../../../../text/dates';
import { isDenied } from '../../../../text/negation';
import { startingWith } from '../../../../text/phrases';
import { after } from '../../../../text/spans';
import type { PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import { isClinical, keyOf, sharedTerms, type Term } from '../words/terms';
import { type Aligned, align, SAME_THING } from './align';
import { type Context, isPayers, recordsOf, unfound, weighRivals } from './context';
import { TURNS } from './findings';
import { isEqual } from './same-value';
import { against, type Traced, traced } from './statement';

/** A shorter time is worked out from times of day, which are not read. */
const HOURS_OF_A_CLOCK = 48;
const UNITS_OF_CARE = ['icu', 'hdu'].map(keyOf);
const TELLS_WHEN = startingWith('later|after*|before|earlier|ago|into|prior|past|from');
const WARD = keyOf('ward');

/** A cell, such as "ICU, 2 days", is about one thing. */
const isLengthOf = (things: Term[], { printed, line }: Aligned, most = Infinity) =>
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
        isAnyOf(line.kinds, records)),
  );
}

/** The first and the last of some days, if they lie as far apart as the letter says. */
function spanning(stated: Named, days: PaperValue[], { stay }: Context): PaperValue[] {
  const year = stay.admission?.slice(0, 4) ?? '2000';
  const dayOf = ({ amount }: PaperValue) =>
    `${amount}`.replace('????', year).replace('-??-??', '-07-01').replace('??', '15');
  const inOrder = days.toSorted((a, b) => (dayOf(a) < dayOf(b) ? -1 : 1));
  const [first, last] = [inOrder[0], inOrder.at(-1)];
  if (!first || !last || dayOf(first) === dayOf(last)) return [];
  const short = Number(stated.amount) - daysBetween(dayOf(first), dayOf(last)) * HOURS_A_DAY;
  // A count of days may take in both ends.
  const isNear =
    stated.slack > HOURS_A_DAY ? Math.abs(short) <= stated.slack : short > -HOURS_A_DAY && short <= HOURS_A_DAY;
  return isNear ? [first, last] : [];
}

/** The spells that the papers give the thing: a range of days if there is one, and else any two of its days. */
function spellsOf(things: Term[], context: Context): PaperValue[][] {
  const own = daysOf(things, context);
  const admitted = context.values.filter(({ amount }) => amount === context.stay.admission).slice(0, 1);
  const written = own.filter(({ end }) => end > 0);
  const isNamed = ({ names }: PaperValue) => sharedTerms(things, names).length > 0;
  const ranges = written
    .map((day, at) => written.slice(at, at + 2).filter((end) => end.line === day.line && isNamed(end)))
    .filter(({ length }) => length === 2);
  if (ranges.length > 0) return ranges;
  return [
    ...written.map((_, at) => written.slice(at, at + 2)),
    ...[...new Set(own.map(({ place }) => place.paper))].map((paper) =>
      own.filter(({ place }) => place.paper === paper),
    ),
    ...written.map((day) => [day, ...admitted]),
    own,
  ];
}

/** A length of time is traced to the thing that it is the length of: as the papers give it, or as their days do. */
export function traceLength(stated: Named, context: Context): Traced | undefined {
  const { said, values, isRequest } = context;
  const period = isDenied(said.plain, stated) ? undefined : context.periodOf(stated);
  if (period?.result === 'borne_out') return period;
  const clause = clauseAround(said.plain, stated);
  const lead = said.plain.slice(clause.start, stated.start);
  // "Five more days" and "free of fever for two days" are not the length of what they name.
  const isRest = said.plain.slice(stated.start, stated.end).includes(' more ') || lead.includes('free of');
  const things = isRest ? [] : stated.names.filter(isClinical).slice(0, 1);
  const lengths = align(
    stated,
    said,
    values.filter(({ scale, line }) => scale === 'hours' && !line.isAdvice),
  );
  const rivals = lengths.filter(
    (each) =>
      !each.printed.isLimit &&
      each.line.sort !== 'wording' &&
      (things.length > 0 ? isLengthOf(things, each) : !isRest && each.weight >= SAME_THING),
  );
  const mayBeIt = (each: Aligned) => {
    const isOfAnother = each.printed.names.slice(0, 1).some(isClinical);
    if (rivals.length > 0)
      return (
        rivals.includes(each) ||
        (each.weight > 0 && !isOfAnother) ||
        (each.weight >= SAME_THING / 2 && rivals.some(({ line }) => line === each.line))
      );
    // Any packet has a few days of something, but weeks and years are not there by chance.
    return (
      each.weight > 0 ||
      (!period && (things.length === 0 || stated.slack > HOURS_A_DAY || !(isOfAnother || each.printed.isLimit)))
    );
  };
  const equal = lengths.filter((each) => isEqual(stated, each.printed) && mayBeIt(each));
  if (equal.length > 0) return traced('borne_out', equal);
  if (period) return period;
  if (stated.isLimit || isPayers(stated, context)) return undefined;

  const given = values.filter((day) => said.values.some((value) => value.scale === 'day' && isEqual(value, day)));
  // Where a paper gives the length itself, only the sentence's own dates can show another.
  const from = [
    given.filter(({ amount }) => !`${amount}`.endsWith('??')),
    ...(rivals.length > 0 ? [] : spellsOf(things, context)),
  ]
    .map((days) => spanning(stated, days, context))
    .find(({ length }) => length > 0);
  if (from) return traced('borne_out', from);

  // "Two days after the operation" tells when, and is no length of it.
  if ((TELLS_WHEN.test(after(said.plain, stated)) && !lead.endsWith('for ')) || isRequest) return undefined;
  if (rivals.length === 0)
    return things.length > 0 && Number(stated.amount) >= HOURS_OF_A_CLOCK
      ? traced(unfound(context, stated, stated.names))
      : undefined;
  if (weighRivals(rivals, things, context).mayBeUnread) return traced('unread');
  // Hours and days are seldom of one spell, and the thing must stand next to its length on both sides.
  const sure = rivals.filter((each) => each.printed.slack === stated.slack && isLengthOf(things, each, 2));
  const isAttached = things[0] === stated.names[0] && (things[0]?.start ?? 0) >= clause.start && !TURNS.test(lead);
  return sure.length > 0 && isAttached ? against(sure) : traced('not_found', rivals);
}
