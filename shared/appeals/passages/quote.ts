import type { Claim } from '../../claims/claim';
import { isOfAnotherStay } from '../../documents/another-stay';
import { groupBy } from '../../group-by';
import { formatDay } from '../../text/dates';
import type { Sentence } from '../letter/draft';
import { inQuotes } from '../letter/quoting';
import type { Paper } from './paper';
import type { Passage } from './passage';

/** One paragraph's sentences, after its date or label. What is left out between two is marked. */
function wordsOf(run: Passage[], all: Passage[]): string {
  const parts = run.map(({ quote, place, lead, paper, block }, at) => {
    const isNext = all.some((other) => other.paper === paper && other.block === block && other.place < place);
    if (at > 0) return run[at - 1]?.place === place - 1 ? quote : `… ${quote}`;
    return quote.startsWith(lead) ? quote : `${lead} ${isNext ? '… ' : ''}${quote}`;
  });
  return run[0]?.readOut ? `(${run[0].readOut}).` : inQuotes(parts.join(' '));
}

/** A paper as a letter names it. A ward's record covers many days, so only its entries are dated. */
export function sourceOf({ enclosure, name, dated, sort }: Paper, claim: Claim): string {
  if (isOfAnotherStay(enclosure, claim) && sort !== 'note') return `${name} of another stay`;
  return dated && sort !== 'term' && !name.includes('discharge') ? `${name} of ${formatDay(dated)}` : name;
}

/** Passages in their papers' own words, which cannot be overstated: one sentence for each paper, in the order given. */
export function quoted(passages: Passage[], all: Passage[], claim: Claim, chosenBy: Map<Passage, string>): Sentence[] {
  return [...groupBy(passages, ({ paper }) => paper).values()].flatMap((own) => {
    const [first] = own.sort((a, b) => a.place - b.place);
    if (!first) return [];
    const pages = [...new Set(own.map(({ page }) => page))];
    const place = pages.at(-1) === 1 ? '' : ` (${pages.length > 1 ? 'pages' : 'page'} ${pages.join(', ')})`;
    const quotes = [...groupBy(own, ({ block }) => block).values()].map((run) => wordsOf(run, all));
    const states = ['notes', 'orders', 'counts', 'papers', 'reports', 'sheets'].some((plural) =>
      first.paper.name.endsWith(plural),
    )
      ? 'state'
      : 'states';
    const text = `The enclosed ${sourceOf(first.paper, claim)}${place} ${states}: ${quotes.join(' ')}`;
    const lessonIds = [...new Set(own.flatMap((passage) => chosenBy.get(passage) ?? []))];
    return {
      ...(lessonIds.length > 0 && { lessonIds }),
      text,
      evidence: own.map(({ paper, page, quote }) => ({ enclosureId: paper.enclosure.id, page, quote })),
    };
  });
}
