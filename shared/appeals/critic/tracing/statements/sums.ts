import { phrases } from '../../../../text/phrases';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';
import type { PaperValue } from '../papers/packet';
import { clauseAround, type Named } from '../words/parse';
import type { Context } from './context';
import { against, type Traced } from './statement';

/** A sum that the writer worked out, or that the payer did, is not read off a paper. */
const WORKED_OUT = phrases(
  'differen*|excess|deduct*|balance|cut|disallow*|paid|pay|allow*|approv*|contest*|short*|remain*|only|you|your|comes?',
  'above|below|over|under|than|within|applied|capped|restricted|instead|not|against|claim*|release|settle*',
);
/** Papers that exist to give a price. */
const PRICED_IN: DocumentKind[] = ['implant_invoice', 'tariff_card'];
/** A smaller number on a bill is a quantity. */
const MIN_RUPEES = 100;

function isWorkedOut(sum: number, { sums, denial }: Context, mayMultiply: boolean): boolean {
  const theirs = denial.flatMap(({ values }) => values.map(({ amount }) => Number(amount)));
  const known = [...sums, ...theirs].filter((each) => each !== sum && each > MIN_RUPEES);
  return known.some(
    (one) => (mayMultiply && sum % one === 0) || known.some((other) => one + other === sum || one - other === sum),
  );
}

/** A sum that no paper has is contradicted only by another for the same thing, or in the price list that is cited for it. */
export function traceSum(stated: Named, rivals: PaperValue[], context: Context): Traced | undefined {
  const { said, cited, values, sums } = context;
  const lead = said.plain.slice(clauseAround(said.plain, stated).start, stated.start);
  if (
    WORKED_OUT.test(lead) ||
    isWorkedOut(Number(stated.amount), context, rivals.length === 0 || /\b(?:days|each|per)\b/.test(said.plain))
  )
    return undefined;
  const inCited = values.filter(
    ({ scale, line }) =>
      scale === 'rupees' && line.kinds.some((kind) => PRICED_IN.includes(kind) && cited.includes(kind)),
  );
  const priced = rivals.filter(({ amount }) => Number(amount) > MIN_RUPEES);
  const others = (priced.length > 0 ? priced : inCited).filter(
    ({ amount }) => !sums.includes(Number(amount)) && Number(amount) > MIN_RUPEES,
  );
  return others.length > 0 ? against(others) : undefined;
}
