import { idsOf } from '../../vocabulary/catalogue';
import { type FiledClaim, type PastClaim, policyAge, TIES } from '../marks/filed-claim';
import { wordsOf } from '../marks/words';
import { rarityPoints } from './chance';
import type { History } from './history';
import { areOneHousehold, areStrangers, distinct, shares } from './kinship';
import type { Sign } from './sign';
import { SECOND_SIGN } from './weights';

export const YOUNG_DAYS = 90;
/** A few hundred claims cannot show that anything is rarer than this. */
const MIN_RATE = 0.02;
const STORY = { words: 5, share: 0.75 };

const TRAITS = {
  provider: `the ${TIES.provider.name}`,
  professional: `the ${TIES.professional.name}`,
  agent: 'the agent',
  kind: 'the kind of incident',
  story: 'the words of the story',
  young: 'having a new policy',
};
export type Trait = keyof typeof TRAITS;

const isYoung = (claim: FiledClaim) => (policyAge(claim) ?? Number.POSITIVE_INFINITY) <= YOUNG_DAYS;

/** One story in the same words, but for a place or a closing remark. */
function isRetold({ narrative }: FiledClaim, other: FiledClaim): boolean {
  const [told, retold] = [new Set(wordsOf(narrative ?? '')), new Set(wordsOf(other.narrative ?? ''))];
  const shared = [...told].filter((word) => retold.has(word)).length;
  return shared >= Math.max(STORY.words, Math.min(told.size, retold.size) * STORY.share);
}

function areAlike(trait: Trait, claim: FiledClaim, other: FiledClaim): boolean {
  if (trait === 'young') return isYoung(claim) && isYoung(other);
  return trait === 'story' ? isRetold(claim, other) : shares(trait, claim, other);
}

/**
 * A second sign: strangers who are linked innocently have no reason to be alike in anything else, but for the traits
 * that the link itself `explains`. Those under one roof have every reason. It adds at most as much as the link.
 */
export async function likenessSigns(
  claim: FiledClaim,
  { by, claims: linked, points: most }: Sign,
  explains: Trait[],
  history: History,
): Promise<Sign[]> {
  if (most <= 0) return [];
  const apart = linked.filter((other) => areStrangers(claim, other) && !shares('address', claim, other));
  const claims = distinct(apart, areOneHousehold);
  const alike = [];
  for (const trait of idsOf(TRAITS).filter((trait) => !explains.includes(trait))) {
    const holds = (other: PastClaim) => areAlike(trait, claim, other);
    if (!claims.some(holds)) continue;
    // With no other business to go by, nothing is taken to be rare. Like incidents are told alike anyway.
    const usual = (await history.latest()).filter(
      (other) => !linked.includes(other) && (trait !== 'story' || shares('kind', claim, other)),
    );
    const rate = Math.max(MIN_RATE, (usual.filter(holds).length + 1) / (usual.length + 1));
    const rarity =
      rate < 1 ? rarityPoints(claims.filter(holds).length, claims.length, rate) - SECOND_SIGN.allowance : 0;
    if (rarity > 0) alike.push({ trait, rarity });
  }
  const points = Math.min(most, SECOND_SIGN.share * alike.reduce((sum, { rarity }) => sum + rarity, 0));
  const says = `The claims linked by this ${TIES[by].name} are also alike in ${alike.map(({ trait }) => TRAITS[trait]).join(' and ')}.`;
  return points >= 1 ? [{ by, points, says, claims, fact: 'likeness' }] : [];
}
