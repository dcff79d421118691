import { HEADS, headOf } from '../claims/deductions/heads';
import { groupBy } from '../group-by';
import { findDiagnosisGroup } from '../vocabulary/diagnoses';
import type { Enclosure } from './enclosure';
import { type Fact, PARTLY_READ, PASSAGE } from './facts/fact';
import { BILLS, isAnyOf, kindsOn, OF_IDENTITY } from './facts/paper-kinds';

/** How many different quotations of one paper leave the browser: of values, statements and passages together. */
export const MAX_QUOTATIONS = 30;
/** A letter quotes a run of passages, where it needs one sentence on any other topic. */
const PASSAGES_A_TURN = 4;
const AGREED_TERMS_A_TURN = 6;
/** A longer value, such as a diagnosis as it was written, is itself a quotation. */
const MAX_VALUE_WORDS = 4;

const HEAD_NAMES = new Set(Object.values(HEADS).map(({ name }) => name));

type Paper = Pick<Enclosure, 'kinds' | 'pagesByKind' | 'facts'>;

/** Whether a fact still has the paper's own words. */
export const isQuoted = ({ topic, quote }: Fact): boolean =>
  quote !== '' && !(topic === 'charge' && HEAD_NAMES.has(quote));

const isOnIdentityPaper = (paper: Paper, { page }: Fact) => isAnyOf(kindsOn(paper, page), OF_IDENTITY);

function subjectOf({ topic, value, quote }: Fact): string {
  if (topic === 'charge') return `${topic} ${headOf(quote)}`;
  if (topic === 'agreed_term') return `${topic} ${Number(value) % AGREED_TERMS_A_TURN}`;
  if (topic === 'sub_limit') return `${topic} ${findDiagnosisGroup(quote)}`;
  return `${topic} ${value === false}`;
}

/** Of a series, a letter cites the lowest and the highest. */
function extremesFirst(facts: Fact[]): Fact[] {
  if (facts.some(({ topic, value }) => topic === PASSAGE || typeof value !== 'number')) return facts;
  const rising = facts.toSorted((a, b) => Number(a.value) - Number(b.value));
  return [...new Set([...rising.slice(0, 1), ...rising.slice(-1), ...facts])];
}

/** Subjects take turns, so that a long chart or bill crowds out no other. */
function chooseQuotes(facts: Fact[], most: number): Set<string> {
  const turns = [...groupBy(facts, subjectOf).values()].flatMap((same) =>
    extremesFirst(same).map(({ topic, quote }, turn) => ({
      quote,
      turn: topic === PASSAGE ? Math.floor(turn / PASSAGES_A_TURN) + 1 : turn,
    })),
  );
  return new Set([...new Set(turns.sort((a, b) => a.turn - b.turn).map(({ quote }) => quote))].slice(0, most));
}

/** A paper's facts with no more of its words than may leave the browser. The rest keep their values. */
export function withinQuotations(paper: Paper): Fact[] {
  const isOurs = ({ topic }: Fact) => topic === PARTLY_READ;
  const quotable = paper.facts.filter((fact) => !isOurs(fact) && !isOnIdentityPaper(paper, fact));
  const isBill = isAnyOf(paper.kinds, BILLS);
  // A bill's other rows go under the name of their head, as its sums need every row. Those names count too.
  const standInFor = ({ topic, quote }: Fact) => (isBill && topic === 'charge' ? HEADS[headOf(quote)].name : '');
  const isOver = new Set(quotable.map(({ quote }) => quote)).size > MAX_QUOTATIONS;
  const standIns = new Set(isOver ? quotable.map(standInFor).filter(Boolean) : []);
  const chosen = chooseQuotes(quotable, MAX_QUOTATIONS - standIns.size);

  return paper.facts.flatMap((fact) => {
    const isPrivate = isOnIdentityPaper(paper, fact);
    if (isOurs(fact) || (!isPrivate && chosen.has(fact.quote))) return fact;
    const words = typeof fact.value === 'string' ? fact.value.split(' ').length : 0;
    if (fact.topic === PASSAGE || words > (isPrivate ? 1 : MAX_VALUE_WORDS)) return [];
    return { ...fact, quote: isPrivate ? '' : standInFor(fact) };
  });
}

/** A paper whose file is not at hand is known by the quotations that were kept of it, set out as its pages. */
export function keptPages(facts: Fact[]): string[] {
  const kept = facts
    .filter(({ topic, quote }) => quote && topic !== PARTLY_READ)
    .sort((a, b) => (a.at?.start ?? 0) - (b.at?.start ?? 0));
  const whole = kept.filter(({ quote }) => !kept.some((other) => other.quote !== quote && other.quote.includes(quote)));
  return Array.from({ length: Math.max(0, ...kept.map(({ page }) => page)) }, (_, at) =>
    [...new Set(whole.flatMap(({ page, quote }) => (page === at + 1 ? quote : [])))].join('\n\n'),
  );
}
