import { claimKey } from '../../claims/claim-key';
import type { PrintedPage } from '../../files/printed-page';
import type { Entry } from '../entries/entry';
import { parseStatus } from '../entries/values';
import { isTitle, unlabelledStatus } from '../fields/status';
import type { Findings } from '../interpret';
import { numberOf } from '../split-claims';
import type { Line } from './line';

const MIN_LEGIBLE_WORDS = 8;
/** A list of this many claims shows what their numbers look like. */
const MIN_LISTED = 3;

const UNLABELLED_NUMBER = /\b[A-Z]{2,5}\d{6,16}\b/;

const isIllegible = ({ scanned, text }: PrintedPage) =>
  scanned && (text.match(/\b[a-z]{4,}\b/gi)?.length ?? 0) < MIN_LEGIBLE_WORDS;
const shapeOf = (number: string) => number.replace(/\d/g, '9');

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

const isAboutClaim = (entry: Entry) =>
  (UNLABELLED_NUMBER.test(entry.text) && unlabelledStatus([entry])?.sure) ||
  (entry.zone !== 'menu' && !/^(?:our)?ref/.test(entry.label) && entry.label !== '' && numberOf(entry) !== null) ||
  (entry.zone === 'heading' && isTitle(entry) && parseStatus(entry.text) !== null);

/** Why a letter that seems to be about a claim was not read, wholly or in part. `null` if nothing was left unread. */
export function whyUnread(pages: PrintedPage[], lines: Line[], entries: Entry[], claims: Findings[]): string | null {
  const illegible = pages.findIndex(isIllegible);
  if (illegible >= 0)
    return `No words could be read on page ${illegible + 1} of this scan. If it is not blank, scan it again.`;
  const lost = lostRows(lines, claims);
  if (lost > 0) return `This lists more claims than could be read: ${lost} of its rows were not understood.`;
  if (claims.length === 0)
    return entries.some(isAboutClaim) ? 'This seems to be about a claim, but its details could not be read.' : null;
  return claims.length === 1 && !claims[0]?.status ? "The payer's decision could not be read in this letter." : null;
}
