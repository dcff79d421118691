import { hasWon, isUnreleasedWin } from '../../claims/outcome';
import { type Lesson, proofCountOf } from '../../history/lesson';
import { formatDay } from '../../text/dates';
import type { Draft, DraftRequest, Sentence, Steer } from '../letter/draft';
import { holdsWords } from '../letter/quoting';

const MAX_CLAIMS_NAMED = 3;
const STANDARD = 'A standard argument, not one that has won:';

function whyNoWin({ precedents, claim }: DraftRequest): string {
  const wins = precedents
    .flatMap(({ outcomes }) => outcomes)
    .filter((outcome) => hasWon(outcome) && outcome.claimNumber !== claim.claimNumber);
  if (wins.length === 0) return 'this payer has no win on record for this denial.';
  if (wins.some(isUnreleasedWin)) return 'another desk has won on this ground, but has not released its argument.';
  return 'no lesson of a past win with this payer matches these papers.';
}

function recordOf(wins: Lesson[]): string {
  const full = proofCountOf(wins);
  const record = [full > 0 && `${full} in full`, wins.length > full && `${wins.length - full} in part`];
  const claims = wins.slice(0, MAX_CLAIMS_NAMED).map(({ claimNumber }) => claimNumber);
  const others = wins.length > claims.length ? ' and others' : '';
  return `With this payer, evidence like this has won ${record.filter(Boolean).join(' and ')} (${claims.join(', ')}${others}).`;
}

/** Ties each sentence to the wins whose lessons chose it. A steer that the letter had no use for is dropped. */
export function withLessons(
  sentences: Sentence[],
  steers: Steer[],
  request: DraftRequest,
): Pick<Draft, 'sentences' | 'basis' | 'steers'> {
  // A sentence that is worked from a quotation, such as the lowest of some counts, rests on the same lessons.
  const isBehind = ({ id, about }: Steer, some: Sentence[]) =>
    some.some(
      ({ lessonIds, evidence }) =>
        lessonIds?.includes(id) || evidence.some(({ quote }) => quote && holdsWords(about, quote)),
    );
  const winsBehind = (some: Sentence[]) => {
    const quoted = steers.filter((steer) => steer.use === 'quote' && isBehind(steer, some));
    return [...new Set(quoted.flatMap(({ lessons }) => lessons.filter(hasWon)))];
  };
  const isLeftOut = ({ use, about }: Steer) =>
    use === 'leave_out' && !sentences.some(({ text }) => text.includes(about));
  const wins = winsBehind(sentences);
  const notices = request.bulletins.map(
    ({ effectiveOn }) => ` The payer's bulletin of ${formatDay(effectiveOn)} applies.`,
  );
  return {
    sentences: sentences.map((sentence) => ({
      ...sentence,
      claimNumbers: winsBehind([sentence]).map(({ claimNumber }) => claimNumber),
    })),
    basis: (wins.length > 0 ? recordOf(wins) : `${STANDARD} ${whyNoWin(request)}`) + notices.join(''),
    steers: steers.filter((steer) => steer.use === 'enclose' || isLeftOut(steer) || isBehind(steer, sentences)),
  };
}
