import { daysBetween, HOURS_A_DAY } from '../../../../text/dates';
import { phrases } from '../../../../text/phrases';
import type { PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import { isClinical, keyOf, sharedTerms } from '../words/terms';
import type { Scale } from '../words/values';
import { type Context, recordsOf } from './context';
import { isEqual } from './same-value';

/** With more sums than this, some of them add up to anything. */
const MAX_SUMS = 12;
const MAX_TERMS = 4;
const MIN_BILLED = 100;
const MAX_MULTIPLE = 30;
/** Beside the name of a billed item, only these make a sum something other than its price. */
const WORKS_OUT = phrases(
  'differen*|excess|deduct*|reduc*|balance|cut|disallow*|paid|pay*|allow*|approv*|short*|remain*|with[hd]*|total*|together|combined|release|refund|off|from|days|each',
);
const UNITS_OF_CARE = ['icu', 'hdu'].map(keyOf);
const WARD = keyOf('ward');

const amountsOf = (values: Named[], ...scales: Scale[]) => [
  ...new Set(values.flatMap((value) => (scales.includes(value.scale) ? Number(value.amount) : []))),
];

function addsUpTo(sum: number, terms: number[], signs = [1, -1], left = MAX_TERMS): boolean {
  if (Math.abs(sum) <= 1) return true;
  return (
    left > 0 &&
    terms.some((term, at) => signs.some((sign) => addsUpTo(sum - sign * term, terms.slice(at + 1), signs, left - 1)))
  );
}

/** A total, a difference, a multiple or a share of sums that the papers or the payer give. */
function isWorkedSum({ amount }: Named, { letter, denial, values }: Context): boolean {
  const theirs = denial.flatMap((sentence) => sentence.values);
  const printed = values.filter(({ scale }) => scale === 'rupees' || scale === 'number');
  const given = letter.filter((value) => value.scale === 'rupees' && printed.some((each) => isEqual(value, each)));
  const billed = amountsOf(
    printed.filter(({ line }) => line.sort === 'bill'),
    'number',
    'rupees',
  ).filter((sum) => sum > MIN_BILLED);
  const known = [...amountsOf([...theirs, ...given], 'rupees'), Math.max(0, ...billed)].slice(0, MAX_SUMS);
  const shares = amountsOf([...letter, ...theirs], '%').flatMap((percent) => [percent / 100, 1 - percent / 100]);
  const ratios = known.flatMap((one) => known.flatMap((other) => (one < other ? [one / other, 1 - one / other] : [])));
  const isWorked = (sum: number, from: number[]) =>
    addsUpTo(sum, from) ||
    from.some((one) => sum % one === 0 && sum / one <= MAX_MULTIPLE) ||
    [...shares, ...ratios].some((share) => addsUpTo(sum / share, from, [1])) ||
    [1, ...shares].some((share) => addsUpTo(sum / share, billed.slice(0, MAX_SUMS), [1]));
  // One worked sum may rest on another.
  const others = amountsOf(letter, 'rupees').filter((sum) => sum !== amount && !known.includes(sum));
  return (
    isWorked(Number(amount), known) ||
    addsUpTo(Number(amount), [...known, ...others.filter((sum) => isWorked(sum, known))].slice(0, MAX_SUMS))
  );
}

/** Two days on which the papers name the thing and that lie that far apart, or two such days that the sentence gives. */
function daysApart(stated: Named, { values, stay, said }: Context, isContested: boolean): PaperValue[] {
  const things = stated.names.filter(isClinical).slice(0, 1);
  const isInUnit = things.some(({ key }) => UNITS_OF_CARE.includes(key));
  const all = values.filter((day) => day.scale === 'day' && day.line.sort !== 'wording');
  const own = all.filter(
    ({ line }) =>
      sharedTerms(things, line.terms).length > 0 ||
      (isInUnit && line.terms.some(({ key }) => key === WARD)) ||
      things.some((thing) => recordsOf(thing).some((kind) => line.kinds.includes(kind))),
  );
  const given = all.filter((day) => said.values.some((value) => value.scale === 'day' && isEqual(value, day)));
  const year = stay.admission?.slice(0, 4) ?? '2000';
  const dayOf = ({ amount }: PaperValue) =>
    `${amount}`.replace('????', year).replace('-??-??', '-07-01').replace('??', '15');
  const distinct = (days: PaperValue[]) =>
    [...new Map(days.map((day) => [dayOf(day), day]))].sort().map(([, day]) => day);
  const fits = (first: PaperValue, last: PaperValue) => {
    const short = Number(stated.amount) - daysBetween(dayOf(first), dayOf(last)) * HOURS_A_DAY;
    // A count of days may take in both ends.
    const isNear =
      stated.slack > HOURS_A_DAY ? Math.abs(short) <= stated.slack : short > -HOURS_A_DAY && short <= HOURS_A_DAY;
    return dayOf(first) < dayOf(last) && isNear;
  };
  const pairsOf = (firsts: PaperValue[], lasts: PaperValue[]) =>
    firsts.flatMap((first) => lasts.filter((last) => fits(first, last)).map((last) => [first, last]));
  const admitted = all.filter(({ amount }) => amount === stay.admission).slice(0, 1);
  // Where a paper gives the length itself, only the sentence's own dates can show another.
  const days = isContested ? [] : distinct(own.length > 0 ? own : all);
  return [...pairsOf(distinct(given), distinct(given)), ...pairsOf([...days, ...admitted], days)][0] ?? [];
}

/** What a value that no paper gives was worked out from, if it was. `rivals` are the papers' values of the same thing. */
export function workedFrom(stated: Named, rivals: PaperValue[], context: Context): PaperValue[] | undefined {
  const { start, end } = clauseAround(context.said.plain, stated);
  const mayBeWorked = rivals.length === 0 || WORKS_OUT.test(context.said.plain.slice(start, end));
  if (stated.scale === 'rupees') return mayBeWorked && isWorkedSum(stated, context) ? [] : undefined;
  const sums = amountsOf(context.letter, 'rupees');
  const isShare = (percent: number) =>
    sums.some((one) => sums.some((other) => Math.abs((100 * one) / other - percent) < 0.1));
  if (stated.scale === '%' && [Number(stated.amount), 100 - Number(stated.amount)].some(isShare)) return [];
  const days = stated.scale === 'hours' ? daysApart(stated, context, rivals.length > 0) : [];
  if (days.length > 0) return days;
  const total = rivals.reduce((sum, { amount }) => sum + Number(amount), 0);
  return (stated.scale === 'count' || stated.scale === 'ml') && total === stated.amount ? rivals : undefined;
}
