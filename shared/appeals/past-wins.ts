import { hasWon, isUnreleasedWin, type Outcome } from '../claims/outcome';
import { formatDay } from '../text/dates';
import { sharedCount } from '../text/likeness';
import { gistOf } from './critic/matching-wins';
import { groundOf } from './grounds/grounds';
import type { Draft, DraftRequest, Sentence } from './letter/draft';

const MAX_CLAIMS_NAMED = 3;
const STANDARD = 'A standard argument, not one that has won:';

/** The wins that may guide this letter: this illness's if it has any, and those since the latest bulletin if there are any. */
function guidingWins({ precedents, claim, bulletins, reason }: DraftRequest): Outcome[] {
  const since =
    bulletins
      .map(({ effectiveOn }) => effectiveOn)
      .sort()
      .at(-1) ?? '';
  const wins = precedents
    .filter((precedent) => precedent.reason === reason)
    .flatMap(({ outcomes }) => outcomes)
    .filter((outcome) => hasWon(outcome) && outcome.claimNumber !== claim.claimNumber);
  const sameIllness = wins.filter(({ diagnosisGroup }) => diagnosisGroup === claim.diagnosisGroup);
  const relevant = sameIllness.length > 0 || groundOf(reason).isTiedToIllness ? sameIllness : wins;
  const current = relevant.filter(({ decidedOn }) => decidedOn >= since);
  return current.length > 0 ? current : relevant;
}

const wonInFull = (wins: Outcome[]): number => wins.filter(({ result }) => result === 'overturned').length;

function basisOf(backing: Outcome[], wins: Outcome[]): string {
  if (wins.length === 0) return `${STANDARD} this payer has no win on record for this denial.`;
  if (backing.length === 0 && wins.some(isUnreleasedWin))
    return `${STANDARD} another desk has won on this ground, but has not released its argument.`;
  if (backing.length === 0)
    return `${STANDARD} past wins with this payer rested on facts that these papers do not show.`;
  const full = wonInFull(backing);
  const record = [full > 0 && `${full} in full`, backing.length > full && `${backing.length - full} in part`];
  const claims = backing.slice(0, MAX_CLAIMS_NAMED).map(({ claimNumber }) => claimNumber);
  const others = backing.length > claims.length ? ' and others' : '';
  return `With this payer this argument has won ${record.filter(Boolean).join(' and ')} (${claims.join(', ')}${others}).`;
}

/** Ties each fact to the wins that made the same argument. A win is read for nothing else, so no value of it is printed. */
export function withWins(sentences: Sentence[], request: DraftRequest): Pick<Draft, 'sentences' | 'basis'> {
  const wins = guidingWins(request);
  const backed = sentences.map((sentence) => {
    const makes = (win: Outcome) =>
      sharedCount(gistOf(win).claims, gistOf({ ...win, argument: sentence.text }).claims) > 0;
    return { sentence, backing: sentence.evidence.length > 0 ? wins.filter(makes) : [] };
  });
  const notices = request.bulletins.map(
    ({ effectiveOn }) => ` The payer's bulletin of ${formatDay(effectiveOn)} applies.`,
  );
  return {
    sentences: backed.map(({ sentence, backing }) => ({
      ...sentence,
      claimNumbers: backing.map(({ claimNumber }) => claimNumber),
      proofCount: wonInFull(backing),
    })),
    basis: basisOf([...new Set(backed.flatMap(({ backing }) => backing))], wins) + notices.join(''),
  };
}
