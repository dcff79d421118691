import type { PayerRecord } from '@shared/api/history';
import type { Citation } from '@shared/appeals/critic/review';
import type { Place } from '@shared/appeals/critic/tracing/papers/paper';
import { isUnverified, type SentenceTrace } from '@shared/appeals/critic/tracing/statements/statement';
import { traceLetter } from '@shared/appeals/critic/tracing/trace-letter';
import type { Draft } from '@shared/appeals/letter/draft';
import { findGaps } from '@shared/appeals/letter/gaps';
import type { Claim } from '@shared/claims/claim';
import type { Outcome } from '@shared/claims/outcome';
import { runsOf } from '@shared/privacy/mentions';
import { dayOf } from '@shared/text/dates';
import type { Span } from '@shared/text/spans';
import { createContext } from 'react';
import type { CasePaper } from '../papers/use-papers';
import { meaningSoFar } from './panel-meaning';

export const STANDINGS = {
  contradicted: { name: 'A paper says otherwise', tone: 'bad' },
  gap: { name: 'A gap to fill', tone: 'warn' },
  unverified: { name: 'Not verified', tone: 'warn' },
  unread: { name: 'Not checked: a paper was not read', tone: 'warn' },
  borne_out: { name: 'Borne out', tone: 'good' },
  untraced: { name: 'It rests on no paper', tone: 'plain' },
} as const;

const MIN_QUOTED_WORDS = 2;

export type Source = Omit<Place, 'paper'> & { enclosureId: string };

/** A sentence of a letter, and what stands behind it. */
export interface Backing extends Span {
  text: string;
  standing: keyof typeof STANDINGS;
  /** What contradicts it comes first. */
  sources: Source[];
  wins: Outcome[];
}

export interface Traceable {
  text: string;
  papers: CasePaper[];
  claim: Claim;
  wins?: { composed: Draft; record: PayerRecord; cited: Citation[] };
}

/** Where a letter was pressed, and the papers that it is held against. */
export interface Press {
  text: string;
  paperIds: string[];
  start: number;
}

/** In a full tab: the sentence whose page is shown, and the way to show another's. */
export const BesidePapers = createContext<{ pressed?: Press; press(at: Press): void } | null>(null);

export const traceIn = (draft: string, enclosures: CasePaper[], claim: Claim): SentenceTrace[] =>
  traceLetter({ ...claim, draft, enclosures, on: dayOf(new Date()), meaning: meaningSoFar() }).sentences;

function standingOf(sentence: SentenceTrace, isInGap: boolean, sources: Source[]): Backing['standing'] {
  const results = sentence.statements.map(({ result }) => result);
  if (results.includes('contradicted')) return 'contradicted';
  if (isInGap) return 'gap';
  if (isUnverified(sentence) || sentence.voice !== 'to_payer' || results.includes('not_found')) return 'unverified';
  if (results.includes('unread')) return 'unread';
  return sources.length > 0 ? 'borne_out' : 'untraced';
}

/** A quotation may run over several sentences of the letter. Each is shown at its own words. */
function placesOfQuoted(words: string, given: Place[], papers: CasePaper[]): Place[] {
  const own = words.split('…').flatMap((piece) => {
    const runs = runsOf(piece);
    if (runs.length < MIN_QUOTED_WORDS) return [];
    const pattern = new RegExp(runs.join('[^\\p{L}\\p{M}\\d]*'), 'iu');
    const found = [...new Set(given.map(({ paper }) => paper))].flatMap((paper) =>
      (papers[paper]?.pages ?? []).flatMap((text, at) => {
        const { 0: quote, index: start = 0 } = pattern.exec(text) ?? {};
        return quote ? { paper, page: at + 1, quote, at: { start, end: start + quote.length } } : [];
      }),
    );
    return (
      found.find(({ paper, page }) => given.some((one) => one.paper === paper && one.page === page)) ?? found[0] ?? []
    );
  });
  return own.length > 0 ? own : given;
}

function sourcesOf({ statements, ...sentence }: SentenceTrace, letter: string, papers: CasePaper[]): Source[] {
  const rank = ({ result, about }: (typeof statements)[number]) =>
    result === 'contradicted' ? 0 : about === 'paper' ? 2 : 1;
  const sources = statements
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap(({ about, start, end, places, kinds = [] }): Place[] => {
      if (about === 'quotation')
        return placesOfQuoted(
          letter.slice(Math.max(start, sentence.start), Math.min(end, sentence.end)),
          places,
          papers,
        );
      if (about !== 'paper') return places;
      const named = papers.findIndex((paper) => paper.kinds.some((kind) => kinds.includes(kind)));
      const [{ paper, page } = { paper: named, page: 1 }] = places;
      return paper < 0 ? [] : [{ paper, page, quote: '' }];
    })
    .map(({ paper, ...place }) => ({ ...place, enclosureId: papers[paper]?.id ?? '' }));
  const isRepeat = ({ enclosureId, page, quote }: Source, at: number) =>
    sources
      .slice(0, at)
      .some((one) => one.enclosureId === enclosureId && (!quote || (one.page === page && one.quote === quote)));
  return sources.filter((source, at) => !isRepeat(source, at));
}

/** A sentence that is still as it was composed has its own wins. The clerk's own have those that the critic cited. */
function winsOf(words: string, { composed, record, cited }: NonNullable<Traceable['wins']>): Outcome[] {
  const asComposed = composed.sentences.filter(({ text }) => text.includes(words) || words.includes(text));
  const numbers = (asComposed.length > 0 ? asComposed : cited).flatMap(({ claimNumbers }) => claimNumbers);
  return record.precedents
    .flatMap(({ outcomes }) => outcomes)
    .filter(({ claimNumber }) => numbers.includes(claimNumber));
}

export function backingsOf({ text, papers, claim, wins }: Traceable): Backing[] {
  const gaps = findGaps(text);
  return traceIn(text, papers, claim).map((sentence) => {
    const { start, end } = sentence;
    const sources = sourcesOf(sentence, text, papers);
    const isInGap = gaps.some((gap) => gap.start < end && start < gap.end);
    return {
      ...{ start, end, sources, text: text.slice(start, end), standing: standingOf(sentence, isInGap, sources) },
      wins: wins && sources.length > 0 ? winsOf(sentence.text, wins) : [],
    };
  });
}
