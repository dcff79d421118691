import { counted } from '../../text/counted';
import { type FiledClaim, isFraud, type PastClaim, TIES } from '../marks/filed-claim';
import { type History, othersWith, WINDOW } from './history';
import { areOneHousehold } from './kinship';
import type { Sign } from './sign';
import { SURROUNDINGS } from './weights';

/** Honest claims that are assumed beside the known ones, so that one fraud in one claim is not "all fraud". */
const BENEFIT_OF_DOUBT = 3;

/** The record of the claim's provider, professional, agent, building and story, without the claims already `linked`. */
export async function surroundingSigns(claim: FiledClaim, history: History, linked: PastClaim[]): Promise<Sign[]> {
  const signs: Sign[] = [];
  for (const by of ['provider', 'professional', 'agent', 'building', 'narrative'] as const) {
    const found = new Set(await othersWith(by, claim, history, WINDOW.glance));
    if (by === 'narrative') for (const other of await history.alike()) found.add(other);
    const others = [...found].filter((other) => !areOneHousehold(claim, other));
    const frauds = others.filter((other) => isFraud(other) && !linked.includes(other));
    const points = (SURROUNDINGS * frauds.length) / (others.length + BENEFIT_OF_DOUBT);
    const says = `Of the last ${counted(others.length)} with this ${TIES[by].name}, fraud was confirmed in ${others.filter(isFraud).length}.`;
    if (frauds.length > 0) signs.push({ by, points, says, claims: frauds, fact: 'surroundings' });
    else if (by === 'narrative' && others.length > 0)
      signs.push({ by, points, says: 'Others have told the same story.', claims: others });
  }
  return signs;
}
