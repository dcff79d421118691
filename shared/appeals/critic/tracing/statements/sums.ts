import type { Claim } from '../../../../claims/claim';
import { phrases } from '../../../../text/phrases';
import { formatRupees } from '../../../../text/rupees';
import { clauseAround, type Named } from '../words/parse';
import type { Scale } from '../words/values';
import { align, SAME_THING } from './align';
import { type Context, isPayers, unfound } from './context';
import { isComparable, isEqual } from './same-value';
import { against, type Traced, traced } from './statement';

export type Sums = Partial<Pick<Claim, 'claimedPaise' | 'approvedPaise' | 'deductions'>>;

/** With more sums than this, some of them add up to anything. */
const MAX_SUMS = 12;
const MAX_TERMS = 4;
const MIN_BILLED = 100;
const MAX_MULTIPLE = 30;
/** Beside the name of a billed item, only these make a sum something other than its price. */
const WORKS_OUT = phrases(
  'differen*|excess|deduct*|reduc*|balance|cut|disallow*|paid|pay*|allow*|approv*|short*|remain*|with[hd]*|total*|together|combined|release|refund|off|from|days|each',
);
const IS_PRICE = phrases(
  'bill*|charg*|costs?|price*|invoice*|tariff|rates?|agreed|c[oa]me (?:to|at)|amount(?:s|ed) to',
);
/** Papers that exist to give a price. */
const PRICED_IN = ['implant_invoice', 'tariff_card'];

/** The sums of the payer's decision, as it would word them. */
export const sumsOf = ({ claimedPaise, approvedPaise, deductions = [] }: Sums): string[] =>
  [claimedPaise, approvedPaise, ...deductions.flatMap((line) => [line.deductedPaise, line.billedPaise])]
    .flatMap((paise) => (paise ? formatRupees(paise) : []))
    .concat(deductions.map(({ item, wording }) => `${item}: ${wording ?? ''}`));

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

/** The total of a table, however many rows it has. */
function isTotalOfList(sum: number, listed: Named[]): boolean {
  const totals = [0];
  for (const { amount, scale } of listed) if (scale === 'rupees') totals.push((totals.at(-1) ?? 0) + Number(amount));
  return totals.some((total) => totals.includes(total + sum));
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
  const repeated = letter.filter((value) => theirs.some((each) => isEqual(value, each)));
  const known = [...amountsOf([...repeated, ...given, ...theirs], 'rupees'), Math.max(0, ...billed)].slice(0, MAX_SUMS);
  const listed = letter.filter((value) => repeated.includes(value) || given.includes(value));
  const shares = amountsOf([...letter, ...theirs], '%').flatMap((percent) => [percent / 100, 1 - percent / 100]);
  const ratios = known.flatMap((one) => known.flatMap((other) => (one < other ? [one / other, 1 - one / other] : [])));
  const isWorked = (sum: number, from: number[]) =>
    addsUpTo(sum, from) ||
    isTotalOfList(sum, listed) ||
    from.some((one) => sum % one === 0 && sum / one <= MAX_MULTIPLE) ||
    [...shares, ...ratios].some((share) => addsUpTo(sum / share, from, [1])) ||
    [1, ...shares].some((share) => addsUpTo(sum / share, billed.slice(0, MAX_SUMS), [1]));
  // One worked sum may rest on another.
  const others = amountsOf(letter, 'rupees').filter((sum) => sum !== amount && !known.includes(sum));
  return (
    isWorked(Number(amount), known) ||
    addsUpTo(Number(amount), [...others.filter((sum) => isWorked(sum, known)), ...known].slice(0, MAX_SUMS))
  );
}

/** A percentage that is the share of one of the letter's sums in another. */
export function isShareOfSums({ amount }: Named, { letter }: Context): boolean {
  const sums = amountsOf(letter, 'rupees');
  const isShare = (percent: number) =>
    sums.some((one) => sums.some((other) => Math.abs((100 * one) / other - percent) < 0.1));
  return [Number(amount), 100 - Number(amount)].some(isShare);
}

/** A sum of money. A letter also names cuts and balances beside an item, so only a price can be contradicted. */
export function traceSum(stated: Named, context: Context): Traced | undefined {
  const { said, values, cited, lines, unread } = context;
  const printed = align(
    stated,
    said,
    values.filter((value) => isComparable(stated, value) && Number(value.amount) > MIN_BILLED && !value.measure),
  );
  const equal = printed.filter((each) => isEqual(stated, each.printed));
  const { start, end } = clauseAround(said.plain, stated);
  const isPrice = IS_PRICE.test(said.plain.slice(0, end)) && !WORKS_OUT.test(said.plain.slice(start, end));
  const rivals = printed.filter(({ printed: value, line, weight }) => {
    const isCitedPrice = line.kinds.some((kind) => PRICED_IN.includes(kind) && cited.includes(kind));
    const isSameItem = isCitedPrice ? weight > 0 || value.names.length === 0 : weight >= SAME_THING;
    return isPrice && isSameItem && line.sort !== 'wording' && !value.isLimit;
  });
  if (equal.length > 0) return traced('borne_out', equal);
  if (stated.isLimit || isPayers(stated, context)) return undefined;
  const isWorked = isWorkedSum(stated, context);
  if (rivals.length > 0 && !(isWorked && said.plain.slice(start, end).includes(' and '))) return against(rivals);
  const hasBill = lines.some(({ sort, isWhole }) => sort === 'bill' && isWhole);
  return isWorked || !hasBill || unread.length > 0 ? undefined : traced(unfound(context, stated, stated.names));
}
