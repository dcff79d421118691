import { cleanText } from '../../text/clean-text';
import { oneLine } from '../../text/phrases';
import { idsOf } from '../../vocabulary/catalogue';
import { kindsOfLabel } from '../../vocabulary/kinds-of-label';
import { BLANK, MAX_WORD_LENGTH, MEANINGS, SKIP, type WordKind } from './meanings';
import { claimTypeInCell, diagnosisInCell, payerInCell, reasonInCell } from './shorthand';
import { resultInCell, statusInCell } from './standing';

/** The words that say each verdict, and those that may stand beside them. Any other word makes the cell a question. */
const VERDICT_WORDS = [
  ['fraud', 'fraud fraudulent', 'confirmed proven established found rejected repudiated as for claim'],
  ['cleared', 'cleared genuine honest', 'investigated found and paid approved settled claim'],
  ['approved', 'approved paid settled', 'and in full claim'],
  ['open', 'open pending progress investigation', 'in under'],
] as const;

function verdictInCell(text: string): string | null {
  const words = plainWord(text)
    .replace(/\bno[nt] genuine\b/, 'fraud')
    .replace(/\bno[nt]? (?:a )?fraud\b/, 'honest')
    .split(' ');
  const found = VERDICT_WORDS.find(([, says, beside]) => {
    const others = words.filter((word) => !says.split(' ').includes(word));
    return others.length < words.length && others.every((word) => beside.split(' ').includes(word));
  });
  return found?.[0] ?? null;
}

const FINDERS: Record<WordKind, (text: string) => string | null> = {
  header: () => null,
  detail: () => null,
  verdict: verdictInCell,
  payer: payerInCell,
  reason: reasonInCell,
  status: statusInCell,
  result: resultInCell,
  diagnosisGroup: diagnosisInCell,
  claimType: claimTypeInCell,
  documents: (text) => kindsOfLabel(text).join(' ') || null,
};

const plainWord = (word: string) =>
  word
    .slice(0, MAX_WORD_LENGTH)
    .toLowerCase()
    .replace(/[\s.,_-]+/g, ' ')
    .trim();

/** A word as it is compared, whatever its case and spacing. */
export const wordKey = (kind: WordKind, word: string): string => `${kind}:${plainWord(word)}`;

/** Every id, and the name that screens and exports show for it. A desk's "Closed" says less than the id does. */
const OWN_WORDS = new Map(
  idsOf(MEANINGS)
    .filter((kind) => kind !== 'header')
    .flatMap((kind) =>
      Object.entries<{ name: string }>(MEANINGS[kind])
        .filter(([id]) => id !== SKIP && id !== 'closed')
        .flatMap(([id, { name }]) => [id, name].map((word) => [wordKey(kind, word), id] as const)),
    ),
);

/** The meaning of a desk's word: what the desk taught, or else what the word says. */
export type Glossary = (kind: WordKind, word: string) => string | null;

/** Each distinct word is worked out once: a long register repeats a few hundred. */
export function glossaryOf(taught: (key: string) => string | undefined): Glossary {
  const known = new Map<string, string | null>();
  return (kind, word) => {
    let meaning = known.get(kind + word);
    if (meaning === undefined) {
      const key = wordKey(kind, word);
      const text = oneLine(cleanText(word.slice(0, MAX_WORD_LENGTH)));
      meaning = taught(key) ?? OWN_WORDS.get(key) ?? (word === BLANK ? null : FINDERS[kind](text));
      known.set(kind + word, meaning);
    }
    return meaning;
  };
}
