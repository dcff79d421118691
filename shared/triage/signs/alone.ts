import { counted } from '../../text/counted';
import { daysBetween } from '../../text/dates';
import { type FiledClaim, policyAge } from '../marks/filed-claim';

type Scale = [value: number, points: number][];

/** Honest people also claim early, claim much and report late. No one of these reaches review, and all three stay in it. */
const POLICY_AGE_DAYS: Scale = [
  [15, 21],
  [30, 20],
  [90, 7],
  [180, 2],
  [365, 0],
];
const SHARE_OF_COVER: Scale = [
  [0.15, 0],
  [0.4, 4],
  [0.8, 18],
];
const DELAY_DAYS: Scale = [
  [2, 0],
  [15, 10],
  [30, 11],
];
const BEFORE_THE_POLICY = 31;

/** Straight lines between the scale's steps, and flat beyond its ends. */
function pointsOn(scale: Scale, value: number): number {
  const [low, high] = [scale.findLast(([at]) => at <= value), scale.find(([at]) => at > value)];
  if (!low || !high) return (low ?? high)?.[1] ?? 0;
  return Math.round(low[1] + ((value - low[0]) / (high[0] - low[0])) * (high[1] - low[1]));
}

/** What the claim says against itself. */
export function ownSigns(claim: FiledClaim): { points: number; says: string }[] {
  const { claimedPaise, sumInsuredPaise, incidentOn, intimatedOn } = claim;
  const signs = [];
  const age = policyAge(claim);
  if (age !== null && age < 0)
    signs.push({ points: BEFORE_THE_POLICY, says: `The incident is ${counted(-age, 'day')} before the policy began.` });
  else if (age !== null)
    signs.push({ points: pointsOn(POLICY_AGE_DAYS, age), says: `The policy was ${counted(age, 'day')} old.` });
  if (claimedPaise && sumInsuredPaise) {
    const share = claimedPaise / sumInsuredPaise;
    signs.push({
      points: pointsOn(SHARE_OF_COVER, share),
      says: `It claims ${Math.round(share * 100)}% of the cover.`,
    });
  }
  if (incidentOn) {
    const delay = daysBetween(incidentOn, intimatedOn);
    signs.push({ points: pointsOn(DELAY_DAYS, delay), says: `It was reported after ${counted(delay, 'day')}.` });
  }
  return signs.filter(({ points }) => points > 0);
}

export const ownPoints = (claim: FiledClaim): number => ownSigns(claim).reduce((sum, { points }) => sum + points, 0);
