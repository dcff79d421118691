import type { Claim } from '../../claims/claim';
import type { Deduction } from '../../claims/deductions/bill-line';
import { findReasons, restsOnWeakWord } from '../../vocabulary/find-reasons';
import { type Example, type ExampleOf, examplesOf } from '../examples';
import type { Reading } from '../reading';

export const isRefused = ({ status }: Claim) => status === 'denied' || status === 'partly_paid';

/** The encoder knows English, and would answer at random for another script or a bare code. */
const isEnglish = (text: string): boolean => /[a-z]{3}/i.test(text) && !/[\u0900-\u0DFF]{2}/.test(text);

/** The payer's words for a refusal in which the vocabulary found no ground, or one by a weak word alone. */
export function openWording(claim: Claim): string | null {
  const { denialText, reasons, deductions } = claim;
  if (!isRefused(claim) || !denialText || !isEnglish(denialText)) return null;
  if (deductions.some(({ wording }) => wording)) return null;
  const isUnknown = reasons.every((reason) => reason === 'other');
  return isUnknown || (reasons.length === 1 && (reasons[0] === 'cashless_declined' || restsOnWeakWord(denialText)))
    ? denialText
    : null;
}

/** The payer's words for a cut in which the vocabulary found no ground. */
export const openLine = ({ reason, wording }: Deduction): string | null =>
  (reason ?? 'other') === 'other' && wording && isEnglish(wording) ? wording : null;

/** The numbered grounds of a refusal in which the vocabulary found none, beside others that it knows. */
export const openItems = (claim: Claim): string[] =>
  (isRefused(claim) ? (claim.denialText ?? '').split('\n') : []).filter(
    (line) => /^\(?\w{1,3}[.)] /.test(line) && isEnglish(line) && findReasons(line).length === 0,
  );

/** The examples that could change how a wording is read. A stock phrase gives way only to one that was misread alike. */
export function mayCorrect(wording: string, taught: ExampleOf<'ground'>[]): ExampleOf<'ground'>[] {
  const read = findReasons(wording);
  if (read.length === 0 || restsOnWeakWord(wording)) return taught;
  return taught.filter(({ words }) => read.every((reason) => findReasons(words).includes(reason)));
}

const mayBeTaught = ({ denialText, payer }: Claim, examples: Example[]) =>
  denialText && mayCorrect(denialText, examplesOf(examples, 'ground', payer)).length > 0;

export const needsEncoder = ({ claims }: Reading, examples: Example[] = []): boolean =>
  claims.some(
    ({ claim }) =>
      openWording(claim) ||
      openItems(claim).length > 0 ||
      (isRefused(claim) && (claim.deductions.some(openLine) || mayBeTaught(claim, examples))),
  );
