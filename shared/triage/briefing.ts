import { formatDay } from '../text/dates';
import { formatRupees } from '../text/rupees';
import type { Assessment } from './assess';
import type { FiledClaim, Tie } from './marks/filed-claim';

const MAX_REASONS = 4;
const MAX_CLAIMS_NAMED = 4;

const ADVICE = {
  refer: 'Investigate before it is paid. A link is a lead, not proof.',
  review: 'Check it at the desk before it is paid. Nothing here is enough to accuse anyone.',
  fast_track: 'Nothing here stands in the way of paying it.',
};

const CHECKS: Partial<Record<Tie, string>> = {
  phone: 'Ask whose phone this is, using the contact details on the policy.',
  payeeAccount: "Match the account holder's name to the claimant's.",
  address: 'Ask for proof of address.',
  vehicle: "Compare the survey photographs and repair bills with the other claim's.",
  professional: 'Have a doctor or surveyor from elsewhere look at it.',
  building: 'Check how the policies were bought, and who paid the premiums.',
  agent: 'Check how the policies were bought, and who paid the premiums.',
};

/** A few lines for the file, from the assessment alone. */
export function briefingOf(claim: FiledClaim, { withMemory, withoutMemory, reasons, links }: Assessment): string {
  const amount = claim.claimedPaise === null ? '' : ` for ${formatRupees(claim.claimedPaise)}`;
  const grounds = reasons
    .filter(({ kind, points }) => kind !== 'limit' && points !== 0)
    .slice(0, MAX_REASONS)
    .map(({ says, claimNumbers }) =>
      claimNumbers.length === 0 ? says : `${says} See ${claimNumbers.slice(0, MAX_CLAIMS_NAMED).join(', ')}.`,
    );
  const checks = new Set(links.flatMap(({ by, strength }) => (strength === 'strong' && CHECKS[by]) || []));
  return [
    `Claim ${claim.claimNumber}${amount}, intimated on ${formatDay(claim.intimatedOn)}, scores ${withMemory.score} with memory and ${withoutMemory.score} alone.`,
    grounds.join(' '),
    [ADVICE[withMemory.band], ...checks].join(' '),
  ]
    .filter(Boolean)
    .join('\n\n');
}
