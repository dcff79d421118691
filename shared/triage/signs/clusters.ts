import { counted } from '../../text/counted';
import { type FiledClaim, isCleared, isFraud, type PastClaim, policyAge } from '../marks/filed-claim';
import { ownPoints } from './alone';
import { BANDS } from './bands';
import { rarityPoints, usualRate } from './chance';
import { type History, othersWith, WINDOW } from './history';
import { areOneHousehold, distinct, shares } from './kinship';
import { likenessSigns, type Trait, YOUNG_DAYS } from './likeness';
import { personalSigns } from './personal';
import { describeVerdicts, type Sign, verdictPoints } from './sign';
import { BLANK_IN_TEAM, CLUSTER } from './weights';

/** Fewer claims than this do not show what ordinary work is. */
const MIN_USUAL_CLAIMS = 30;
const MAX_EXAMINED = 4;
/** A ring claims at one age of its policies, such as just after a health policy's 30-day wait. */
const SAME_AGE_DAYS = 25;

/** More of the claim's `peers` are like it than the desk's `usual` business explains. */
interface Cluster extends Pick<Sign, 'by' | 'fact'> {
  peers: PastClaim[];
  usual: PastClaim[];
  isAlike(other: PastClaim): boolean;
  weights: { allowance: number; most: number };
  discount?: number;
  /** What its claims have in common anyway, and so is no second sign. */
  explains: Trait[];
  /** Every fraud had some doctor and some agent, so one that its personal `signs` explain is ignored. */
  isExplained(fraud: PastClaim, signs: Sign[], alike: PastClaim[]): boolean;
  says(claims: string): string;
}

/** A team's fraud may have given itself away, or belong to a ring outside the team. */
const isApartFromTeam: Cluster['isExplained'] = (fraud, signs, team) =>
  ownPoints(fraud) >= BANDS.review.from ||
  signs.some(({ points, claims }) => points >= BANDS.review.from && !claims.some((one) => team.includes(one)));

async function signsOf(cluster: Cluster, claim: FiledClaim, history: History): Promise<Sign[]> {
  const { by, fact, peers, usual, isAlike, weights, discount = 0 } = cluster;
  const alike = peers.filter(isAlike);
  const explained: PastClaim[] = [];
  for (const fraud of alike.filter(isFraud).slice(0, MAX_EXAMINED))
    if (cluster.isExplained(fraud, await personalSigns(fraud, history), alike)) explained.push(fraud);
  const claims = alike.filter((other) => !explained.includes(other));
  if (claims.length === 0) return [];

  const households = distinct(claims, areOneHousehold).filter((other) => !isCleared(other)).length;
  const rarity = rarityPoints(households, households + peers.length - alike.length, usualRate(usual, isAlike));
  const points = Math.min(rarity - weights.allowance, weights.most) + verdictPoints(claims) - discount;
  const aside = explained.length > 0 ? ' Fraud that other signs explain is not counted.' : '';
  const says = cluster.says(counted(alike.length, 'other claim')) + describeVerdicts(alike) + aside;
  const sign = { by, fact, points, says, claims };
  return points > 0 ? [sign, ...(await likenessSigns(claim, sign, cluster.explains, history))] : [];
}

/** Whether this professional, at this provider, handles this kind of incident more than their other work explains. */
export async function teamSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  // Where the claim leaves one of the two blank, all the work of the other stands in.
  const part = (['pair', 'professional', 'provider'] as const).find((part) => claim.marks[part]);
  if (!part || !claim.marks.kind) return [];
  const peers = (await othersWith(part, claim, history)).filter((other) => !areOneHousehold(claim, other));
  const isAlike = (other: FiledClaim) => shares('kind', claim, other);
  if (!peers.some(isAlike)) return [];

  const usual = (await history.latest()).filter((other) => other.line === claim.line && !peers.includes(other));
  const isNewDesk = usual.length < MIN_USUAL_CLAIMS;
  const same = { pair: 'doctor or surveyor, provider', professional: 'doctor or surveyor', provider: 'provider' }[part];
  const team: Cluster = {
    by: part === 'provider' ? part : 'professional',
    peers,
    usual: isNewDesk ? [] : usual,
    isAlike,
    weights: isNewDesk ? CLUSTER.teamAtNewDesk : CLUSTER.team,
    discount: part === 'pair' ? 0 : BLANK_IN_TEAM,
    isExplained: isApartFromTeam,
    explains: ['provider', 'professional', 'kind'],
    says: (claims) => `The same ${same} and kind of incident are on ${claims}.`,
  };
  return signsOf(team, claim, history);
}

/** Whether this young policy is one of a cluster at its building or its agent. */
export async function youngPolicySigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  const age = policyAge(claim);
  if (age !== null && age > YOUNG_DAYS) return [];
  const isAlike = (other: FiledClaim) => {
    const days = policyAge(other);
    return days !== null && days <= YOUNG_DAYS && Math.abs(days - (age ?? days)) <= SAME_AGE_DAYS;
  };
  const signs: Sign[] = [];
  // A policy of unknown age joins a cluster only by both its building and its agent.
  for (const by of age === null ? (['building'] as const) : (['building', 'agent'] as const)) {
    const isComparable = (other: FiledClaim) => other.policyStart && (by === 'building' || other.line === claim.line);
    const peers = (await othersWith(by, claim, history, WINDOW.wide)).filter(
      (other) =>
        isComparable(other) && !areOneHousehold(claim, other) && (age !== null || shares('agent', claim, other)),
    );
    if (!peers.some(isAlike)) continue;
    const cluster: Cluster = {
      by,
      fact: 'young policies',
      peers,
      usual: (await history.latest()).filter((other) => isComparable(other) && !shares(by, claim, other)),
      isAlike,
      weights: CLUSTER.youngPolicies,
      // A fraud that shares a phone or an account with its ring says little of customers who do not.
      isExplained: (_, signs) => signs.some(({ points }) => points >= BANDS.refer.from),
      explains: by === 'agent' ? ['young', 'agent'] : ['young'],
      says: (claims) =>
        `${claims} ${by === 'agent' ? 'through this agent' : 'at this building'} came early in a new policy.`,
    };
    signs.push(...(await signsOf(cluster, claim, history)));
  }
  return signs;
}
