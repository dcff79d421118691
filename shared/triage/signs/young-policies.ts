import { counted } from '../../text/counted';
import { type FiledClaim, isCleared, isFraud, isPaid, type PastClaim, policyAge } from '../marks/filed-claim';
import { chanceOfAtLeast } from './chance';
import { type History, othersWith, WINDOW } from './history';
import { areOneHousehold, distinct, shares } from './kinship';
import { graded, type Sign, weak } from './sign';

/** "Very young" is tried at each of these ages, since a health policy must first outlive its 30-day wait. */
const YOUNG_DAYS = [30, 60, 90];
const OLDEST_YOUNG = Math.max(...YOUNG_DAYS);
/** Until the desk has business of its own to go by, policies are taken to be spread evenly over this many days. */
const PRIOR = { claims: 100, days: 1_200 };
const MARGIN_DAYS = 15;
const MIN_OTHERS_IN_CLUSTER = 2;
/** A busy agent has young policies anyway. A cluster is more of them than chance gives this often; each fraud eases that. */
const BY_CHANCE = { cluster: 0.01, withFraud: { building: 0.05, agent: 0.01 }, hint: 0.15 };
/** Some agents simply sell many new policies. Past this many honest ones for each fraud, the cluster is only reviewed. */
const MAX_HONEST_A_FRAUD = 3;
const HINT_POINTS = 13;
const WHERE = { building: 'at this building', agent: 'through this agent' };

const isYoung = (claim: FiledClaim, days: number) => (policyAge(claim) ?? Number.POSITIVE_INFINITY) <= days;
const hasAge = (claim: FiledClaim) => claim.policyStart !== null;

async function signOf(by: keyof typeof WHERE, claim: FiledClaim, history: History): Promise<Sign | null> {
  const isPeer = (other: PastClaim) => hasAge(other) && shares(by, claim, other) && !areOneHousehold(claim, other);
  const peers = (await othersWith(by, claim, history, WINDOW.wide)).filter(isPeer);
  const ages = YOUNG_DAYS.filter((days) => peers.some((other) => isYoung(other, days)));
  if (ages.length === 0) return null;

  const elsewhere = (await history.latest()).filter((other) => hasAge(other) && !shares(by, claim, other));
  const clusterAt = (days: number) => {
    const usual = elsewhere.filter((other) => isYoung(other, days)).length + (PRIOR.claims * days) / PRIOR.days;
    const young = peers.filter((other) => isYoung(other, days) && !isCleared(other));
    const households = distinct(young, areOneHousehold).length;
    const chance = chanceOfAtLeast(households, peers.length, usual / (elsewhere.length + PRIOR.claims));
    const frauds = young.filter(isFraud);
    const allowed = BY_CHANCE.withFraud[by] * frauds.length ** 2;
    const honest = peers.filter((other) => isYoung(other, days) && (isPaid(other) || isCleared(other)));
    const isMostlyHonest = by === 'agent' && honest.length > frauds.length * MAX_HONEST_A_FRAUD;
    const confirmed = frauds.length > 0 && !isMostlyHonest && (chance < allowed || young.length === peers.length);
    return { days, young, households, chance, frauds, confirmed };
  };
  const clusters = ages.map(clusterAt).sort((a, b) => +b.confirmed - +a.confirmed || a.chance - b.chance);
  // A three-month-old policy is no part of a cluster whose policies are all weeks old.
  if (!isYoung(claim, (clusters[0]?.days ?? 0) + MARGIN_DAYS)) return null;
  const cluster = clusters.find(({ days }) => isYoung(claim, days));
  if (!cluster || (cluster.chance >= BY_CHANCE.hint && !cluster.confirmed)) return null;

  const { days, young, households, chance, frauds, confirmed } = cluster;
  const says = `${counted(young.length, 'other claim')} ${WHERE[by]} also came within ${days} days of a new policy`;
  const sign = { by, restsOn: 'young policies', cleared: peers.filter((one) => isCleared(one) && isYoung(one, days)) };
  if (confirmed)
    return { ...sign, ...graded('confirmed', young), says: `${says}; fraud was confirmed in ${frauds.length}.` };
  const isCluster = households >= MIN_OTHERS_IN_CLUSTER && chance < BY_CHANCE.cluster;
  return { ...sign, ...(isCluster ? graded('strong', young) : weak(HINT_POINTS, young)), says: `${says}.` };
}

/** A policy of unknown age is one of a cluster only if it has both the building and the agent of its confirmed frauds. */
async function undatedSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  const neighbours = (await othersWith('building', claim, history, WINDOW.glance)).filter(
    (other) => hasAge(other) && shares('building', claim, other) && shares('agent', claim, other),
  );
  const young = neighbours.filter((other) => isYoung(other, OLDEST_YOUNG) && !isCleared(other));
  const households = distinct(young, areOneHousehold).length;
  if (young.length < neighbours.length || households < MIN_OTHERS_IN_CLUSTER) return [];
  const frauds = young.filter(isFraud).length;
  const says = `The policy's start is not given, but all ${counted(young.length, 'other claim')} at this building through this agent came on a new policy${frauds > 0 ? `; fraud was confirmed in ${frauds}` : ''}.`;
  return [{ by: 'building', restsOn: 'young policies', ...graded(frauds > 0 ? 'confirmed' : 'strong', young), says }];
}

/** Whether this young policy is one of a cluster at its building or its agent. */
export async function youngPolicySigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  if (!hasAge(claim)) return undatedSigns(claim, history);
  if (!isYoung(claim, OLDEST_YOUNG)) return [];
  return [await signOf('building', claim, history), await signOf('agent', claim, history)].filter((sign) => !!sign);
}
