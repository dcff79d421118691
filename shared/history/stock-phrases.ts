import type { Reason } from '../vocabulary/reasons';

const MIN_GROUNDS = 3;
const STOCK_SHARE = 0.6;
const MAX_CHARACTERS = 3_000;

function pairsIn(text: string): string[] {
  const words = text.slice(0, MAX_CHARACTERS).split(/\P{L}+/u);
  // Names and figures differ from letter to letter, and say nothing of whether the sentence is stock.
  const plain = words.filter((word) => word && word === word.toLowerCase());
  return plain.slice(1).map((word, at) => `${plain[at]} ${word}`);
}

/** Tells the stock sentences of some letters, which are written whatever the ground, from those that say something. */
export function stockSentenceTest(letters: { reason: Reason; text: string | null }[]): (step: string) => boolean {
  const grounds = new Map<string, Set<Reason>>();
  for (const { reason, text } of letters)
    for (const pair of pairsIn(text ?? '')) grounds.set(pair, (grounds.get(pair) ?? new Set<Reason>()).add(reason));
  return (step) => {
    const pairs = pairsIn(step);
    const stock = pairs.filter((pair) => (grounds.get(pair)?.size ?? 0) >= MIN_GROUNDS);
    return stock.length > 0 && stock.length >= pairs.length * STOCK_SHARE;
  };
}
