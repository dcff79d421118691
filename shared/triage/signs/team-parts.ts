import { type FiledClaim, isFraud, type PastClaim } from '../marks/filed-claim';
import { shareOf } from './chance';
import { type History, othersWith, WINDOW } from './history';
import { distinct, shares } from './kinship';

const PARTS = ['professional', 'provider', 'kind'] as const;
/** A blank is filled only from claims that nearly all agree on it, so never at a provider with many doctors. */
const MIN_AGREEING = 0.7;

/** The claims of the one team that a claim with one part left blank most likely belongs to; none if that is unclear. */
export async function likelyTeamOf(claim: FiledClaim, history: History): Promise<PastClaim[]> {
  const stated = PARTS.filter((part) => claim.marks[part]);
  if (stated.length !== PARTS.length - 1) return [];
  const others = await othersWith(
    claim.marks.professional ? 'professional' : 'provider',
    claim,
    history,
    WINDOW.glance,
  );
  const alike = others.filter((other) => other.marks.team && stated.every((part) => shares(part, claim, other)));
  const model = alike.find(isFraud) ?? alike[0];
  const isMember = (other: PastClaim) => model !== undefined && shares('team', model, other);
  return shareOf(alike, isMember) >= MIN_AGREEING ? alike.filter(isMember) : [];
}

/** Confirmed frauds that left one part blank, and are most likely this claim's team's. */
export async function likelyFraudsOf(claim: FiledClaim, history: History): Promise<PastClaim[]> {
  const near = [
    ...(await othersWith('professional', claim, history, WINDOW.glance)),
    ...(await othersWith('provider', claim, history, WINDOW.glance)),
  ];
  const found = [];
  for (const fraud of distinct(near.filter(isFraud), (one, other) => one.claimNumber === other.claimNumber)) {
    const [member] = await likelyTeamOf(fraud, history);
    if (member && shares('team', claim, member)) found.push(fraud);
  }
  return found;
}
