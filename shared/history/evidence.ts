import type { Outcome } from '../claims/outcome';
import type { DocumentKind } from '../vocabulary/document-kinds';

/** How appeals of one pattern fared with a document and without it. */
export interface Evidence {
  kind: DocumentKind;
  winsWith: number;
  lossesWith: number;
  winsWithout: number;
  lossesWithout: number;
}

const MIN_WINS = 3;
const MIN_SHARE_OF_WINS = 0.8;
const MAX_SHARE_OF_LOSSES = 1 / 3;
/** One in twenty. Five wins with a paper and two losses without it just pass; three wins need three such losses. */
const MAX_CHANCE = 0.05;

const share = (part: number, rest: number) => (part + rest === 0 ? 0 : part / (part + rest));
const shareOfWins = (evidence: Evidence) => share(evidence.winsWith, evidence.winsWithout);
const shareOfLosses = (evidence: Evidence) => share(evidence.lossesWith, evidence.lossesWithout);
const gap = (evidence: Evidence) => shareOfWins(evidence) - shareOfLosses(evidence);

const ways = (from: number, take: number): number => (take === 0 ? 1 : (ways(from - 1, take - 1) * from) / take);

/** Fisher's exact test: how often a document that decides nothing would fall among the wins this well. */
function chanceOf({ winsWith, lossesWith, winsWithout, lossesWithout }: Evidence): number {
  const [wins, losses, sent] = [winsWith + winsWithout, lossesWith + lossesWithout, winsWith + lossesWith];
  let asGood = 0;
  for (let won = winsWith; won <= Math.min(wins, sent); won++) asGood += ways(wins, won) * ways(losses, sent - won);
  return asGood / ways(wins + losses, sent);
}

export const beatsChance = (evidence: Evidence): boolean => chanceOf(evidence) <= MAX_CHANCE;

/** Nearly every win had the document, most losses lacked it, and that is unlikely to be luck. */
export const separates = (evidence: Evidence): boolean =>
  evidence.winsWith >= MIN_WINS &&
  shareOfWins(evidence) >= MIN_SHARE_OF_WINS &&
  shareOfLosses(evidence) <= MAX_SHARE_OF_LOSSES &&
  beatsChance(evidence);

type Sent = Pick<Outcome, 'documents'>;

export function tally(kind: DocumentKind, wins: Sent[], losses: Sent[]): Evidence {
  const countIn = (sent: Sent[]) => sent.filter(({ documents }) => documents.includes(kind)).length;
  const [winsWith, lossesWith] = [countIn(wins), countIn(losses)];
  return { kind, winsWith, lossesWith, winsWithout: wins.length - winsWith, lossesWithout: losses.length - lossesWith };
}

/** Every document of a winning appeal, those that best tell wins from losses first. Partial wins are left out. */
export function weighEvidence(outcomes: Pick<Outcome, 'result' | 'documents'>[]): Evidence[] {
  // An outcome with no documents on record says nothing of what was sent.
  const known = outcomes.filter(({ documents }) => documents.length > 0);
  const wins = known.filter(({ result }) => result === 'overturned');
  const losses = known.filter(({ result }) => result === 'rejected');
  return [...new Set(wins.flatMap(({ documents }) => documents))]
    .map((kind) => tally(kind, wins, losses))
    .sort((a, b) => gap(b) - gap(a) || b.winsWith - a.winsWith || a.kind.localeCompare(b.kind));
}

/** `won 5 of 5 with it, 0 of 2 without`. */
export function describeEvidence({ winsWith, lossesWith, winsWithout, lossesWithout }: Evidence): string {
  const without = winsWithout + lossesWithout;
  return `won ${winsWith} of ${winsWith + lossesWith} with it${without > 0 ? `, ${winsWithout} of ${without} without` : ''}`;
}
