import { phrases } from '../../text/phrases';
import { type Asked, GRANTS, isCitedClause } from './asked';
import { isFit } from './choose';
import type { Passage } from './passage';
import type { Search } from './search';

/** A clause whose words the regulator or the trade has fixed. Among a wording's thousand sentences, only these are sought. */
export interface Clause {
  says: RegExp;
  /** The usual wording, which is never printed. */
  like: string;
  holds?(passage: Passage, asked: Asked): boolean;
}

/** In a whole wording, some sentences are alike by chance. */
const MIN_LIKENESS = { term: 0.1, wording: 0.55 };
/** Encoding sixty pages would take a minute, so only those that share most words are weighed. */
const MAX_WEIGHED = 20;

export const clause = (says: string, like: string): Clause => ({ says: phrases(says), like });

/** The clause that the payer cites, where it has an exception. */
export const CITED_CLAUSE: Clause = { says: GRANTS, like: '', holds: isCitedClause };

/** The likeliest passage for each clause that the papers have. */
export async function findClauses(
  clauses: Clause[],
  among: Passage[],
  asked: Asked,
  search: Search,
): Promise<Passage[]> {
  const found: Passage[] = [];
  for (const { says, like, holds } of new Set(clauses)) {
    const probes = like ? [like] : asked.sentences;
    const candidates = among
      .filter(({ sort, quote }) => (sort === 'term' || sort === 'wording') && says.test(quote.toLowerCase()))
      .filter((passage) => isFit(passage) && (holds?.(passage, asked) ?? true))
      .sort((a, b) => search.sharedWords(b, probes.join(' ')) - search.sharedWords(a, probes.join(' ')));
    let best: { passage: Passage; likeness: number } | undefined;
    for (const passage of candidates.slice(0, MAX_WEIGHED)) {
      const likeness = (await search.likeness(passage, probes)) + (await search.likeness(passage, asked.sentences)) / 2;
      const least = search.encoder ? MIN_LIKENESS[passage.sort === 'wording' ? 'wording' : 'term'] : 0;
      if (likeness > (best?.likeness ?? 0) && likeness >= least) best = { passage, likeness };
    }
    if (best) found.push(best.passage);
  }
  return found;
}
