import type { Named } from '../words/parse';
import { keyOf } from '../words/terms';
import { isSameDay, type Scale, timesApart } from '../words/values';

/** Counts of cells are printed in thousands or lakhs as often as in full, and CRP by the litre or the decilitre. */
const OF_CELLS = [1, 1e3, 1e5, 1e-3, 1e-5];
const WORTHS = new Map(
  Object.entries({ platelet: OF_CELLS, wbc: OF_CELLS, anc: OF_CELLS, crp: [1, 10, 0.1] }).map(([test, worths]) => [
    keyOf(test),
    worths,
  ]),
);
/** A table gives these their unit in a heading, so a bare number may be worth this many of it. */
const WORTH_OF_BARE: Partial<Record<Scale, number[]>> = {
  mm: [1, 10],
  ml: [1, 1e3],
  mg: [1, 1e3],
  '%': [1],
  count: [1],
  rupees: [1],
};
const OUT_OF = [10, 15];
const TEMPERATURE = keyOf('temperature');
/** In degrees Fahrenheit, when one reading is in Celsius. */
const CONVERSION_SLACK = 0.2;
/** "Six weeks" may stand for 40 days, but "four days" does not for three. */
const MAX_ROUNDING_OF_TIME = 0.2;

export const isComparable = (one: Named, other: Named): boolean =>
  one.scale === other.scale ||
  (one.scale === 'number' && other.scale in WORTH_OF_BARE) ||
  (other.scale === 'number' && one.scale in WORTH_OF_BARE);

function slackBetween(stated: Named, printed: Named): number {
  if (stated.isLimit) return 0;
  if (stated.scale === 'grade') return stated.slack + printed.slack;
  if (stated.scale !== 'hours') return stated.slack;
  const isSameUnit = stated.slack === printed.slack;
  return isSameUnit ? 0 : Math.min(Math.max(stated.slack, printed.slack), Number(stated.amount) * MAX_ROUNDING_OF_TIME);
}

/** A pain score of 8/10 that opens a cell reads as a date. */
const asRatio = ({ scale, amount }: Named) =>
  scale === 'day' ? `${amount}`.split('-').slice(1).reverse().map(Number).join('/') : amount;

/** A printed reading in the letter's unit, which is the one that brings the two nearest. */
export function amountAs({ amount, measure }: Named, printed: Named): number {
  const scales = WORTHS.get(measure?.key ?? '') ?? [1];
  const amounts = scales.map((scale) => ({ amount: scale * Number(printed.amount) }));
  return amounts.sort((a, b) => timesApart(a, { amount }) - timesApart(b, { amount }))[0]?.amount ?? 0;
}

export function isEqual(stated: Named, printed: Named): boolean {
  const { amount, measure, scale } = stated;
  if (scale === 'day' && printed.scale === 'day') return isSameDay(`${amount}`, `${printed.amount}`);
  const mayBeRatio =
    printed.scale === 'ratio' || (measure && printed.scale === 'day' && printed.names[0]?.key === measure.key);
  if ((scale === 'number' || scale === 'count') && mayBeRatio)
    return `${asRatio(printed)}`.split('/').includes(`${amount}`);
  // A score is printed with or without its "out of ten".
  if (scale === 'ratio' && measure && printed.measure?.key === measure.key && typeof printed.amount === 'number')
    return OUT_OF.some((most) => amount === `${printed.amount}/${most}`);
  if (scale === 'ratio' && printed.scale === 'day') return amount === asRatio(printed);
  if (scale === 'day' && printed.scale === 'ratio') return printed.amount === asRatio(stated);
  if (!isComparable(stated, printed)) return false;
  if (typeof amount === 'string' || typeof printed.amount === 'string')
    return amount === printed.amount || printed.amount === 'both';
  if (measure?.key === TEMPERATURE && timesApart(stated, printed) > 2)
    return Math.abs(Math.min(amount, printed.amount) * 1.8 + 32 - Math.max(amount, printed.amount)) < CONVERSION_SLACK;
  const worths =
    (measure && printed.measure?.key === measure.key && WORTHS.get(measure.key)) ||
    (printed.scale === 'number' && WORTH_OF_BARE[scale]) ||
    (scale === 'number' && printed.scale === 'mm' ? [1, 0.1] : [1]);
  const slack = slackBetween(stated, printed) + Number.EPSILON * amount * 10;
  return worths.some((worth) => Math.abs(Number(printed.amount) * worth - amount) <= slack);
}
