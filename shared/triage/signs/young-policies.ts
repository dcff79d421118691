import { counted } from '../../text/counted';
import { type FiledClaim, isCleared, isFraud, type PastClaim, policyAge } from '../marks/filed-claim';
import { BANDS } from './bands';
import { rarityPoints, usualRate } from './chance';
import { type History, othersWith, WINDOW } from './history';
import { areOneHousehold, distinct, shares } from './kinship';
import { likenessSigns, YOUNG_DAYS } from './likeness';
import { personalSigns } from './personal';
import { describeVerdicts, type Sign, verdictPoints } from './sign';

/** A ring claims at one age of its policies, such as just after a health policy's 30-day wait. */
const SAME_AGE_DAYS = 25;
/** Among a desk's many buildings and agents, some have a cluster by chance. */
const MANY_TRIED_POINTS = 25;
/** An honest agent's sales drive looks the same, however large. */
const MAX_RARITY_POINTS = 31;
const WHERE = { building: 'at this building', agent: 'through this agent' };

/** A fraud that shares a phone or an account with its ring says little of customers who do not. */
async function unexplained(claims: PastClaim[], history: History): Promise<PastClaim[]> {
  const kept = [];
  for (const other of claims) {
    const signs = isFraud(other) ? await personalSigns(other, history) : [];
    if (!signs.some(({ points }) => points >= BANDS.refer.from)) kept.push(other);
  }
  return kept;
}

async function signOf(by: keyof typeof WHERE, claim: FiledClaim, history: History): Promise<Sign[]> {
  const age = policyAge(claim);
  const isAsYoung = (other: FiledClaim) => {
    const days = policyAge(other);
    return days !== null && days <= YOUNG_DAYS && Math.abs(days - (age ?? days)) <= SAME_AGE_DAYS;
  };
  const isComparable = (other: FiledClaim) => other.policyStart && (by === 'building' || other.line === claim.line);
  // A policy of unknown age joins a cluster only by both its building and its agent.
  const peers = (await othersWith(by, claim, history, WINDOW.wide)).filter(
    (other) => isComparable(other) && !areOneHousehold(claim, other) && (age !== null || shares('agent', claim, other)),
  );
  const claims = peers.filter(isAsYoung);
  if (claims.length === 0) return [];

  const elsewhere = (await history.latest()).filter((other) => isComparable(other) && !shares(by, claim, other));
  const households = distinct(claims, areOneHousehold).filter((other) => !isCleared(other)).length;
  const rarity = rarityPoints(households, peers.length, usualRate(elsewhere, isAsYoung));
  const points =
    Math.min(rarity - MANY_TRIED_POINTS, MAX_RARITY_POINTS) + verdictPoints(await unexplained(claims, history));
  const says = `${counted(claims.length, 'other claim')} ${WHERE[by]} came early in a new policy.`;
  const sign = { by, points, says: says + describeVerdicts(claims), claims, fact: 'young policies' };
  return points > 0
    ? [sign, ...(await likenessSigns(claim, sign, by === 'agent' ? ['young', 'agent'] : ['young'], history))]
    : [];
}

/** Whether this young policy is one of a cluster at its building or its agent. */
export async function youngPolicySigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  const age = policyAge(claim);
  if (age === null) return signOf('building', claim, history);
  if (age > YOUNG_DAYS) return [];
  return [...(await signOf('building', claim, history)), ...(await signOf('agent', claim, history))];
}
