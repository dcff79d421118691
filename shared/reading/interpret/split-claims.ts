import { groupBy } from '../../group-by';
import { isPlainlyNumber, shapeOf } from '../entries/column-values';
import { type Entry, RANKS } from '../entries/entry';
import { type Anchor, splitAround } from '../entries/split-around';
import { leadingReference } from '../entries/values';

/** One claim's own entries, and those of the page around it. */
export interface ClaimEntries {
  own: Entry[];
  around: Entry[];
  /** The nearest heading above it that is no claim's own, such as "Rejected claims". */
  heading?: Entry;
}

/** Numbers that only a claim has, so that they need no label. */
export const CLAIM_SHAPE =
  /(?<![\w/-])(?:C(?:IR|LI|IG|LM|L)[/-]\d[\w/-]{5,}|R[CR]-HS\d\d-\d+|OC-\d\d-[\d-]+|MDI\d{7,}|[A-Z]{3}-\d{4}-(?:CL|PA)-\d+|CLM\d{5,})(?![\w/-])/;
/** A card's title that is a number, alone or before a dash. */
const BARE_NUMBER = /^(?:#\s?[\w/-]+|(?=\S*\d{4})[A-Z][A-Z\d]*[/-][A-Z\d/-]+)(?=$| - )|^\d{6,16}(?= - [A-Z])/;
const EXAMPLE = /\b(?:e\.g|for example|for instance|such as|looks? like|format|sample claim|example:)/i;
/** A search that found nothing repeats the number that was asked for. */
const NOT_FOUND =
  /\bno (?:matching )?(?:claims?|records?|results?|data) (?:w\w+ )?(?:found|match|for|with)|\d\W* (?:was )?not found/i;
const ANOTHER_CLAIM = /\b(?:earlier|previous) claim/i;
/** Letters and digits with nothing between are a claim's number only as a heading. */
const HEADING_NUMBER = /^[A-Z]{2,5}\d{6,}(?=$| - )/;
/** Two numbers under different labels are two claims only if this many labels repeat after each. */
const MIN_REPEATED_LABELS = 2;

export const numberOf = (entry: Entry): string | null =>
  entry.field === 'claimNumber' ? (leadingReference(entry.text)?.number ?? null) : null;

const namesNoClaim = (entry?: Entry) =>
  entry !== undefined && (EXAMPLE.test(entry.text) || (entry.element !== undefined && NOT_FOUND.test(entry.text)));

const isOpen = (entry: Entry) =>
  (entry.field === null || entry.field === 'subject') &&
  entry.zone !== 'notice' &&
  !namesNoClaim(entry) &&
  !ANOTHER_CLAIM.test(entry.text);

const shapedNumber = ({ text, zone }: Entry) =>
  (CLAIM_SHAPE.exec(text) ?? BARE_NUMBER.exec(text) ?? (zone === 'heading' ? HEADING_NUMBER.exec(text) : null))?.[0];

/**
 * The numbers that stand without a label. On a page, cards that each show a number of one shape are numbered by it, and
 * a second number that follows it on every card is the policy's or the member's.
 */
function unlabelledNumbers(entries: Entry[]): Map<Entry, string> {
  const found = entries.filter(isOpen).flatMap((entry) => {
    const shaped = shapedNumber(entry);
    const number = shaped ?? (entry.element && !entry.column && isPlainlyNumber(entry.text) ? entry.text : null);
    return number ? { entry, number, shape: shapeOf(number), isShaped: shaped !== undefined } : [];
  });
  const counts = groupBy(found, ({ shape }) => shape);
  const numbers = found.filter(({ shape, isShaped }) => isShaped || counts.get(shape)?.[1]);
  const [first, second] = numbers;
  const takeTurns =
    numbers.length > 3 &&
    first?.shape !== second?.shape &&
    numbers.every(({ shape }, at) => shape === numbers[at % 2]?.shape);
  return new Map(numbers.filter((_, at) => !takeTurns || at % 2 === 0).map(({ entry, number }) => [entry, number]));
}

const OF_A_STAY: Entry['field'][] = ['claimed', 'admitted', 'patientName', 'diagnosis'];

/** Where a page tells of one stay and its tables of none, a column of "References" numbers that claim's papers. */
function withoutPaperNumbers(entries: Entry[]): Entry[] {
  const isReference = ({ field, column, rank }: Entry) => field === 'claimNumber' && column && rank >= RANKS.vague;
  if (!entries.some(isReference)) return entries;
  const facts = entries.filter(({ field }) => OF_A_STAY.includes(field));
  if (facts.some(({ column }) => column) || new Set(facts.map(({ field }) => field)).size < 2) return entries;
  return entries.map((entry) => (isReference(entry) ? { ...entry, field: 'other' } : entry));
}

/** Takes out numbers that are only examples, and adds those that stand without a label. */
function withClaimNumbers(entries: Entry[]): Entry[] {
  const real = entries.filter(
    (entry, at) =>
      entry.field !== 'claimNumber' ||
      (entry.zone !== 'notice' && !(entry.rank >= RANKS.sentence && namesNoClaim(entries[at - 1]))),
  );
  if (real.some((entry) => numberOf(entry) && entry.rank < RANKS.vague)) return real;
  const numbers = unlabelledNumbers(real);
  return real.flatMap((entry) => {
    const text = numbers.get(entry);
    return text
      ? [entry, { ...entry, field: 'claimNumber' as const, label: '', text, rank: RANKS.shape, depth: Infinity }]
      : entry;
  });
}

function findAnchors(entries: Entry[]): Anchor[] {
  const numbered = entries.flatMap((entry, at) => {
    const number = numberOf(entry);
    // A row of a list is a claim even before it has been given a number.
    const counts = number !== null || (entry.field === 'claimNumber' && entry.column && entry.rank < RANKS.vague);
    return counts && entry.zone !== 'menu' && entry.zone !== 'brand' ? { at, number, entry } : [];
  });
  const labelled = numbered.filter(({ entry }) => entry.rank < RANKS.total);
  const candidates = labelled.length > 0 ? labelled : numbered;
  const labelsBetween = (from: number, to?: number) =>
    new Set(entries.slice(from + 1, to).flatMap(({ label, field }) => (label && field !== 'other' ? label : [])));

  const anchors: Anchor[] = [];
  let seen = new Map<string, string | null>();
  for (const [index, { at, number, entry }] of candidates.entries()) {
    const current = anchors.at(-1);
    const repeats = () => {
      const before = labelsBetween(current?.last ?? 0, at);
      return (
        [...labelsBetween(at, candidates[index + 1]?.at)].filter((label) => before.has(label)).length >=
        MIN_REPEATED_LABELS
      );
    };
    const known = number !== null && [...seen.values()].includes(number);
    if (current && (known || !(seen.has(entry.label) || repeats()))) current.last = at;
    else {
      anchors.push({ first: at, last: at });
      seen = new Map();
    }
    seen.set(entry.label, number);
  }
  return anchors;
}

/** Sorts the entries of a page or letter into claims, in their order. Two records of one number become one claim. */
export function splitClaims(all: Entry[]): ClaimEntries[] {
  const entries = withClaimNumbers(withoutPaperNumbers(all));
  const anchors = findAnchors(entries);
  if (anchors.length < 2) return [{ own: entries, around: [] }];
  const { records, outside } = splitAround(entries, anchors);
  const byNumber = new Map<unknown, ClaimEntries>();
  const firstOwn = entries.indexOf(records[0]?.[0] as Entry);
  let heading = entries.slice(0, firstOwn).findLast(({ zone }) => zone === 'heading');
  for (const [at, record] of records.entries()) {
    const key = numberOf(entries[anchors[at]?.first ?? 0] as Entry) ?? at;
    const [last, next] = [record.at(-1), records[at + 1]?.[0]];
    // A heading that stands as far out as the next claim does opens the next group.
    const opensGroup = last?.zone === 'heading' && next !== undefined && last.depth <= next.depth;
    const own = [...(byNumber.get(key)?.own ?? []), ...(opensGroup ? record.slice(0, -1) : record)];
    byNumber.set(key, { own, around: outside, heading });
    if (opensGroup) heading = last;
  }
  return [...byNumber.values()];
}
