import { hasNegation } from '../../../../text/negation';
import { phrases } from '../../../../text/phrases';
import type { Span } from '../../../../text/spans';
import { isCondition, sharedTerms, type Term } from '../words/terms';
import type { Context } from './context';
import { clauseOf, isDenial, isLasting, type Mention, mentionsOf } from './mentions';
import { type Traced, traced } from './statement';

/** Said of one time, a thing may be so although a paper gives the opposite for another. */
export const OF_ANOTHER_TIME = phrases(
  'before|prior|until|till|earlier|previous*|past|history|after|since|further|discharge*|at (?:the|that) time|when|initial*|arrival|admission|would|could',
);
const SAYS_NOT = phrases('not|never');
const SAYS_NO = phrases('no(?![.:]| ?\\d)');

const hasAll = (some: Term[], among: Term[]) => sharedTerms(some, among).length === some.length;
const clauseSaysNo = (mention: Mention) => isDenial(mention) || hasNegation(clauseOf(mention.cell, mention.term).words);
const mayDeny = (mention: Mention) => isDenial(mention) || hasNegation(mention.cell.plain);

function traceClause({ words, terms }: ReturnType<typeof clauseOf>, { lines }: Context): Traced | undefined {
  // One everyday word is in any paper by chance.
  if (terms.length === 1 && !terms.some(isCondition)) return undefined;
  const alike = terms
    .flatMap((term) => mentionsOf(term, lines))
    .filter(({ line, cell }) => line.sort === 'record' && !line.isTitle && hasAll(terms, cell.terms));
  const told = alike.filter(({ stance }) => stance !== 'supposed');
  const isSameClause = (mention: Mention) => {
    const theirs = clauseOf(mention.cell, mention.term).terms;
    return terms.length > 1 && hasAll(theirs, terms) && hasAll(terms, theirs);
  };
  const isNo = hasNegation(words);
  const same = told.filter((mention) => isSameClause(mention) && clauseSaysNo(mention) === isNo);
  if (same.length > 0) return traced('borne_out', same);
  // "No joint space" is a way to say how little there was.
  const isPlainNo = SAYS_NOT.test(words) || (SAYS_NO.test(words) && terms.some(isCondition));
  // "Fever did not settle" does not deny the fever, so a yes is opposed only by a no of the very same words.
  const isOpposed = isNo
    ? isPlainNo && !alike.some(mayDeny)
    : told.every((mention) => isSameClause(mention) && isLasting(mention) && mention.stance !== 'unsure');
  return told.length > 0 && isOpposed ? traced('not_found', told) : undefined;
}

/** Clauses in a paper's own words, whether or not a list knows them. With a "not" put in or taken out, they are doubted. */
export function traceClauses(context: Context): (Span & Traced)[] {
  const { said, isRequest } = context;
  if (isRequest || !said.plain.endsWith('.') || OF_ANOTHER_TIME.test(said.plain)) return [];
  return said.terms.flatMap((term) => {
    const clause = clauseOf(said, term);
    const found = clause.terms[0] === term && traceClause(clause, context);
    return found ? { ...found, start: clause.start, end: clause.end } : [];
  });
}
