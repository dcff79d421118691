import { counted } from '../../text/counted';
import { type FiledClaim, isCleared, isFraud, isPaid, type PastClaim } from '../marks/filed-claim';
import { ownSigns } from './alone';
import { BANDS } from './bands';
import { chanceOfAtLeast, shareOf } from './chance';
import { type History, othersWith, WINDOW } from './history';
import { areOneHousehold, distinct, shares } from './kinship';
import { personalSigns } from './personal';
import { graded, type Sign, weak } from './sign';
import { likelyFraudsOf, likelyTeamOf } from './team-parts';
import { youngPolicySigns } from './young-policies';

/**
 * Every fraud had some doctor at some hospital, and their other patients are not to be referred for it. So the link
 * does not refer where the team's usual work would give it this often, or where its record is this many honest claims a
 * fraud. A fraud that is explained by something else is held to the stricter figures.
 */
const INNOCENT = { unexplained: { chance: 0.2, honest: 8 }, explained: { chance: 0.02, honest: 3 } };
/** Fewer claims than this do not show what ordinary work is, so they excuse nothing. */
const MIN_USUAL_CLAIMS = 30;
const CLEARED_COUNTS_AS = 3;
const MAX_EXAMINED = 4;
/** With no fraud behind it, a team is worth a few points only while it is new, and does little else. */
const RECURRING = { upTo: 10, shareOfWork: 0.7, each: 9, most: 27 };
/** A claim that leaves its doctor, provider or kind blank needs this many claims to place it, and frauds to refer it. */
const MIN_TO_PLACE = 2;
const EVERYDAY_POINTS = 4;
const SAME = 'The same doctor or surveyor, provider and kind of incident';

/** The chance that the pair's ordinary work holds this many claims of this kind. */
async function chanceOfTeam(claim: FiledClaim, size: number, usual: PastClaim[], history: History): Promise<number> {
  const isOutside = (other: FiledClaim) => !shares('team', claim, other);
  const atPair = (await othersWith('pair', claim, history)).filter(
    (one) => isOutside(one) && shares('pair', claim, one),
  );
  const ofProfessional = (await othersWith('professional', claim, history)).filter(isOutside);
  const work = Math.max(atPair.length, ofProfessional.length * shareOf(usual, (one) => shares('provider', claim, one)));
  if (work < 1) return 0;
  const rate = shareOf(usual, (one) => shares('kind', claim, one));
  return chanceOfAtLeast(size, Math.ceil(work) + size - 1, rate);
}

/** Whether a fraud gave itself away, or belongs to a ring that reaches outside this team. */
async function isExplained(fraud: PastClaim, history: History): Promise<boolean> {
  if (ownSigns(fraud).reduce((sum, { points }) => sum + points, 0) >= BANDS.review.from) return true;
  const signs = [...(await personalSigns(fraud, history)), ...(await youngPolicySigns(fraud, history))];
  return signs.some(({ grade, claims }) => grade !== 'weak' && !claims.some((other) => shares('team', fraud, other)));
}

async function recurrence(claim: FiledClaim, members: PastClaim[], history: History): Promise<Sign[]> {
  if (members.length === 0 || members.length > RECURRING.upTo) return [];
  const size = distinct(members, areOneHousehold).length;
  const work = await othersWith('professional', claim, history, WINDOW.glance);
  if (shareOf(work, (other) => shares('team', claim, other)) < RECURRING.shareOfWork) return [];
  const points = Math.min(size * RECURRING.each, RECURRING.most);
  return [
    { by: 'professional', ...weak(points, members), says: `${SAME} are on ${counted(members.length, 'other claim')}.` },
  ];
}

async function signsOfTeam(claim: FiledClaim, history: History): Promise<Sign[]> {
  const stated = (await othersWith('team', claim, history)).filter((other) => shares('team', claim, other));
  const likely = stated.length > 0 ? await likelyFraudsOf(claim, history) : [];
  const members = [...stated, ...likely].filter((other) => !areOneHousehold(claim, other));
  const [frauds, cleared] = [members.filter(isFraud), members.filter(isCleared)];
  if (frauds.length === 0) return cleared.length === 0 ? recurrence(claim, members, history) : [];

  const says = `${SAME} were on ${counted(frauds.length)} confirmed as fraud`;
  const everyday: Sign[] = [
    { by: 'professional', ...weak(EVERYDAY_POINTS, frauds), says: `${says}, but this is their everyday work.` },
  ];
  const honestPerFraud = (members.filter(isPaid).length + cleared.length * CLEARED_COUNTS_AS) / frauds.length;
  if (honestPerFraud >= INNOCENT.unexplained.honest) return everyday;

  const link = { by: 'professional' as const, says: `${says}.`, cleared };
  const usual = (await history.latest()).filter((other) => !shares('team', claim, other) && other.line === claim.line);
  if (usual.length < MIN_USUAL_CLAIMS) return [{ ...link, ...graded('confirmed', frauds) }];

  let unexplained = 0;
  for (const fraud of frauds.slice(0, MAX_EXAMINED)) if (!(await isExplained(fraud, history))) unexplained++;
  const limits = INNOCENT[unexplained > 0 ? 'unexplained' : 'explained'];
  const size = distinct(members, areOneHousehold).length;
  const mayBeInnocent =
    honestPerFraud >= limits.honest ||
    (unexplained < 2 && (await chanceOfTeam(claim, size, usual, history)) >= limits.chance);
  if (!mayBeInnocent) return [{ ...link, ...graded('confirmed', frauds) }];
  if (unexplained === 0) return everyday;
  return [{ ...link, ...graded('strong', frauds), says: `${says}, though their other work might explain it.` }];
}

/** Whether this professional, at this provider, has handled this kind of incident in a confirmed fraud. */
export async function teamSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  if (claim.marks.team) return signsOfTeam(claim, history);
  const team = await likelyTeamOf(claim, history);
  const [model] = team;
  if (!model || team.length < MIN_TO_PLACE) return [];
  const { professional, provider, kind, pair, team: mark } = model.marks;
  const marks = { ...claim.marks, professional, provider, kind, pair, team: mark };
  return (await signsOfTeam({ ...claim, marks, professional: model.professional }, history)).map((sign) => ({
    ...sign,
    ...(sign.grade === 'confirmed' && sign.claims.length < MIN_TO_PLACE && graded('strong', sign.claims)),
    says: `${sign.says} This claim states two of the three.`,
  }));
}
