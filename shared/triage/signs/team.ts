import { counted } from '../../text/counted';
import { type FiledClaim, isCleared, isFraud, type PastClaim } from '../marks/filed-claim';
import { ownPoints } from './alone';
import { BANDS } from './bands';
import { rarityPoints, usualRate } from './chance';
import { type History, othersWith } from './history';
import { areOneHousehold, distinct, shares } from './kinship';
import { likenessSigns } from './likeness';
import { personalSigns } from './personal';
import { describeVerdicts, type Sign, verdictPoints } from './sign';
import { youngPolicySigns } from './young-policies';

/** Among a desk's many teams, some repeat a kind of incident by chance. A new desk has few. */
const MANY_TRIED_POINTS = { usual: 18, newDesk: 6 };
/** An honest specialist also does one thing all day, so repeating alone is only reviewed, until claims are paid. */
const MAX_RARITY_POINTS = 36;
/** A claim that leaves its doctor or provider blank may be another team's. */
const BLANK_POINTS = 35;
/** Fewer claims than this do not show what ordinary work is. */
const MIN_USUAL_CLAIMS = 30;
const MAX_EXAMINED = 4;

/** Every fraud had some doctor. One that gave itself away, or belongs to a ring outside the team, says nothing of it. */
async function isExplained(fraud: PastClaim, team: PastClaim[], history: History): Promise<boolean> {
  if (ownPoints(fraud) >= BANDS.review.from) return true;
  const signs = [...(await personalSigns(fraud, history)), ...(await youngPolicySigns(fraud, history))];
  return signs.some(({ points, claims }) => points >= BANDS.review.from && !claims.some((one) => team.includes(one)));
}

/** Whether this professional, at this provider, handles this kind of incident more than their other work explains. */
export async function teamSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  if (!claim.marks.kind) return [];
  // Where the claim leaves one of the two blank, all the work of the other stands in.
  const by = (['pair', 'professional', 'provider'] as const).find((part) => claim.marks[part]);
  const work = by ? (await othersWith(by, claim, history)).filter((other) => !areOneHousehold(claim, other)) : [];
  const isSameKind = (other: FiledClaim) => shares('kind', claim, other);
  const claims = work.filter(isSameKind);
  if (claims.length === 0) return [];

  const explained: PastClaim[] = [];
  for (const fraud of claims.filter(isFraud).slice(0, MAX_EXAMINED))
    if (await isExplained(fraud, claims, history)) explained.push(fraud);
  const telling = claims.filter((other) => !explained.includes(other));
  const verdicts = verdictPoints(telling) - (by === 'pair' ? 0 : BLANK_POINTS);
  if (verdicts + MAX_RARITY_POINTS <= 0) return [];

  const usual = (await history.latest()).filter((other) => other.line === claim.line && !work.includes(other));
  const isNewDesk = usual.length < MIN_USUAL_CLAIMS;
  const households = distinct(telling, areOneHousehold).filter((other) => !isCleared(other)).length;
  const rarity = rarityPoints(
    households,
    households + work.length - claims.length,
    usualRate(isNewDesk ? [] : usual, isSameKind),
  );
  const points = Math.min(rarity - MANY_TRIED_POINTS[isNewDesk ? 'newDesk' : 'usual'], MAX_RARITY_POINTS) + verdicts;
  const same = by === 'pair' ? 'doctor or surveyor, provider' : by === 'provider' ? by : 'doctor or surveyor';
  const aside = explained.length > 0 ? ' Fraud that other signs explain is not counted.' : '';
  const says = `The same ${same} and kind of incident are on ${counted(claims.length, 'other claim')}.${describeVerdicts(claims)}${aside}`;
  const sign: Sign = { by: by === 'provider' ? by : 'professional', points, says, claims: telling };
  return points > 0 ? [sign, ...(await likenessSigns(claim, sign, ['provider', 'professional', 'kind'], history))] : [];
}
