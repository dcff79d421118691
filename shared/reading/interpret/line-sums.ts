import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import type { Field } from '../../vocabulary/labels';
import { type Entry, RANKS } from '../entries/entry';
import { factsIn, isProse } from '../fields/finding';
import { sentenceValues } from '../fields/sentence-values';
import { parseSum, statedSums } from '../fields/stated-sums';

/** A sum claimed, and the sums allowed and cut that follow it. */
interface Pair {
  label: string;
  claimed: Paise;
  approved: Paise;
  entries: Entry[];
}

const FOLLOWS_CLAIMED: (Field | null)[] = ['approved', 'deducted', 'settled'];
/** So many pairs under one label are lines, even where no total is stated. */
const MIN_LINES_WITHOUT_TOTAL = 3;

function pairsIn(entries: Entry[]): Pair[] {
  return entries.flatMap((entry, at) => {
    const claimed = entry.field === 'claimed' && !entry.column && entry.rank < RANKS.shape && parseSum(entry.text);
    if (!claimed) return [];
    const own = [entry];
    for (const next of entries.slice(at + 1, at + 1 + FOLLOWS_CLAIMED.length)) {
      if (!FOLLOWS_CLAIMED.includes(next.field) || own.some(({ field }) => field === next.field)) break;
      own.push(next);
    }
    const allowed = statedSums(own, 'approved')[0] ?? statedSums(own, 'settled')[0];
    const approved = allowed?.value ?? claimed - (statedSums(own, 'deducted')[0]?.value ?? 0);
    return { label: entry.label, claimed, approved, entries: own };
  });
}

const sumsUnder = (entries: Entry[], ...fields: Field[]): Paise[] =>
  entries.flatMap(
    ({ field, text, rank }) => (field && fields.includes(field) && rank < RANKS.shape && parseSum(text)) || [],
  );

/** Pairs with a date or a status between them are the steps of a claim, and no lines of a bill. */
function areSteps(pairs: Pair[], entries: Entry[]): boolean {
  const places = pairs.flatMap((pair) => pair.entries.map((entry) => entries.indexOf(entry)));
  return entries.slice(places[0], places.at(-1)).some(({ field }) => field === 'status' || field === 'date');
}

/** Those of the pairs under one label that are lines. `stated` is all else that may give the totals. */
function linesAmong(alike: Pair[], stated: Entry[], entries: Entry[]): Pair[] {
  const total = Math.max(...sumsUnder(stated, 'claimed'), ...alike.map(({ claimed }) => claimed));
  const parts = alike.filter(({ claimed }) => claimed < total);
  const sums = [...new Set(parts.map(({ claimed }) => claimed))];
  const isAtAnEnd = [alike[0], alike.at(-1)].some((pair) => pair?.claimed === total);
  const hasTotal =
    sumOf(sums, (paise) => paise) <= total && (isAtAnEnd || sumsUnder(stated, 'claimed').includes(total));
  if (sums.length > 1) {
    const lines = hasTotal ? parts : alike.length >= MIN_LINES_WITHOUT_TOTAL ? alike : [];
    return areSteps(lines, entries) ? [] : lines;
  }
  const allowed = sumsUnder([...stated, ...alike.flatMap((pair) => pair.entries)], 'approved', 'settled');
  return parts.filter(
    ({ claimed, approved, entries: own }) =>
      own.length > 1 && allowed.some((sum) => sum > approved && total - sum >= claimed - approved),
  );
}

/**
 * "Gloves: billed 900, allowed 0" gives the sums of one line, under the same labels as those of the whole claim.
 * A line is known by arithmetic: it fits inside totals that are stated elsewhere, if only in a sentence.
 */
export function withoutLineSums(entries: Entry[]): Entry[] {
  const pairs = pairsIn(entries);
  if (pairs.every((pair) => pair.entries.length === 1)) return entries;
  // Standing terms name sums too, but not both what was claimed and what is allowed.
  const inSentences = entries
    .filter(isProse)
    .map((paragraph) => sentenceValues(factsIn([paragraph])))
    .filter((values) => sumsUnder(values, 'claimed').length > 0 && sumsUnder(values, 'approved', 'settled').length > 0);
  const lines = [...new Set(pairs.map(({ label }) => label))].flatMap((label) => {
    const alike = pairs.filter((pair) => pair.label === label);
    const own = new Set(alike.flatMap((pair) => pair.entries));
    return linesAmong(alike, [...entries.filter((entry) => !own.has(entry)), ...inSentences.flat()], entries);
  });
  const ofLines = new Set(lines.flatMap((pair) => pair.entries));
  return entries.filter((entry) => !ofLines.has(entry));
}
