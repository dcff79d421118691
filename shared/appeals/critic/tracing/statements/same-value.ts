import type { PaperValue } from '../papers/packet';
import type { Named } from '../words/parse';
import { isClinical, keyOf, sharedTerms, type Term } from '../words/terms';
import type { Scale } from '../words/values';

/** Counts of cells are printed in thousands or lakhs as often as in full. */
const CELL_COUNTS = ['platelet', 'wbc', 'anc'].map(keyOf);
const CELL_SCALES = [1, 1e3, 1e5, 1e-3, 1e-5];
/** A table gives these their unit in a heading, so a bare number may be worth this many of it. */
const WORTH_OF_BARE: Partial<Record<Scale, number[]>> = {
  mm: [1, 10],
  ml: [1, 1e3],
  mg: [1, 1e3],
  '%': [1],
  count: [1],
  rupees: [1],
};
/** "Six weeks" may stand for 40 days, but "four days" does not for three. */
const MAX_ROUNDING_OF_TIME = 0.2;

const HOURS_A_YEAR = 8640;
/** Any packet has most whole numbers up to this somewhere. */
const MAX_COMMON_NUMBER = 100;

const isComparable = (one: Named, other: Named) =>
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

export function isEqual(stated: Named, printed: Named): boolean {
  const { amount, measure, scale } = stated;
  if ((scale === 'number' || scale === 'count') && printed.scale === 'ratio')
    return `${printed.amount}`.split('/').includes(`${amount}`);
  if (scale === 'ratio') return amount === asRatio(printed);
  if (!isComparable(stated, printed)) return false;
  if (typeof amount === 'string' || typeof printed.amount === 'string') return amount === printed.amount;
  const isInCells = measure && CELL_COUNTS.includes(measure.key) && printed.measure?.key === measure.key;
  const worths = isInCells ? CELL_SCALES : (printed.scale === 'number' && WORTH_OF_BARE[scale]) || [1];
  const slack = slackBetween(stated, printed) + Number.EPSILON * amount * 10;
  return worths.some((worth) => Math.abs(Number(printed.amount) * worth - amount) <= slack);
}

const share = (some: Term[], others: Term[]) => sharedTerms(some, others).length > 0;

/** Whether the paper's value is one of the very thing that the letter gives a value of. */
export function isOfSameThing(stated: Named, printed: PaperValue): boolean {
  const { line } = printed;
  if (printed.isLimit || line.isAdvice || line.sort === 'wording' || !isComparable(stated, printed)) return false;
  if (stated.measure || printed.measure) return stated.measure?.key === printed.measure?.key && line.sort !== 'bill';
  const shared = sharedTerms(stated.names, printed.names);
  const clinical = stated.names.filter(isClinical);
  switch (stated.scale) {
    case 'level':
      return `${stated.amount}`.startsWith('t') === `${printed.amount}`.startsWith('t');
    case 'rupees':
      return (
        shared.length > 0 &&
        shared.length * (shared.length > 1 ? 2 : 1) >= new Set(printed.names.map(({ key }) => key)).size
      );
    case 'grade':
      return shared.length > 0 || share(clinical, line.terms) || !printed.names.some(isClinical);
    case 'hours':
      return share(clinical.slice(0, 1), printed.names);
    case 'count':
      return (
        (line.sort !== 'bill' || printed.scale === 'count') &&
        share(stated.names.slice(0, 1), printed.names.slice(0, 2))
      );
    default:
      if (line.sort === 'bill' && stated.scale !== printed.scale) return false;
      return (
        share(stated.names.slice(0, 1), printed.names.slice(0, 1)) ||
        (stated.scale === printed.scale && stated.scale !== 'number' && shared.some(isClinical))
      );
  }
}

/** An equal number may be there by chance. It counts unless it is plainly of something else. */
export function mayBeOfSameThing(stated: Named, printed: PaperValue, rivals: PaperValue[], sentence: Term[]): boolean {
  const { measure, scale, amount, names } = stated;
  const { line } = printed;
  const hasRivals = rivals.length > 0;
  if (measure && printed.isLimit && (hasRivals || line.cells.length > 1)) return false;
  if (measure && printed.measure) return measure.key === printed.measure.key;
  if (scale === 'rupees' || share(names, printed.names)) return true;
  if (printed.isLimit || line.sort === 'bill') return false;
  if (scale === 'ratio') return !printed.measure;
  const isInContext = share(sentence, line.terms);
  if (scale === 'hours' || scale === 'count') {
    if (hasRivals) return scale === 'hours' && share(sentence, printed.names.slice(0, 2));
    return Number(amount) >= HOURS_A_YEAR || share(names.some(isClinical) ? names : sentence, line.terms);
  }
  if (hasRivals && (measure || printed.measure)) return printed.names.length === 0;
  if (hasRivals && scale === 'number') return isInContext;
  if (hasRivals) return isInContext && scale === printed.scale && !rivals.some((rival) => rival.line === line);
  const hasSameUnit = scale === printed.scale && scale !== 'number' && !line.kinds.includes('implant_invoice');
  const isTelling = hasSameUnit || !Number.isInteger(amount) || Number(amount) > MAX_COMMON_NUMBER;
  return isTelling || isInContext || (printed.measure !== undefined && names.some(isClinical));
}
