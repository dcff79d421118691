import { diagnosesOf, type Scope } from '../../claims/scope';
import { itemsOf, type Terms } from '../rule';
import { UNCHANGED } from './force';
import { looseConditions, looseNeeds } from './loose-ends';
import { needsOf, type Read, readStatement, sharePaper } from './read-statement';
import { firmsOf, periodAround, scopeAround, spare } from './setting';
import { statementsOf } from './statements';
import { inContext, termsIn } from './terms';

/** One thing that a circular asks or lifts, for a supervisor to confirm. */
export interface Part extends Terms {
  /** The sentences that were not wholly understood. What depends on them is left blank. */
  unread: string[];
  /** It takes back an earlier circular. */
  withdraws?: true;
}

/** A circular is a page or two. What lies beyond is not read. */
const MAX_CHARACTERS = 20_000;

const blank = (scope: Scope): Part => ({ scope, requires: { allOf: [], anyOf: [], measures: [] }, unread: [] });
const keyOf = (value: object) =>
  JSON.stringify(
    Object.entries(value)
      .filter(([, part]) => part)
      .sort(),
  );

function add(part: Part, { force, papers, choice, bounds }: Read): void {
  const { requires } = part;
  if (force === 'asks') {
    requires.allOf = [...new Set([...requires.allOf, ...papers])];
    requires.anyOf.push(...choice);
    requires.measures.push(...bounds.filter(({ measure }) => !itemsOf(requires).includes(measure)));
  } else if (papers.length + choice.length > 0)
    part.lifts = [...new Set([...(part.lifts ?? []), ...papers, ...choice])];
}

/** A sentence that spares some claims, or says of the same paper the opposite of what a term says. */
const isExceptionTo = (term: Read, read: Read) =>
  read.force === 'spares' ||
  (sharePaper(term, read) &&
    (term.force === 'asks' ? read.force === 'excuses' : read.force === 'none' && UNCHANGED.test(read.words)));

/** Each term keeps the conditions of the one before it, but for those that it gives itself. */
function partsOf(reads: Read[], terms: Read[], first: Read, firm?: Scope): Part[] {
  const parts = new Map<string, Part>();
  const said = new Set<string>();
  const around = periodAround(reads, first);
  let inherited = scopeAround(reads, first);
  for (const term of terms) {
    const needs = needsOf(term).map((item) => `${term.force} ${item}`);
    const isRestated = needs.length > 0 && needs.every((need) => said.has(need)) && !term.scope.diagnosisGroup;
    for (const need of needs) said.add(need);
    if (isRestated) continue;
    const scope = { ...inherited, ...term.scope };
    // An item of a list does not pass its own conditions on to the next.
    if (terms.find(({ quote }) => quote === term.quote) === term) inherited = { ...scope };
    const { datedBy, ...days } = { ...around, ...term.period };
    const unspared = reads.filter((read) => isExceptionTo(term, read) && !spare(scope, read));
    const doubtful = [...unspared, ...looseConditions({ scope: { ...firm, ...scope }, ...days, term, reads }, first)];
    if (datedBy === 'admission') scope.datedBy = datedBy;
    if (`${scope.stages}` === 'discharge,claim') delete scope.stages;
    const same = `${keyOf(scope)} ${keyOf(days)}`;
    const key = term.choice.length > 0 && parts.get(same)?.requires.anyOf.length ? `${same} ${term.choice}` : same;
    const part = parts.get(key) ?? { ...blank(scope), ...(datedBy !== 'discharge' && days) };
    parts.set(key, part);
    const unread = [...doubtful, ...(term.hidesPaper || datedBy === 'discharge' ? [term] : [])];
    part.unread = [...new Set([...part.unread, ...unread.map(({ quote }) => quote)])];
    if (doubtful.length === 0) add(part, term);
  }
  return [...parts.values()].filter(
    ({ requires, lifts, unread }) => lifts || itemsOf(requires).length + unread.length > 0,
  );
}

/** Parts that differ only in their diagnoses, as the rows of a table may, are one. */
function merged(parts: Part[]): Part[] {
  const byTerms = new Map<string, Part>();
  for (const part of parts) {
    const key = keyOf({ ...part, scope: keyOf({ ...part.scope, diagnosisGroup: Boolean(part.scope.diagnosisGroup) }) });
    const known = byTerms.get(key);
    if (known?.scope.diagnosisGroup)
      known.scope.diagnosisGroup = [...new Set([known.scope, part.scope].flatMap(diagnosesOf))];
    else byTerms.set(key, part);
  }
  return [...byTerms.values()];
}

/** Reads a payer's circular. One that sets nothing that can be read gives one blank part. */
export function readCircular(text: string): Part[] {
  const reads = inContext(statementsOf(text.slice(0, MAX_CHARACTERS)).flatMap(readStatement));
  const terms = termsIn(reads);
  const firms = firmsOf(reads, terms);
  const parts = terms[0] ? merged(partsOf(reads, terms, terms[0], firms[0])) : [];
  const unheld = looseNeeds(terms, reads).map(({ quote }) => quote);
  const finished = (part: Part, firm?: Scope): Part => ({
    ...part,
    scope: { ...firm, ...part.scope },
    unread: [...new Set([...part.unread, ...unheld])],
  });
  if (parts.length > 0) return firms.flatMap((firm) => parts.map((part) => finished(part, firm)));

  const withdrawal = reads.find(({ force }) => force === 'withdraws');
  if (!withdrawal) return [finished(blank({}), firms[0])];
  const diagnosisGroup = reads.slice(0, reads.indexOf(withdrawal) + 1).findLast(({ scope }) => scope.diagnosisGroup)
    ?.scope.diagnosisGroup;
  return [
    {
      ...blank({ ...firms[0], diagnosisGroup }),
      effectiveFrom: periodAround(reads, withdrawal).effectiveFrom,
      withdraws: true,
    },
  ];
}
