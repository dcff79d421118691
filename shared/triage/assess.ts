import { type FiledClaim, isFraud, type PastClaim, type Tie } from './marks/filed-claim';
import { ownSigns } from './signs/alone';
import { BANDS, type Band, bandOf } from './signs/bands';
import { teamSigns, youngPolicySigns } from './signs/clusters';
import type { History } from './signs/history';
import { personalSigns } from './signs/personal';
import type { Sign } from './signs/sign';
import { surroundingSigns } from './signs/surroundings';

export interface Score {
  score: number;
  band: Band;
}

/** The points of a claim's reasons add up to its score. */
interface ScoreReason {
  points: number;
  says: string;
  /** `own` is the claim itself, and `limit` takes off what is over 100. */
  kind: 'own' | 'strong' | 'weak' | 'limit';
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
  reasons: ScoreReason[];
  links: Link[];
}

const MAX_NAMED = { strong: 20, weak: 5 };

function scoreOf(reasons: Pick<ScoreReason, 'points'>[]): Score {
  const score = reasons.reduce((sum, { points }) => sum + points, 0);
  return { score, band: bandOf(score) };
}

async function signsOf(claim: FiledClaim, history: History): Promise<Sign[]> {
  const signs: Sign[] = [];
  for (const find of [personalSigns, teamSigns, youngPolicySigns]) signs.push(...(await find(claim, history)));
  const linked = signs.flatMap(({ claims }) => claims);
  signs.push(...(await surroundingSigns(claim, history, linked)));
  return signs.sort((a, b) => b.points - a.points);
}

/** Both scores of a claim. The same claim and history always give the same assessment. */
export async function assess(claim: FiledClaim, history: History): Promise<Assessment> {
  const reasons: ScoreReason[] = [];
  const links = new Map<string, Link>();
  const facts = new Set<string | undefined>();
  for (const { by, fact, says, claims, ...sign } of await signsOf(claim, history)) {
    const points = Math.max(0, Math.min(Math.round(sign.points), BANDS.refer.to));
    const strength = points >= BANDS.review.from ? 'strong' : 'weak';
    const named = claims.toSorted((a, b) => +isFraud(b) - +isFraud(a)).slice(0, MAX_NAMED[strength]);
    const counts = !fact || !facts.has(fact);
    facts.add(fact);
    reasons.push({
      kind: strength,
      points: counts ? points : 0,
      says: counts || points === 0 ? says : `${says} This overlaps a reason above, so it adds nothing.`,
      claimNumbers: named.map(({ claimNumber }) => claimNumber),
    });
    for (const { claimNumber, verdict } of named)
      if (!links.has(`${by} ${claimNumber}`)) links.set(`${by} ${claimNumber}`, { claimNumber, by, strength, verdict });
  }

  const own = ownSigns(claim);
  reasons.push(...own.map((sign): ScoreReason => ({ ...sign, kind: 'own', claimNumbers: [] })));
  const over = scoreOf(reasons).score - BANDS.refer.to;
  if (over > 0) reasons.push({ kind: 'limit', points: -over, says: 'A score stops at 100.', claimNumbers: [] });
  return { withMemory: scoreOf(reasons), withoutMemory: scoreOf(own), reasons, links: [...links.values()] };
}
