import { phrases } from '../../../../text/phrases';
import { isSameTime, type PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import { findTerms, isClinical, keyOf } from '../words/terms';
import { isQuality, type Scale } from '../words/values';
import { type Context, hasUnread, keepersOf, unfound } from './context';
import { traceByDates } from './lengths-of-time';
import { isEqual, isOfSameThing, mayBeOfSameThing } from './same-value';
import { against, type Traced, traced } from './statement';
import { traceSum } from './sums';

const LOWEST = phrases('lowest|nadir|minimum');
const HIGHEST = phrases('highest|peak*|maximum');
const [PLATELETS] = findTerms('platelets');
const MIN_PLATELETS = 5000;
const OF_A_SCALE = ['score', 'ratio', 'index', 'titre'].map(keyOf);
const ALWAYS_CLINICAL: Scale[] = ['grade', 'level', 'mm', 'ml'];

const whenOf = ({ when, line }: PaperValue) => when ?? line.day;
const sideOf = ({ side, line }: PaperValue) => side ?? line.side;

/** Whether it was read on the day that the letter gives. `undefined` when either gives none. */
function isThen({ when }: Named, printed: PaperValue, { stay }: Context): boolean | undefined {
  const day = whenOf(printed);
  return when && day ? isSameTime(when, day, stay) : undefined;
}

function onAnotherDay(stated: Named, equal: PaperValue[], rivals: PaperValue[], context: Context): PaperValue[] {
  const elsewhere = equal.filter((printed) => isThen(stated, printed, context) === false);
  if (!stated.measure || elsewhere.length === 0 || equal.some((printed) => isThen(stated, printed, context))) return [];
  const thatDay = rivals.filter((printed) => isThen(stated, printed, context));
  // A day on which nothing was measured is as wrong, where the paper gives the reading's own.
  const isDated = stated.when?.includes('-') && elsewhere.some(({ when }) => when?.includes('-'));
  return thatDay.length > 0 || isDated ? [...thatDay.slice(0, 2), ...elsewhere] : [];
}

function onAnotherSide({ side }: Named, equal: PaperValue[], rivals: PaperValue[]): PaperValue[] {
  const isOtherSide = (printed: PaperValue) => ![side, 'both', undefined].includes(sideOf(printed));
  const thatSide = rivals.filter((printed) => side && sideOf(printed) === side);
  return thatSide.length > 0 && equal.some(isOtherSide) && !equal.some((printed) => sideOf(printed) === side)
    ? [...thatSide.slice(0, 2), ...equal]
    : [];
}

/** Of a reading that is called the lowest or the highest, those of its series that lie beyond it. */
function beyond(stated: Named, equal: PaperValue[], rivals: PaperValue[], { said }: Context): PaperValue[] {
  const earlier = said.values.filter((other) => other.measure && other.end <= stated.start).map(({ end }) => end);
  const lead = said.plain.slice(Math.max(clauseAround(said.plain, stated).start, ...earlier), stated.start);
  const sign = LOWEST.test(lead) ? -1 : Number(HIGHEST.test(lead));
  const own = equal.find(whenOf);
  if (!own || !stated.measure) return [];
  const others = rivals.filter(
    (printed) =>
      whenOf(printed) &&
      printed.place.paper === own.place.paper &&
      (Number(printed.amount) - Number(own.amount)) * sign > 0,
  );
  return others.length > 0 ? [...others.slice(0, 2), own] : [];
}

function traceUnequal(stated: Named, rivals: PaperValue[], context: Context): Traced | undefined {
  const { scale, measure, amount } = stated;
  if (scale === 'rupees') return traceSum(stated, rivals, context);
  const byDates = scale === 'hours' && traceByDates(stated, context, rivals.length > 0);
  if (byDates) return byDates;
  const total = rivals.reduce((sum, rival) => sum + Number(rival.amount), 0);
  if ((scale === 'count' || scale === 'ml') && total === amount) return traced('borne_out', rivals);

  const names = measure ? [measure] : stated.names;
  const keepers = [...keepersOf(names), ...context.cited];
  const isSettled =
    rivals.some(({ line }) => line.kinds.some((kind) => keepers.includes(kind))) || !hasUnread(context, keepers);
  if (rivals.length > 0 && isSettled)
    return against([...rivals.filter((rival) => isThen(stated, rival, context)), ...rivals]);
  const isOfPatient =
    ALWAYS_CLINICAL.includes(scale) ||
    (scale === 'number' &&
      ((!Number.isInteger(amount) && !context.said.plain.endsWith('at ', stated.start)) ||
        names.some(({ key }) => OF_A_SCALE.includes(key)))) ||
    names.some((name) => isClinical(name) && (name.sort !== 'test' || scale !== 'number'));
  return isOfPatient ? traced(unfound(context, stated, names, scale !== 'hours' && scale !== 'count')) : undefined;
}

/** "The count fell to 31,000" is a reading of whatever the papers have that figure for, or else of platelets. */
function withMeasure(stated: Named, { values, said }: Context): Named {
  if (stated.measure || stated.scale !== 'number' || stated.names.some(isClinical) || !said.plain.includes('count'))
    return stated;
  const equal = values.find((printed) => printed.measure && !printed.isLimit && isEqual(stated, printed));
  return { ...stated, measure: equal?.measure ?? (Number(stated.amount) >= MIN_PLATELETS ? PLATELETS : undefined) };
}

/** Where a reading, a size, a grade, a count, a length of time or a sum stands. Nothing, if no paper need hold it. */
export function traceAmount(given: Named, context: Context): Traced | undefined {
  const stated = withMeasure(given, context);
  const { values, denial, said } = context;
  const same = values.filter((printed) => !isQuality(printed) && isOfSameThing(stated, printed));
  const rivals = same.filter((printed) => !isEqual(stated, printed));
  const equal = values.filter(
    (printed) =>
      isEqual(stated, printed) && (same.includes(printed) || mayBeOfSameThing(stated, printed, rivals, said.terms)),
  );
  if (equal.length === 0) {
    const isTheirs = denial.some((theirs) => theirs.values.some((value) => isEqual(stated, value)));
    return stated.isLimit || isTheirs ? undefined : traceUnequal(stated, rivals, context);
  }
  const others = [onAnotherDay, onAnotherSide, beyond].flatMap((find) => find(stated, equal, rivals, context));
  if (others.length > 0 && !stated.isLimit) return { ...against(others), isMisplaced: true };
  const rank = (printed: PaperValue) => Number(same.includes(printed)) + Number(isThen(stated, printed, context) ?? 0);
  return traced(
    'borne_out',
    equal.toSorted((a, b) => rank(b) - rank(a)),
  );
}
