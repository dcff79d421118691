import { counted } from '../text/counted';
import { type FiledClaim, isFraud, type PastClaim, type Tie } from './marks/filed-claim';
import { ownSigns } from './signs/alone';
import { BANDS, type Band, bandOf } from './signs/bands';
import { type History, NO_HISTORY } from './signs/history';
import { personalSigns } from './signs/personal';
import type { Sign } from './signs/sign';
import { surroundingSigns } from './signs/surroundings';
import { teamSigns } from './signs/team';
import { youngPolicySigns } from './signs/young-policies';

export interface Score {
  score: number;
  band: Band;
}

/** The points of a claim's reasons add up to its score. */
interface Reason {
  points: number;
  says: string;
  /** `own` is the claim itself, and `limit` holds the sum within what the evidence allows. */
  kind: 'own' | 'strong' | 'weak' | 'cleared' | 'limit';
  claimNumbers: string[];
}

interface Link {
  claimNumber: string;
  by: Tie;
  strength: 'strong' | 'weak';
  verdict: PastClaim['verdict'];
}

export interface Assessment {
  withMemory: Score;
  withoutMemory: Score;
  reasons: Reason[];
  links: Link[];
}

const SAME_FACT_POINTS = 4;
/** What another strong sign adds, once a confirmed fraud has settled the band. */
const FURTHER_POINTS = 8;
const MAX_WEAK_POINTS = 30;
const CLEARED_POINTS = -10;
const MAX_NAMED = { strong: 20, weak: 5 };

const strengthOf = ({ grade }: Sign) => (grade === 'weak' ? 'weak' : 'strong');
const factOf = ({ restsOn, by }: Sign) => restsOn ?? by;
const sumOf = (reasons: Reason[]) => reasons.reduce((sum, { points }) => sum + points, 0);
const namedIn = (sign: Sign) =>
  sign.claims.toSorted((a, b) => +isFraud(b) - +isFraud(a)).slice(0, MAX_NAMED[strengthOf(sign)]);

/** One fact counts in full once, and all weak signs together stay below review. */
function reasonsOf(signs: Sign[]): Reason[] {
  const facts = new Set<string>();
  let weakLeft = MAX_WEAK_POINTS;
  return signs.map((sign, at) => {
    const kind = strengthOf(sign);
    const room = kind === 'weak' ? weakLeft : at > 0 && signs[0]?.grade === 'confirmed' ? FURTHER_POINTS : sign.points;
    const points = Math.min(sign.points, facts.has(factOf(sign)) ? SAME_FACT_POINTS : room, room);
    facts.add(factOf(sign));
    if (kind === 'weak') weakLeft -= points;
    return { points, kind, says: sign.says, claimNumbers: namedIn(sign).map(({ claimNumber }) => claimNumber) };
  });
}

function clearances(signs: Sign[]): Reason[] {
  const claimNumbers = [...new Set(signs.flatMap(({ cleared = [] }) => cleared.map((one) => one.claimNumber)))];
  const says = `Investigators cleared ${counted(claimNumbers.length, 'linked claim')}.`;
  return claimNumbers.length > 0 ? [{ kind: 'cleared', points: CLEARED_POINTS, says, claimNumbers }] : [];
}

/** A wrongly accused customer costs more than a missed claim, so no pile of points refers without the evidence. */
function limitsOf(signs: Sign[], sum: number): Reason[] {
  const strong = signs.filter(({ grade }) => grade !== 'weak');
  const isConfirmed = strong.some(({ grade }) => grade === 'confirmed');
  const mayRefer = isConfirmed || new Set(strong.map(factOf)).size > 1;
  const least = isConfirmed ? BANDS.refer.from : strong.length > 0 ? BANDS.review.from : 0;
  const score = Math.min(Math.max(sum, least), BANDS[mayRefer ? 'refer' : 'review'].to);
  const says =
    score === 0 || score === BANDS.refer.to
      ? 'A score runs from 0 to 100.'
      : score < sum
        ? 'Held at review: a referral takes a confirmed case, or independent signs that agree.'
        : 'A cleared claim does not cancel a strong link to another.';
  return score === sum ? [] : [{ kind: 'limit', points: score - sum, says, claimNumbers: [] }];
}

async function weigh(claim: FiledClaim, history: History) {
  const signs: Sign[] = [];
  for (const find of [personalSigns, teamSigns, youngPolicySigns, surroundingSigns])
    signs.push(...(await find(claim, history)));
  signs.sort((a, b) => b.points - a.points);
  const own = ownSigns(claim).map((sign): Reason => ({ ...sign, kind: 'own', claimNumbers: [] }));
  const reasons = [...reasonsOf(signs), ...own, ...clearances(signs)];
  reasons.push(...limitsOf(signs, sumOf(reasons)));
  return { signs, reasons, result: { score: sumOf(reasons), band: bandOf(sumOf(reasons)) } };
}

/** Both scores of a claim. The same claim and history always give the same assessment. */
export async function assess(claim: FiledClaim, history: History): Promise<Assessment> {
  const { signs, reasons, result } = await weigh(claim, history);
  const links = new Map<string, Link>();
  for (const sign of signs)
    for (const { claimNumber, verdict } of namedIn(sign)) {
      const key = `${sign.by} ${claimNumber}`;
      if (!links.has(key)) links.set(key, { claimNumber, by: sign.by, strength: strengthOf(sign), verdict });
    }
  const withoutMemory = (await weigh(claim, NO_HISTORY)).result;
  return { withMemory: result, withoutMemory, reasons, links: [...links.values()] };
}
