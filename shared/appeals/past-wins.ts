import { hasWon, isUnreleasedWin, type Outcome } from '../claims/outcome';
import { formatDay } from '../text/dates';
import type { Reason } from '../vocabulary/reasons';
import type { Argument } from './arguing/ground';
import { gistOf } from './critic/matching-wins';
import { groundOf } from './grounds/grounds';
import type { DraftRequest } from './letter/draft';
import { listOf } from './letter/points';

const MAX_CLAIMS_NAMED = 3;

/** The wins that may guide this letter: this illness's if it has any, and those since the latest bulletin if there are any. */
export function guidingWins({ precedents, claim, bulletins }: DraftRequest, reason: Reason): Outcome[] {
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

/** A win is read only for which argument it made, so none of its values can reach a letter. */
export const winsBehind = ({ name, echo }: Argument, wins: Outcome[]): Outcome[] =>
  wins.filter((win) => win.argument && (echo ? echo.test(win.argument) : gistOf(win).claims.has(name)));

export const wonInFull = (wins: Outcome[]): number => wins.filter(({ result }) => result === 'overturned').length;

/** Tells the clerk which wins chose the argument, or that none did. */
export function basisOf(
  chosen: { argument: Argument; wins: Outcome[] }[],
  wins: Outcome[],
  { bulletins }: DraftRequest,
): string {
  const backed = chosen.find((choice) => choice.wins.length > 0);
  const notices = bulletins
    .map(({ effectiveOn }) => ` The payer's bulletin of ${formatDay(effectiveOn)} applies.`)
    .join('');
  if (wins.length === 0)
    return `No precedent: this payer has no win on record for this denial, so the letter rests on this patient's documents alone.${notices}`;
  if (!backed && wins.some(isUnreleasedWin))
    return `No precedent to follow: another desk has won on this ground, but has not released its argument.${notices}`;
  if (!backed)
    return `No precedent for this argument: past wins with this payer rested on facts that this patient's documents do not show.${notices}`;
  const full = wonInFull(backed.wins);
  const record = listOf(
    [full > 0 && `${full} in full`, backed.wins.length > full && `${backed.wins.length - full} in part`].flatMap(
      (part) => part || [],
    ),
  );
  const claims = backed.wins.slice(0, MAX_CLAIMS_NAMED).map(({ claimNumber }) => claimNumber);
  return `The letter argues ${backed.argument.name}. With this payer that has won ${record} (${claims.join(', ')}${backed.wins.length > claims.length ? ' and others' : ''}).${notices}`;
}
