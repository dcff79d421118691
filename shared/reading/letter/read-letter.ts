import { approvalList } from '../../documents/approval-list';
import type { PrintedPage } from '../../documents/files/printed-page';
import type { Entry } from '../entries/entry';
import { unsure } from '../fields/finding';
import { type Findings, interpret } from '../interpret/interpret';
import { toReadClaim } from '../interpret/to-read-claim';
import { MAX_TEXT_LENGTH, tooLarge } from '../limits';
import { linesOf } from '../print/lines';
import type { Reading } from '../reading';
import { accountRuns } from './account-rows';
import { blocksOf } from './blocks';
import { lettersIn, withCopiesMerged } from './copies';
import { letterEntries } from './letter-entries';
import { isOtherPaper } from './other-papers';
import { partsOf } from './parts';
import { withoutRunningHeads } from './running-heads';
import { missesList, whyUnread } from './unread';
import { unstack } from './unstack';

/** OCR can misread a digit, and these go into an appeal as they stand. */
const FIGURES = [
  'claimNumber',
  'otherNumbers',
  'policyNumber',
  'utr',
  'claimedPaise',
  'approvedPaise',
  'taxWithheldPaise',
  'receivedPaise',
  'admittedOn',
  'dischargedOn',
] as const;

const withFiguresUnsure = (claim: Findings): Findings => ({
  ...claim,
  ...Object.fromEntries(FIGURES.map((field) => [field, unsure<unknown>(claim[field])])),
});

/** A longer text that gives neither a claim's number nor a day of admission is a wording, whatever words it uses. */
const MAX_UNNUMBERED_ENTRIES = 150;

const isOfOneStay = ({ claimNumber, admittedOn, patientName }: Findings, entries: Entry[]) =>
  (claimNumber ?? admittedOn) !== null ||
  (entries.length <= MAX_UNNUMBERED_ENTRIES && !/(?:^| )[a-z]{2}/.test(patientName?.value ?? ''));

/** The claims in a payer's letter, e-mail or pasted text. */
export function readLetter(pages: PrintedPage[]): Reading {
  if (pages.reduce((length, { text }) => length + text.length, 0) > MAX_TEXT_LENGTH)
    throw tooLarge(MAX_TEXT_LENGTH, 'characters');
  const { flow, edges } = withoutRunningHeads(linesOf(pages));
  const letters = lettersIn(blocksOf(unstack(flow)))
    .filter((blocks) => !isOtherPaper(blocks))
    .map((blocks) => letterEntries(partsOf(blocks), edges));
  const account = letters.length === 1 ? () => accountRuns(flow) : undefined;
  const found = withCopiesMerged(
    letters.flatMap((entries) => interpret(entries, [], account).filter((claim) => isOfOneStay(claim, entries))),
  );
  const claims = missesList(flow, found) ? [] : found;
  const isScanned = pages.some(({ scanned }) => scanned);
  const read = claims.map((claim) => toReadClaim(isScanned ? withFiguresUnsure(claim) : claim));
  const asksFor = approvalList(pages.map(({ text }) => text));
  if (asksFor && read[0] && !read[1]) read[0].claim.asksFor = asksFor;
  return {
    claims: read,
    unread: whyUnread(pages, flow, letters.flat(), claims),
  };
}
