import { claimKey } from '../../claims/claim-key';
import type { PrintedPage } from '../../documents/files/printed-page';
import { groupBy } from '../../group-by';
import { findDays } from '../../text/parse-day';
import { shapeOf } from '../entries/column-values';
import type { Entry } from '../entries/entry';
import { parseStatus } from '../entries/values';
import { isLetterReference, isVague } from '../fields/numbers';
import { isTitle, unlabelledStatus } from '../fields/status';
import type { Findings } from '../interpret/interpret';
import { numberOf } from '../interpret/split-claims';
import type { Line } from '../print/line';

const MIN_LEGIBLE_WORDS = 8;
/** A list of this many claims shows what their numbers look like. */
const MIN_LISTED = 3;

const MIN_ROW_SUMS = 2;
const ROW_NUMBER = /^(?=(?:\D*\d){7})[A-Z\d/-]{7,30}$/;
const SUM = /^(?:₹|Rs\.?)?\d[\d,]{2,11}(?:\.\d\d)?(?:\/-)?$/;
const UNLABELLED_NUMBER = /\b[A-Z]{2,5}\d{6,16}\b/;

const isIllegible = ({ scanned, text }: PrintedPage) =>
  scanned && (text.match(/\b[a-z]{4,}\b/gi)?.length ?? 0) < MIN_LEGIBLE_WORDS;

/** Numbers that are written like those of the listed claims, and open a line as theirs do, but gave no claim. */
function lostRows(lines: Line[], claims: Findings[]): number {
  const numbers = claims.flatMap(({ claimNumber }) => claimNumber?.value ?? []);
  if (numbers.length < MIN_LISTED) return 0;
  const shapes = new Set(numbers.map(shapeOf));
  const read = new Set([...numbers, ...claims.flatMap(({ otherNumbers }) => otherNumbers?.value ?? [])].map(claimKey));
  const rows = lines.filter(({ cells }) => cells.length > 2).map(({ text }) => text.split(' ', 3));
  const lost = rows.filter(
    (words) => !words.some((word) => read.has(claimKey(word))) && words.some((word) => shapes.has(shapeOf(word))),
  );
  return lost.length;
}

/** The numbers of one shape that open lines with sums, whether or not a table was seen there. */
function numberedRows(lines: Line[]): string[] {
  const numbers = lines.flatMap(({ text }) => {
    const words = text.split(' ');
    const at = words.slice(0, 3).findIndex((word) => ROW_NUMBER.test(word) && findDays(word).length === 0);
    return (words.slice(at + 1).filter((word) => SUM.test(word)).length >= MIN_ROW_SUMS && words[at]) || [];
  });
  return [...groupBy(new Set(numbers), shapeOf).values()].filter(({ length }) => length >= MIN_LISTED).flat();
}

/**
 * Whether a list of claims was missed, so that what was read is the advice's own reference and totals. A letter that
 * plainly labels its one claim lists that claim's bills.
 */
export function missesList(lines: Line[], claims: Findings[]): boolean {
  const number = claims[0]?.claimNumber;
  if (claims.length > 1 || (number && !isVague(number.entry))) return false;
  const rows = numberedRows(lines);
  return rows.length > 0 && !rows.includes(number?.value ?? '');
}

const isAboutClaim = (entry: Entry) =>
  (UNLABELLED_NUMBER.test(entry.text) && unlabelledStatus([entry])?.sure) ||
  (entry.zone !== 'menu' && !isLetterReference(entry) && entry.label !== '' && numberOf(entry) !== null) ||
  (entry.zone === 'heading' && isTitle(entry) && parseStatus(entry.text) !== null);

/** Why a letter that seems to be about a claim was not read, wholly or in part. `null` if nothing was left unread. */
export function whyUnread(pages: PrintedPage[], lines: Line[], entries: Entry[], claims: Findings[]): string | null {
  const illegible = pages.findIndex(isIllegible);
  if (illegible >= 0)
    return `No words could be read on page ${illegible + 1} of this scan. If it is not blank, scan it again.`;
  const lost = lostRows(lines, claims);
  if (lost > 0) return `This lists more claims than could be read: ${lost} of its rows were not understood.`;
  if (claims.length === 0 && entries.length > 0 && missesList(lines, claims))
    return 'This seems to list several claims, but its rows could not be read.';
  if (claims.length === 0)
    return entries.some(isAboutClaim) ? 'This seems to be about a claim, but its details could not be read.' : null;
  return claims.length === 1 && !claims[0]?.status ? "The payer's decision could not be read in this letter." : null;
}
