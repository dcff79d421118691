import QuickLRU from 'quick-lru';
import { hasWon, type Outcome } from '../claims/outcome';
import { extractFacts } from '../documents/extract-facts';
import type { Fact } from '../documents/facts/fact';
import { measureOf } from '../documents/facts/measure-of';
import { meets } from '../vocabulary/measures';
import type { Bulletin } from './bulletin';

const LOSSES_IN_A_ROW = 2;

/** Every recall asks again of the same wins, and reading a letter's facts takes milliseconds. */
const factsOfLetters = new QuickLRU<string, Fact[]>({ maxSize: 1_000 });

function factsOf(letter: string): Fact[] {
  const facts = factsOfLetters.get(letter) ?? extractFacts([letter]);
  factsOfLetters.set(letter, facts);
  return facts;
}

function fallsShort({ documents, argument }: Outcome, { requires }: Bulletin): boolean {
  if (requires.documents.some((kind) => !documents.includes(kind))) return true;
  const facts = requires.measures.length > 0 ? factsOf(argument ?? '') : [];
  return requires.measures.some((bound) => !meets(measureOf(facts, bound.measure) ?? Number.NaN, bound));
}

/** The bulletin, among those in force, that came after this win and asks for more than it showed. */
export const supersededBy = (outcome: Outcome, bulletins: Bulletin[]): Bulletin | undefined =>
  hasWon(outcome)
    ? bulletins.find((bulletin) => outcome.decidedOn < bulletin.effectiveOn && fallsShort(outcome, bulletin))
    : undefined;

/** How many appeals in a row have lost since the last win, where that is a run and no bulletin explains it; else 0. */
export function losingRun(newestFirst: Outcome[], bulletins: Bulletin[]): number {
  const losses = newestFirst.findIndex(hasWon);
  const lastWin = newestFirst[losses];
  if (!lastWin || losses < LOSSES_IN_A_ROW) return 0;
  return bulletins.some(({ effectiveOn }) => effectiveOn > lastWin.decidedOn) ? 0 : losses;
}
