import type { Enclosure } from '../documents/enclosure';
import { extractFacts } from '../documents/extract-facts';
import { findSentences } from '../text/sentences';
import { kindsOfLabel } from '../vocabulary/kinds-of-label';
import type { Citation } from './critic/review';
import type { Draft, DraftSentence, Evidence } from './letter/draft';

/** The enclosures that state the same value as a sentence, or that it names. */
function evidenceFor(sentence: string, enclosures: Enclosure[]): Evidence[] {
  const stated = extractFacts([sentence]);
  const named = kindsOfLabel(sentence);
  return enclosures.flatMap(({ id: enclosureId, kinds, facts }) => {
    const fact = facts.find(({ topic, value }) => stated.some((said) => said.topic === topic && said.value === value));
    if (fact) return [{ enclosureId, page: fact.page, quote: fact.quote }];
    return kinds.some((kind) => named.includes(kind)) ? [{ enclosureId, page: 1, quote: '' }] : [];
  });
}

/**
 * What each sentence of an edited draft rests on. One that is still as it was composed keeps its own evidence; the
 * clerk's own are traced to the enclosures, and those that have any to the wins that the critic cited.
 */
export function traceSentences(
  text: string,
  composed: Draft,
  enclosures: Enclosure[],
  cited: Citation[],
): DraftSentence[] {
  const wins = {
    claimNumbers: cited.flatMap(({ claimNumbers }) => claimNumbers),
    proofCount: cited.reduce((sum, { proofCount }) => sum + proofCount, 0),
  };
  const traceOwn = (part: string) =>
    findSentences(part).map(({ start, end }) => {
      const own = part.slice(start, end);
      const evidence = evidenceFor(own, enclosures);
      return { text: own, evidence, ...(evidence.length > 0 ? wins : { claimNumbers: [], proofCount: 0 }) };
    });

  const traced: DraftSentence[] = [];
  let at = 0;
  for (const sentence of composed.sentences) {
    const start = text.indexOf(sentence.text, at);
    if (start < 0) continue;
    traced.push(...traceOwn(text.slice(at, start)), sentence);
    at = start + sentence.text.length;
  }
  return [...traced, ...traceOwn(text.slice(at))];
}
