import { counted } from '../../text/counted';
import { type FiledClaim, isFraud, type PastClaim, TIES, type Tie } from '../marks/filed-claim';
import { type History, othersWith, WINDOW } from './history';
import { areOneHousehold, distinct, shares } from './kinship';
import { type Sign, weak } from './sign';

/** The points for surroundings in which every claim was fraud. A busy provider's few frauds come to nothing. */
const ALL_FRAUD_POINTS = 30;
/** Honest claims that are assumed beside the known ones, so that one fraud in one claim is not "all fraud". */
const BENEFIT_OF_DOUBT = 3;

function recordOf(by: Tie, others: PastClaim[]): Sign[] {
  const frauds = others.filter(isFraud);
  if (frauds.length === 0) return [];
  const points = Math.floor((ALL_FRAUD_POINTS * frauds.length) / (others.length + BENEFIT_OF_DOUBT));
  const says = `Of the last ${counted(others.length)} with this ${TIES[by].name}, fraud was confirmed in ${frauds.length}.`;
  return [{ by, ...weak(points, frauds), says }];
}

/** The record of the claim's provider, professional, agent, building and story. All of it is weak. */
export async function surroundingSigns(claim: FiledClaim, history: History): Promise<Sign[]> {
  const signs: Sign[] = [];
  const isOthers = (other: PastClaim) => !areOneHousehold(claim, other);
  for (const by of ['provider', 'professional', 'agent', 'building'] as const) {
    const others = await othersWith(by, claim, history, WINDOW.glance);
    signs.push(
      ...recordOf(
        by,
        others.filter((other) => shares(by, claim, other) && isOthers(other)),
      ),
    );
  }
  const told = [...(await othersWith('narrative', claim, history, WINDOW.glance)), ...(await history.alike())];
  const tellers = distinct(told, (one, other) => one.claimNumber === other.claimNumber).filter(isOthers);
  if (tellers.some(isFraud)) signs.push(...recordOf('narrative', tellers));
  else if (tellers.length > 0)
    signs.push({ by: 'narrative', ...weak(0, tellers), says: 'Others have told the same story, with no fraud found.' });
  return signs;
}
