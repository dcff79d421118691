import { diagnosesOf, type Scope } from '../../claims/scope';
import { FINAL_STAGES, itemsOf, saysNothing, type Terms } from '../rule';
import { UNCHANGED } from './force';
import { looseConditions, looseNeeds } from './loose-ends';
import { inContext, provisionsIn } from './provisions';
import { needsOf, type Read, readStatement, sharePaper } from './read-statement';
import { firmsOf, periodAround, scopeAround, spare } from './setting';
import { statementsOf } from './statements';

/** One thing that a circular asks or lifts, for a supervisor to confirm. */
export interface Part extends Terms {
  /** The sentences that were not wholly understood. What depends on them is left blank. */
  unread: string[];
  /** It takes back an earlier circular. */
  withdraws?: true;
}

/** A circular is a page or two. A part of a longer text is not read, as the rest may hold an exception. */
const MAX_CHARACTERS = 20_000;
const TOO_LONG = 'All of it: it is over 20,000 characters. Paste only the part that sets the rule.';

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

/** A sentence that spares some claims, or says of the same paper the opposite of what a provision says. */
const isExceptionTo = (provision: Read, read: Read) =>
  read.force === 'spares' ||
  (sharePaper(provision, read) &&
    (provision.force === 'asks' ? read.force === 'excuses' : read.force === 'none' && UNCHANGED.test(read.words)));

/** Each provision inherits the conditions of the one before it, and its own override them. */
function partsOf(reads: Read[], provisions: Read[], first: Read, firm?: Scope): Part[] {
  const parts = new Map<string, Part>();
  const said = new Set<string>();
  const around = periodAround(reads, first);
  let inherited = scopeAround(reads, first);
  for (const provision of provisions) {
    const needs = needsOf(provision).map((item) => `${provision.force} ${item}`);
    const isRestated = needs.length > 0 && needs.every((need) => said.has(need)) && !provision.scope.diagnosisGroup;
    for (const need of needs) said.add(need);
    if (isRestated) continue;
    const scope = { ...inherited, ...provision.scope };
    // An item of a list does not pass its own conditions on to the next.
    if (provisions.find(({ quote }) => quote === provision.quote) === provision) inherited = { ...scope };
    const { datedBy, ...days } = { ...around, ...provision.period };
    const unspared = reads.filter((read) => isExceptionTo(provision, read) && !spare(scope, read));
    const doubtful = [
      ...unspared,
      ...looseConditions({ scope: { ...firm, ...scope }, ...days, provision, reads }, first),
    ];
    if (datedBy === 'admission') scope.datedBy = datedBy;
    if (`${scope.stages}` === `${FINAL_STAGES}`) delete scope.stages;
    const same = `${keyOf(scope)} ${keyOf(days)}`;
    const key =
      provision.choice.length > 0 && parts.get(same)?.requires.anyOf.length ? `${same} ${provision.choice}` : same;
    const part = parts.get(key) ?? { ...blank(scope), ...(datedBy !== 'discharge' && days) };
    parts.set(key, part);
    const unread = [...doubtful, ...(provision.hidesPaper || datedBy === 'discharge' ? [provision] : [])];
    part.unread = [...new Set([...part.unread, ...unread.map(({ quote }) => quote)])];
    if (doubtful.length === 0) add(part, provision);
  }
  return [...parts.values()].filter((part) => !saysNothing(part) || part.unread.length > 0);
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

/**
 * Reads a payer's circular. One that sets nothing that can be read gives one blank part.
 *
 * The text is cut into statements, in which marks stand for papers, days and sums. Each clause is read alone, and
 * those that ask or lift something are its provisions. Their scope and period are completed from the rest, and a
 * provision is left blank while any sentence may narrow it in a way that was not read.
 */
export function readCircular(text: string): Part[] {
  if (text.length > MAX_CHARACTERS) return [{ ...blank({}), unread: [TOO_LONG] }];
  const reads = inContext(statementsOf(text).flatMap(readStatement));
  const provisions = provisionsIn(reads);
  const firms = firmsOf(reads, provisions);
  const parts = provisions[0] ? merged(partsOf(reads, provisions, provisions[0], firms[0])) : [];
  const unheld = looseNeeds(provisions, reads).map(({ quote }) => quote);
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
