import type { FactTopic } from '../../documents/facts/fact';
import { sumsIn } from '../../text/parse-rupees';
import { phrases } from '../../text/phrases';
import { givesOrder } from '../letter/quoting';
import { best, concedes, factsIn, type Weighed } from './choose';
import type { Passage } from './passage';
import { plainOf, type Search } from './search';

/** What a point wants of the policy or the agreement. */
interface WantedTerms {
  /** The payer's sentences, with the clause that it cites. */
  asked: string[];
  /** Examples of the terms that bear on it, and of those that help the payer. */
  terms: string[];
  hurts: string[];
  topics: FactTopic[];
  isNarrow: boolean;
}

const CITATION =
  /excl\W{0,3}(\d\d?)\b|(?:clause|section|condition|para|exclusion)\D{0,6}?((?:[A-Z]\.)?\d+(?:\.\d+)+)/gi;
/** A term that grants something or ends an exclusion. Any other could hand the payer a new ground. */
const GRANTS = phrases(
  '(?<!not |not be )(?:covered|payable|paid|reimbursed|admissible|allowed)|waive*|except|unless|other than|actuals|nil|opted',
  'not (?:be )?(?:appl*|reduc*|deduct*|includ*)|no (?:\\w+ )?(?:limit|cap|sub-?limit|discount|deduction|co-?pay*)',
  'extra|separately|over and above|in addition|deleted|enhanced|increased|restored|credit|added|in full|count*|waive*',
);
/** Of one holder's few terms a fair likeness is enough. Among a wording's thousand, some are that alike by chance. */
const FLOORS = { term: 0.4, wording: 0.58 };
const THREATENS = phrases('void|forfeit*|(?:apply|applies) even if|longer of the two|not opted');
const MOST = { term: 4, wording: 2 };
const CITED_BONUS = 0.25;
const TYPED_BONUS = { term: 0.2, wording: 0.08 };
const SHARE_OF_BEST = 0.85;
const MAX_WEIGHED = 60;

const citationsIn = (text: string) =>
  [...text.matchAll(CITATION)].map(([, code, number]) => number ?? `excl${Number(code)}`);

export const clauseNumberOf = ({ under }: Passage): string | undefined => /(?:[A-Z]\.)?\d+(?:\.\d+)+/.exec(under)?.[0];

function isCited(passage: Passage, cited: string[]): boolean {
  const codes = citationsIn(`${passage.under} ${passage.quote}`).filter((citation) => citation.startsWith('excl'));
  return [...codes, clauseNumberOf(passage)].some((own) => own && cited.includes(own));
}

/** The clauses that bear on a point: the one that the payer cites, and those that grant what it refuses. */
export async function findClauses(
  search: Search,
  { asked, terms, hurts, topics, isNarrow }: WantedTerms,
): Promise<Weighed[]> {
  const cited = citationsIn(asked.join(' '));
  const weighed: Weighed[] = [];
  for (const sort of ['term', 'wording'] as const) {
    const all = search.passages.filter((passage) => passage.sort === sort);
    const named = all.filter((passage) => isCited(passage, cited)).slice(0, MAX_WEIGHED);
    const found: Weighed[] = [];
    for (const passage of new Set([...named, ...search.shortlist(all, [...asked, ...terms], MAX_WEIGHED)])) {
      const { quote } = passage;
      const examples = await search.likeness(passage, terms, 'question');
      const [about, like] = [best(await search.likeness(passage, asked, 'question')), best(examples)];
      const harm = best(await search.likeness(passage, hurts, 'example'));
      const grants =
        GRANTS.test(plainOf(quote)) || (sort === 'term' && (sumsIn(quote).length > 0 || passage.readOut !== undefined));
      const isTyped = factsIn(passage).some(({ topic }) => topics.includes(topic));
      const bonus =
        (named.includes(passage) && (grants || passage === named[0]) ? CITED_BONUS : 0) +
        (isTyped ? TYPED_BONUS[sort] : 0);
      const broadly = Math.max(like, grants ? about : 0) + Math.min(like, about) / 4;
      const score = (isNarrow ? (grants ? about : 0) + like / 3 : broadly) + bonus;
      const isWhole = sort === 'term' || (quote.endsWith('.') && quote.charAt(0) === quote.charAt(0).toUpperCase());
      if (
        (score >= FLOORS[sort] || (named.includes(passage) && grants)) &&
        harm < Math.max(like, about, FLOORS.term) &&
        isWhole &&
        !concedes(passage) &&
        !THREATENS.test(plainOf(quote)) &&
        !givesOrder(quote)
      )
        found.push({ passage, score, facet: about > like ? -1 : examples.indexOf(like) });
    }
    const top = best(found.sort((a, b) => b.score - a.score).map(({ score }) => score));
    const isFirstOfFacet = (one: Weighed) => found.find(({ facet }) => facet === one.facet) === one;
    weighed.push(...found.filter((one) => isFirstOfFacet(one) || one.score > top * SHARE_OF_BEST).slice(0, MOST[sort]));
  }
  return weighed;
}
