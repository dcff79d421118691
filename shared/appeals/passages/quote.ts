import type { Claim } from '../../claims/claim';
import { formatDay } from '../../text/dates';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Sentence } from '../letter/draft';
import { inQuotes } from '../letter/quoting';
import { isOfAnotherStay } from './another-stay';
import { clauseNumberOf } from './clauses';
import type { Passage } from './passage';

/** These cover many days. */
const UNDATED: DocumentKind[] = ['discharge_summary', 'indoor_case_papers'];

/** Lines are parted by a semicolon, and what is left out between two passages is marked. */
function runningOn({ quote, place }: Passage, at: number, all: Passage[]): string {
  const previous = all[at - 1];
  if (!previous) return quote;
  if (place > previous.place + 1) return ` … ${quote}`;
  return '.!?;:,'.includes(previous.quote.at(-1) ?? '') ? ` ${quote}` : `; ${quote}`;
}

function sourceOf({ enclosure, paper, dated, sort }: Passage, claim: Claim): string {
  const isDated = dated && sort === 'record' && !paper.kinds.some((kind) => UNDATED.includes(kind));
  const which = isOfAnotherStay(enclosure, claim) ? ' of another stay' : isDated ? ` of ${formatDay(dated)}` : '';
  return `${paper.name}${which}`;
}

function placeOf(run: Passage[]): string {
  const pages = [...new Set(run.map(({ page }) => page))];
  const [clause, another] = new Set(run.map((each) => (each.sort !== 'record' && clauseNumberOf(each)) || ''));
  const place = [
    clause && another === undefined && !run[0]?.quote.includes(clause) && `clause ${clause}`,
    pages.at(-1) !== 1 && `${pages.length > 1 ? 'pages' : 'page'} ${pages.join(', ')}`,
  ].filter(Boolean);
  return place.length > 0 ? ` (${place.join(', ')})` : '';
}

/** Passages in their papers' own words, which cannot be overstated: one quotation for each paper, in the order given. */
export function quoted(passages: Passage[], claim: Claim): Sentence[] {
  const runs = new Map<string, Passage[]>();
  for (const passage of passages) {
    const { enclosure, readOut, sort, under } = passage;
    const key = [enclosure.id, sourceOf(passage, claim), Boolean(readOut), sort === 'wording' && under].join();
    runs.set(key, [...(runs.get(key) ?? []), passage]);
  }
  return [...runs.values()].flatMap((run) => {
    const [first] = run.sort((a, b) => a.place - b.place);
    if (!first) return [];
    const source = `The enclosed ${sourceOf(first, claim)}${placeOf(run)}`;
    const isPlural = first.paper.name.endsWith('s');
    const text = first.readOut
      ? `${source} ${isPlural ? 'list' : 'lists'}: ${run.map(({ readOut }) => `(${readOut})`).join(', ')}.`
      : `${source} ${isPlural ? 'state' : 'states'}: ${inQuotes(run.map(runningOn).join(''))}`;
    return { text, evidence: run.map(({ enclosure, page, quote }) => ({ enclosureId: enclosure.id, page, quote })) };
  });
}
