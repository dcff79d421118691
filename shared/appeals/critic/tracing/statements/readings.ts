import { phrases } from '../../../../text/phrases';
import { isSameTime, type PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import type { Context } from './context';

const LOWEST = phrases('lowest|nadir|minimum');
const HIGHEST = phrases('highest|peak*|maximum');

const whenOf = ({ when, line }: PaperValue) => when ?? line.day;
const sideOf = ({ side, line }: PaperValue) => side ?? line.side;

/** Whether it was read on the day that the letter gives. `undefined` when either gives none. */
export function isThen({ when }: Named, printed: PaperValue, { stay }: Context): boolean | undefined {
  const day = whenOf(printed);
  return when && day ? isSameTime(when, day, stay) : undefined;
}

function onAnotherDay(stated: Named, equal: PaperValue[], rivals: PaperValue[], context: Context): PaperValue[] {
  const isElsewhere = (printed: PaperValue) => isThen(stated, printed, context) === false;
  if (!stated.measure || !equal.some(isElsewhere) || equal.some((printed) => isThen(stated, printed, context)))
    return [];
  const thatDay = rivals.filter((printed) => isThen(stated, printed, context));
  // A day on which nothing was measured is as wrong, where the paper gives the reading's own.
  const isDated = stated.when?.includes('-') && equal.some(({ when }) => when?.includes('-'));
  return thatDay.length > 0 || isDated ? [...thatDay.slice(0, 2), ...equal.filter(isElsewhere)] : [];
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

/** What shows that the papers have this reading only for another day or side, or that it was not the worst. */
export const misplacing = (stated: Named, equal: PaperValue[], rivals: PaperValue[], context: Context): PaperValue[] =>
  [onAnotherDay, onAnotherSide, beyond].flatMap((find) => find(stated, equal, rivals, context));
