import { counted } from '../../text/counted';
import { type FiledClaim, isCleared, isFraud, type PastClaim, TIES } from '../marks/filed-claim';
import { isSameDamage } from '../marks/incident';
import { ownPoints } from './alone';
import { usualRate } from './chance';
import { type History, othersWith } from './history';
import { areStrangers, countFamilies, differ, PERSONAL, shares } from './kinship';
import { likenessSigns } from './likeness';
import { officeOf, officeSigns } from './offices';
import { describeVerdicts, type Sign, stepOn, verdictPoints } from './sign';
import { LINK, SHARE_OF_OPEN_CLAIM } from './weights';

type Personal = (typeof PERSONAL)[number];

/** In-laws and tenants have other surnames, so this many families under the claimant's own roof count as one. */
const FAMILIES_AT_HOME = 3;
const MAX_STARTING_ALIKE = 0.04;
const MAX_FOLLOWED = 8;
/** How many claims may stand between the one in hand and another of its ring. */
export const MAX_STEPS = 2;

/** Who else had this identifier, but for strangers whose claims came before this same customer was cleared. */
async function usersOf(kind: Personal, claim: FiledClaim, history: History): Promise<PastClaim[]> {
  const users = await othersWith(kind, claim, history);
  const clearances = users.filter(
    (one) => isCleared(one) && one.claimant && claim.claimant && !areStrangers(claim, one),
  );
  return users.filter((other) => {
    const knownOn = (isFraud(other) && other.verdict?.closedOn) || other.intimatedOn;
    return !areStrangers(claim, other) || !clearances.some(({ verdict }) => verdict && verdict.closedOn > knownOn);
  });
}

/** Whatever their names, people on one policy are a family. It shows as a starting day that few other policies have. */
async function strangersAmong(users: PastClaim[], claim: FiledClaim, history: History): Promise<PastClaim[]> {
  const strangers = users.filter((other) => areStrangers(claim, other));
  const startsAlike = (other: PastClaim) => claim.policyStart !== null && other.policyStart === claim.policyStart;
  if (!strangers.some(startsAlike) || usualRate(await history.latest(), startsAlike) > MAX_STARTING_ALIKE)
    return strangers;
  return strangers.filter((other) => !startsAlike(other) || differ('address', claim, other));
}

/** A flat's or a car's last user may be anyone, so their other links say nothing of the next. */
const isHeldByOnePerson = (kind: Personal) => kind === 'phone' || kind === 'payeeAccount';

/** A ring changes its phone and keeps its account, so strangers' other identifiers are followed to further strangers. */
async function beyond(claim: FiledClaim, strangers: PastClaim[], history: History): Promise<PastClaim[]> {
  const found = new Set(strangers);
  let ends = strangers;
  for (let step = 0; step < MAX_STEPS; step++) {
    const known = found.size;
    for (const end of ends.slice(0, MAX_FOLLOWED))
      for (const kind of PERSONAL.filter((kind) => !shares(kind, claim, end))) {
        const users = await usersOf(kind, end, history);
        const further = await strangersAmong(users, end, history);
        if (await officeOf(kind, end, further, history)) continue;
        for (const other of users)
          if (isFraud(other) || (isHeldByOnePerson(kind) && further.includes(other))) found.add(other);
      }
    ends = [...found].slice(known).filter((other) => !isCleared(other));
  }
  return [...found].slice(strangers.length);
}

async function signOf(by: Personal, claim: FiledClaim, history: History): Promise<Sign[]> {
  const users = await usersOf(by, claim, history);
  if (users.length === 0) return [];
  const { name } = TIES[by];
  const strangers = await strangersAmong(users, claim, history);
  const isSuspect = (other: PastClaim) => isFraud(other) || (strangers.includes(other) && !isCleared(other));
  const suspects = users.filter(isSuspect);
  if (suspects.length === 0) {
    const says = `This ${name} is on other claims of the same customer or family, or on cleared ones.`;
    return [{ by, points: 0, says, claims: users }];
  }

  const isCloselyTied = (other: PastClaim) =>
    PERSONAL.filter((kind) => shares(kind, claim, other)).length > 1 && !differ('address', claim, other);
  const isAtHome = (other: PastClaim) => isCloselyTied(other) && shares('address', claim, other);
  const office = !suspects.every(isAtHome) && (await officeOf(by, claim, strangers, history));
  if (office) return officeSigns(by, office, claim, users, history);

  const followed = isHeldByOnePerson(by) ? await beyond(claim, suspects, history) : [];
  const further = followed.filter((other) => isFraud(other) || !shares('address', claim, other));
  const claims = [...users.filter((other) => isSuspect(other) || isCleared(other)), ...further];
  const ring = [...suspects, ...further.filter((other) => !isCleared(other))];
  const times =
    countFamilies(ring.filter((other) => !isAtHome(other))) +
    Math.ceil(countFamilies(ring.filter(isAtHome)) / FAMILIES_AT_HOME);
  const isOneHome = ring.every(isCloselyTied);
  const open = isHeldByOnePerson(by) && !isOneHome ? suspects.filter(({ verdict }) => !verdict) : [];
  const doubt = Math.max(0, ...open.map(ownPoints)) * SHARE_OF_OPEN_CLAIM;
  const points = stepOn(LINK[isOneHome ? 'address' : by], times) + verdictPoints(claims) + doubt;

  const used =
    strangers.length > 0
      ? `was used under ${counted(countFamilies(strangers), 'unrelated name')}`
      : 'is on other claims of the same customer or family';
  const leads = further.length > 0 ? `, whose other details lead to ${counted(further.length, 'more claim')}` : '';
  const says = `This ${name} ${used}${leads}.${describeVerdicts(claims)}`;
  const sign: Sign = {
    by,
    points,
    says,
    claims,
    fact: isOneHome || (by === 'address' && ring.some(isAtHome)) ? 'home' : by,
  };
  // An owner whose claim was paid may have sold the car, and its new owner has a new policy.
  const unsold = suspects.filter(({ verdict }) => by !== 'vehicle' || verdict?.decision !== 'approved');
  return [
    sign,
    ...(await likenessSigns(claim, { ...sign, claims: unsold }, by === 'vehicle' ? ['young'] : [], history)),
  ];
}

async function damageSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  const earlier = await usersOf('vehicle', claim, history);
  const claims = earlier.filter((other) => !isCleared(other) && isSameDamage(claim, other));
  if (claims.length === 0) return [];
  const says = `The same damage to this vehicle is on ${counted(claims.length, 'other claim')}.${describeVerdicts(claims)}`;
  return [
    {
      by: 'vehicle',
      points: stepOn(LINK.vehicle, claims.length) + verdictPoints(claims),
      says,
      claims,
      fact: 'vehicle',
    },
  ];
}

/** Who else had this phone, payee account, address or vehicle, and what was decided about them. */
export async function personalSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  const signs = await damageSigns(claim, history);
  for (const kind of PERSONAL) signs.push(...(await signOf(kind, claim, history)));
  return signs;
}
