import type { DocumentKind } from '../vocabulary/document-kinds';
import { findAgreedTerms } from './facts/agreed-terms';
import { type Fact, factOf, MAX_FACTS, PARTLY_READ } from './facts/fact';
import { canTell, isOnlyATerm, sortPages } from './facts/page-sorts';
import { findPassages } from './facts/passages';
import { rowsOf } from './facts/rows';
import { statementsOn } from './facts/statements';
import { TOPICS } from './facts/topics/topics';
import { cutPage } from './facts/values/paper-page';
import { valuesOfPaper } from './facts/values/paper-values';

/** Five hundred full pages. Of a longer paper the rest is not read, and a `partly_read` fact says so. */
export const MAX_DOCUMENT_CHARACTERS = 2_000_000;
/** A chart repeats itself for pages, and a letter needs a few rows of it. A bill and a wording need every row. */
const MAX_REPEATS = 8;

/** Room for a `partly_read` fact on each of the two limits. */
const MAX_NOTICES = 2;

const partlyRead = (page: number, why: string) => factOf(PARTLY_READ, true, { quote: why, page });

/** Counts how often each key has come before. */
function tally(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count;
  };
}

function withoutRepeats(facts: Fact[], most: number): Fact[] {
  const earlier = tally();
  return facts.filter(
    ({ topic, value }) => topic === 'charge' || TOPICS[topic].scope === 'terms' || earlier(`${topic} ${value}`) < most,
  );
}

const inOrder = (a: Fact, b: Fact) => a.page - b.page || (a.at?.start ?? 0) - (b.at?.start ?? 0);

/** Past the limit, each topic keeps one fact in turn, lowest platelet count first, so a long bill crowds out none. */
function withinLimit(facts: Fact[]): Fact[] {
  if (facts.length < MAX_FACTS) return facts;
  const earlier = tally();
  const rank = ({ topic, value }: Fact) => (topic === 'platelet_count' ? value : 0);
  const turns = facts
    .toSorted((a, b) => rank(a) - rank(b))
    .map((fact) => ({ fact, turn: earlier(fact.topic) }))
    .sort((a, b) => a.turn - b.turn);
  const left = new Set(turns.slice(MAX_FACTS - MAX_NOTICES).map(({ fact }) => fact));
  const page = [...left].sort(inOrder)[0]?.page ?? 1;
  const why = `It says more than the ${MAX_FACTS.toLocaleString('en-IN')} things that are kept of one paper.`;
  return [...facts.filter((fact) => !left.has(fact)), ...partlyRead(page, why)];
}

/** What a document says, from the text of its pages. The topics are in `facts/topics/`. */
export function extractFacts(whole: string[], kinds: DocumentKind[] = []): Fact[] {
  const text = whole.map((page) => page.replaceAll('\f', '\n')).join('\f');
  const texts = text.slice(0, MAX_DOCUMENT_CHARACTERS).split('\f');
  const pages = sortPages(texts, kinds).map((sort, index) => cutPage(texts[index] ?? '', sort));
  const isTold = (fact: Fact) => !isOnlyATerm(fact);
  const values = valuesOfPaper(pages, kinds).filter(isTold).sort(inOrder);
  const rows = pages.map(({ quotable }) => rowsOf(quotable));
  const statements = pages
    .flatMap(({ sort }, index) => statementsOn(rows[index] ?? [], index + 1, (topic) => canTell(sort, topic)))
    .filter(isTold);
  const mayHoldAgreement = kinds.length === 0 || kinds.includes('policy_copy');
  const why = `It is longer than the ${MAX_DOCUMENT_CHARACTERS.toLocaleString('en-IN')} characters that are read of one paper.`;
  return [
    ...withinLimit([
      ...withoutRepeats(values, 1),
      ...withoutRepeats(statements, MAX_REPEATS),
      ...(mayHoldAgreement ? rows.flatMap((ofPage, index) => findAgreedTerms(ofPage, index + 1)) : []),
      ...findPassages(rows, kinds),
    ]),
    ...(text.length > MAX_DOCUMENT_CHARACTERS ? partlyRead(texts.length, why) : []),
  ];
}
