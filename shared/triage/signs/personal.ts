import { counted } from '../../text/counted';
import { type FiledClaim, isCleared, isFraud, isPaid, type PastClaim, TIES } from '../marks/filed-claim';
import { isSameDamage } from '../marks/incident';
import { shareOf } from './chance';
import { type History, othersWith, WINDOW } from './history';
import { areStrangers, countFamilies, PERSONAL, shares } from './kinship';
import { graded, type Sign, weak } from './sign';

type Personal = (typeof PERSONAL)[number];

/** An identifier that this many families use, with next to no fraud, is an office's: a help desk, a hostel. */
const CROWD_FAMILIES = 20;
const MAX_FRAUD_IN_A_CROWD = 0.1;
/** Cashless claims are paid to the provider. Its account shows as one that most of its paid claims use, and no others. */
const PROVIDERS_ACCOUNT = { paid: 4, share: 0.4 };
/** A home may hold this many families besides the claimant's: in-laws, a tenant. */
const MAX_FAMILIES_AT_HOME = 2;
const MAX_FOLLOWED = 8;
/** How many claims may stand between the one in hand and a confirmed fraud. */
export const MAX_STEPS = 2;

async function isAnOffices(kind: Personal, claim: FiledClaim, others: PastClaim[], history: History) {
  if (shareOf(others, isFraud) > MAX_FRAUD_IN_A_CROWD) return false;
  if (others.length >= CROWD_FAMILIES && countFamilies(others) >= CROWD_FAMILIES) return true;
  if (kind !== 'payeeAccount' || others.filter(isPaid).length < PROVIDERS_ACCOUNT.paid) return false;
  if (others.some((other) => other.marks.provider && !shares('provider', claim, other))) return false;
  const atProvider = await othersWith('provider', claim, history, WINDOW.glance);
  return shareOf(atProvider, (other) => shares(kind, claim, other)) >= PROVIDERS_ACCOUNT.share;
}

/** Who else had this identifier, and which of them have not been answered by clearing this same customer since. */
async function usersOf(kind: Personal, claim: FiledClaim, history: History) {
  const others = (await othersWith(kind, claim, history)).filter((other) => shares(kind, claim, other));
  const cleared = others.filter(isCleared);
  const ownClearances = cleared.filter((other) => other.claimant && claim.claimant && !areStrangers(claim, other));
  const isAnswered = (other: PastClaim) => {
    const knownOn = (isFraud(other) && other.verdict?.closedOn) || other.intimatedOn;
    return areStrangers(claim, other) && ownClearances.some(({ verdict }) => verdict && verdict.closedOn > knownOn);
  };
  const office = others.length > 0 && (await isAnOffices(kind, claim, others, history));
  const standing = office ? [] : others.filter((other) => !isCleared(other) && !isAnswered(other));
  return { others, cleared: office ? [] : cleared, standing, office };
}

/** A ring changes its phone and keeps its account, so strangers' other identifiers are followed. Gives the way to a fraud. */
async function wayToFraud(strangers: PastClaim[], through: Personal, history: History): Promise<PastClaim[] | null> {
  let ends = strangers.map((claim) => ({ claim, through, way: [claim] }));
  for (let step = 0; step < MAX_STEPS; step++) {
    const further = [];
    for (const { claim, through, way } of ends.slice(0, MAX_FOLLOWED))
      for (const kind of PERSONAL.filter((kind) => kind !== through)) {
        const { standing } = await usersOf(kind, claim, history);
        const fraud = standing.find(isFraud);
        if (fraud) return [...way, fraud];
        const next = standing.filter((other) => areStrangers(claim, other));
        further.push(...next.map((other) => ({ claim: other, through: kind, way: [...way, other] })));
      }
    ends = further;
  }
  return null;
}

/** In-laws share a phone and an account. That is one fact, unless they are known to live apart. */
function homeOf(claim: FiledClaim, strangers: PastClaim[], families: number): string | undefined {
  const placed = claim.marks.address ? strangers.filter(({ marks }) => marks.address) : [];
  if (families > MAX_FAMILIES_AT_HOME || !placed.every((other) => shares('address', claim, other))) return undefined;
  return placed.length > 0 ? 'address' : strangers[0]?.claimant?.words.at(-1);
}

async function signOf(by: Personal, claim: FiledClaim, history: History): Promise<Sign | null> {
  const { others, cleared, standing, office } = await usersOf(by, claim, history);
  if (others.length === 0) return null;
  const { name } = TIES[by];
  const sign = (says: string, weight: Pick<Sign, 'grade' | 'points' | 'claims'>): Sign => ({
    by,
    says,
    cleared,
    ...weight,
  });
  if (office) return sign(`Many customers give this ${name}, so it is taken for an office's.`, weak(0, others));

  const frauds = standing.filter(isFraud);
  if (frauds.length > 0)
    return sign(`This ${name} was on ${counted(frauds.length)} confirmed as fraud.`, graded('confirmed', frauds));

  const strangers = standing.filter((other) => areStrangers(claim, other));
  const way = await wayToFraud(strangers, by, history);
  if (way)
    return sign(
      `This ${name} was used under an unrelated name, on a claim whose other details lead to confirmed fraud.`,
      graded('confirmed', way),
    );

  const repeats = by === 'vehicle' ? standing.filter((other) => isSameDamage(claim, other)) : [];
  if (repeats.length > 0)
    return sign(
      `The same damage to this vehicle is on ${counted(repeats.length, 'other claim')}.`,
      graded('strong', repeats),
    );

  if (strangers.length === 0)
    return sign(`This ${name} is on other claims of the same customer or family, or on cleared ones.`, weak(0, others));
  const families = countFamilies(strangers);
  return {
    ...sign(`This ${name} was used under ${counted(families, 'unrelated name')}.`, graded('strong', strangers)),
    restsOn: homeOf(claim, strangers, families),
  };
}

/** Who else had this phone, payee account, address or vehicle, and what was decided about them. */
export async function personalSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  const signs = [];
  for (const kind of PERSONAL) signs.push(await signOf(kind, claim, history));
  return signs.filter((sign) => sign !== null);
}
