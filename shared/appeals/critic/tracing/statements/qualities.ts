import { isDenied, isSupposed } from '../../../../text/negation';
import { phrases } from '../../../../text/phrases';
import type { PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import { isClinical, sharedTerms } from '../words/terms';
import { type Context, unfound } from './context';
import { against, type Traced, traced } from './statement';

const IS_HEALTHY = phrases('clear|normal|intact|unremarkable|healthy');

/** A side belongs to the whole phrase, as in "left total knee replacement". Other qualities go with the nearest name. */
function namesOf({ scale, names, start }: Named, most: number) {
  if (scale === 'response') return names.filter((name) => name.start > start === (names[0]?.start ?? 0) > start);
  if (scale !== 'side') return names.slice(0, most);
  const following = names.filter((name) => name.start > start);
  // In "replacement of the left knee" it is the operation's side too.
  const operations = names.filter((name) => name.start < start && name.sort === 'procedure');
  return (following.some(isClinical) && names[0] === following[0] ? [...following, ...operations] : names).filter(
    isClinical,
  );
}

/** "The left kidney is normal" gives no side to the illness. */
function isOfIllness({ line, scale, ...value }: PaperValue): boolean {
  const cell = line.cells.find(({ values }) =>
    values.some(({ start, amount }) => start === value.start && amount === value.amount),
  );
  const [name] = value.names;
  if (line.isAdvice || line.sort === 'wording') return false;
  if (scale === 'outcome' || !cell || !name || !cell.terms.includes(name)) return true;
  const clause = clauseAround(cell.plain, value);
  return (
    !IS_HEALTHY.test(cell.plain.slice(clause.start, clause.end)) &&
    !isDenied(cell.plain, name) &&
    !isSupposed(cell.plain, name)
  );
}

/** A side, a result or a degree is contradicted when the papers give that thing only another. */
export function traceQuality(stated: Named, context: Context): Traced | undefined {
  const { scale, amount } = stated;
  // "Both" joins two things as often as it means two sides.
  if (context.said.plain.startsWith('both', stated.start)) return undefined;
  const names = namesOf(stated, 1);
  const printed = context.values.filter((value) => value.scale === scale);
  const agrees = (value: Named) => value.amount === amount || value.amount === 'both';
  const ofEach = names.map((name) => {
    const isOf = (most: number) => (value: PaperValue) =>
      scale === 'response'
        ? namesOf(value, most).some(({ key }) => key === name.key)
        : sharedTerms([name], most > 1 ? value.names : namesOf(value, most)).length > 0;
    // The result of one culture says nothing of another's.
    const exact = printed.filter((value) => scale === 'outcome' && value.names[0]?.key === name.key);
    const own = exact.length > 0 && name.keys.length > 1 ? exact : printed;
    // "Lower and middle lobes" gives both.
    const isBeside = (value: PaperValue) =>
      scale === 'height' && printed.some((other) => other.line === value.line && agrees(other));
    const rivals = own.filter((value) => !agrees(value) && !isBeside(value) && isOf(1)(value) && isOfIllness(value));
    const equal = own.filter((value) => agrees(value) && isOf(2)(value) && (rivals.length === 0 || isOfIllness(value)));
    const areBoth = amount === 'both' && new Set(rivals.map((value) => value.amount)).size > 1;
    return areBoth ? { equal: rivals, rivals: [] } : { equal, rivals };
  });
  const opposed = ofEach.find(({ equal, rivals }) => equal.length === 0 && rivals.length > 0);
  const isTheirs = context.denial.some(({ values }) =>
    values.some((value) => value.amount === amount && sharedTerms(names, value.names).length > 0),
  );
  if (opposed && !isTheirs) return against(opposed.rivals);
  const equal = ofEach.flatMap((each) => each.equal);
  if (equal.length > 0) return traced('borne_out', equal);
  if (scale !== 'side' || names.length === 0 || amount === 'both' || isTheirs) return undefined;
  const sides = printed.filter(isOfIllness);
  if (sides.some(agrees)) return traced('borne_out', sides.filter(agrees));
  const others = sides.filter(({ line }) => sharedTerms(names, line.terms).length > 0);
  const result = unfound(context, stated, names);
  return result === 'not_found' && others.length > 0 ? against(others) : traced(result);
}
