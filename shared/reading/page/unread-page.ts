import { findDays } from '../../text/parse-day';
import { type Box, leavesOf } from '../box';
import type { PageAccess } from '../dom/page-boxes';
import { largeCanvases, undrawnPart } from '../dom/undrawn';
import { isPlainlyNumber, shapeOf } from '../entries/column-values';
import type { Entry } from '../entries/entry';
import { leadingReference, parseStatus } from '../entries/values';
import type { Findings } from '../interpret/interpret';
import { isFilledIn } from '../interpret/real-claims';
import { CLAIM_SHAPE } from '../interpret/split-claims';

/** A row or a card keeps its facts within this many entries of its number. */
const REACH = 6;
const MAX_FACT_LENGTH = 60;
const SUM = /(?:₹|\brs\.?|\binr) ?\d|\d,\d{3}\b|^\d{4,7}(?:\.\d\d)?$/i;
const SPEAKS_OF_CLAIMS = /claim|cashless|pre-?auth|\bcases\b|worklist|settlement|दाव/i;
const SPEAKS_OF_CHARTS = /dashboard|chart|trend|analytics|overview|graph|by month|monthly/i;
/** What opens or names a number that is the hospital's own, or nobody's. */
const NO_CLAIMS = /rohini|welcome|helpline|toll.free|for example|\be\.g\b/i;

/** A run of words, before or after the page has been made sense of. */
type Words = Pick<Entry, 'text' | 'zone' | 'element'> & Partial<Pick<Entry, 'field'>>;

const isShortFact = (words: Words) =>
  (words.zone === 'body' || words.zone === 'heading') && words.text.length <= MAX_FACT_LENGTH && !isFilledIn(words);

/** Numbers such as claims have, which stand under no other label. */
function numbersIn(words: Words): string[] {
  const { field = null, text } = words;
  const mayHoldOne = field === null ? /\d{4}/.test(text) : field === 'claimNumber' && /\d{3}/.test(text);
  if (!mayHoldOne || !isShortFact(words) || NO_CLAIMS.test(text)) return [];
  if (field === 'claimNumber') return [leadingReference(text)?.number ?? []].flat();
  return text.split(/[\s#(),]+/).filter((word) => /\d{4}/.test(word) && isPlainlyNumber(word));
}

/** Whether two of a sum, a status and a date stand near an entry, besides those that were read as a claim's. */
function hasFactsNear(entries: Words[], at: number, isUsed: (words: Words) => boolean): boolean {
  const texts = entries
    .slice(Math.max(at - REACH, 0), at + REACH + 1)
    .filter((entry) => !isUsed(entry) && isShortFact(entry))
    .map(({ text }) => text);
  const tests = [(text: string) => SUM.test(text), parseStatus, (text: string) => findDays(text).length > 0];
  return tests.filter((test) => texts.some(test)).length >= 2;
}

/** The numbers that seem to be those of claims, and were not read. Beside claims that were, they look like theirs. */
function strayNumbers({ markup, entries, claims }: ReadPage): Set<string> {
  const read = new Set(
    claims.flatMap(({ claimNumber, otherNumbers }) => [claimNumber?.value ?? [], otherNumbers?.value ?? []].flat()),
  );
  const shapes = new Set(claims.flatMap(({ claimNumber }) => (claimNumber ? shapeOf(claimNumber.value) : [])));
  const used = new Set<Words>();
  for (const claim of claims) for (const found of Object.values(claim)) if (found) used.add(found.entry);
  const isStray = (number: string) => !read.has(number) && (shapes.size === 0 || shapes.has(shapeOf(number)));
  const straysIn = (all: Words[], counts: (number: string) => boolean, isUsed: (words: Words) => boolean) =>
    all.flatMap((words, at) => {
      const strays = read.has(words.text) ? [] : numbersIn(words).filter(counts);
      return strays.length > 0 && hasFactsNear(all, at, isUsed) ? strays : [];
    });
  // A layout that was misread parts numbers from their facts, so the page's own words are searched as well.
  const looksLikeClaim = (number: string) =>
    !read.has(number) && (shapes.size > 0 ? shapes.has(shapeOf(number)) : CLAIM_SHAPE.test(number));
  const usedElements = new Set([...used].map(({ element }) => element));
  const unparsed = new Set(straysIn(leavesOf(markup), looksLikeClaim, ({ element }) => usedElements.has(element)));
  for (const { field, label, text } of unparsed.size > 0 ? entries : [])
    if (label && field !== 'claimNumber') unparsed.delete(leadingReference(text)?.number ?? '');
  // A patient's number may have as many bare digits as a claim's, but there is only one to a claim.
  if (unparsed.size <= claims.length && [...unparsed].every((number) => /^\d+$/.test(number))) unparsed.clear();
  return new Set([...straysIn(entries, isStray, (entry) => used.has(entry)), ...unparsed]);
}

/** A grid on a canvas has no words to read. A chart is told from it by the page's headings, and by taking no keys. */
function isPainted(frames: Document[], entries: Entry[], { shadowRootOf }: PageAccess): boolean {
  const canvases = frames.flatMap(({ body }) => (body ? largeCanvases(body, shadowRootOf) : []));
  const says = (words: RegExp, all: Entry[]) => all.some(({ text }) => words.test(text));
  const headings = entries.filter(({ zone }) => zone === 'heading' || zone === 'brand');
  const takesKeys = canvases.some((canvas) => canvas.hasAttribute('tabindex'));
  return takesKeys || (canvases.length > 0 && says(SPEAKS_OF_CLAIMS, entries) && !says(SPEAKS_OF_CHARTS, headings));
}

export interface ReadPage {
  frames: Document[];
  /** The page in the markup's order, before anything was moved by its position. */
  markup: Box;
  page: Box;
  entries: Entry[];
  claims: Findings[];
}

/** Why a page seems to hold claims that were not read, or `null` if it holds no others. */
export function unreadOn(read: ReadPage, access: PageAccess): string | null {
  const { frames, page, entries, claims } = read;
  const numbers = claims.flatMap(({ claimNumber }) => claimNumber?.entry.element ?? []);
  const undrawn = access.laidOut && numbers.length > 1 ? undrawnPart(numbers, page) : null;
  if (undrawn === 'columns')
    return 'This list holds more columns than it has drawn. Scroll it sideways, or open one claim.';
  if (undrawn === 'rows')
    return `This list holds more rows than the ${claims.length} that it has drawn. Scroll it to read the others.`;
  const { size } = strayNumbers(read);
  if (size > 0) {
    const count = `${size}${claims.length > 0 ? ' more' : ''} ${size === 1 ? 'claim' : 'claims'}`;
    return `This page seems to hold ${count} that could not be read.`;
  }
  if (access.laidOut && claims.length === 0 && isPainted(frames, entries, access))
    return 'This page draws its list as a picture, which cannot be read. Open one claim, or export the list.';
  return null;
}
