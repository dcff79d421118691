import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft } from '@shared/appeals/letter/draft';
import { CASES } from './full-disputes';

/** The sentences of one dispute's papers, each known by a few of its words. */
export interface Facts {
  /** Any one of `words` gives the fact. `point` counts from 1, where the fact answers only one. */
  decides: { point?: number; words: string[] }[];
  helps: string[];
  harms: string[];
}

export const linesOf = (file: string) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const FACTS = new Map<string, Facts>(
  readdirSync(CASES)
    .filter((set) => set.startsWith('full-'))
    .flatMap((set) =>
      linesOf(join(CASES, set, 'facts.jsonl')).map(({ name, ...facts }) => [`${set}/${name}`, facts] as const),
    ),
);

export const hasAny = (quote: string, words: string[]): boolean => words.some((each) => quote.includes(each));

/** What a letter's answers quote, against the labels. */
function scoreOf({ points }: Draft, { decides, helps, harms }: Facts) {
  const quotes = [
    ...new Set(points.flatMap(({ answer }) => answer.flatMap(({ evidence }) => evidence.map(({ quote }) => quote)))),
  ].filter(Boolean);
  const wanted = [...decides.flatMap(({ words }) => words), ...helps];
  return {
    missed: decides.filter(({ words }) => !quotes.some((quote) => hasAny(quote, words))).map(({ words }) => words[0]),
    harmful: quotes.filter((quote) => hasAny(quote, harms)),
    idle: quotes.filter((quote) => !hasAny(quote, [...wanted, ...harms])),
    quotes,
  };
}

/** One line of figures for some letters, by the names of their disputes. */
export function summaryOf(drafts: [string, Draft][]): string {
  const scores = drafts.flatMap(([name, draft]) => {
    const facts = FACTS.get(name);
    return facts ? { ...scoreOf(draft, facts), facts: facts.decides } : [];
  });
  const total = (part: keyof (typeof scores)[number]) => scores.flatMap((score): unknown[] => score[part]).length;
  const each = (part: 'quotes' | 'idle' | 'harmful') => `${(total(part) / scores.length).toFixed(2)} ${part}`;
  const whole = scores.filter(({ missed }) => missed.length === 0).length;
  return `${total('facts') - total('missed')} of ${total('facts')} facts, all in ${whole} of ${scores.length} letters; a letter has ${each('quotes')}, ${each('idle')}, ${each('harmful')}`;
}
