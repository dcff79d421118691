import type { DocumentKind } from '../documents/kinds';
import type { Outcome } from './outcome';

/** How appeals of one pattern fared with a document and without it. Partial wins count on neither side. */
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

const share = (part: number, rest: number) => (part + rest === 0 ? 0 : part / (part + rest));
const shareOfWins = (evidence: Evidence) => share(evidence.winsWith, evidence.winsWithout);
const shareOfLosses = (evidence: Evidence) => share(evidence.lossesWith, evidence.lossesWithout);
const gap = (evidence: Evidence) => shareOfWins(evidence) - shareOfLosses(evidence);

/** Nearly every win had the document, and most losses lacked it. */
export const separates = (evidence: Evidence): boolean =>
  evidence.winsWith >= MIN_WINS &&
  evidence.lossesWithout > 0 &&
  shareOfWins(evidence) >= MIN_SHARE_OF_WINS &&
  shareOfLosses(evidence) <= MAX_SHARE_OF_LOSSES;

/** Every document of a winning appeal, those that best tell wins from losses first. */
export function weighEvidence(outcomes: Pick<Outcome, 'result' | 'documents'>[]): Evidence[] {
  // An outcome with no documents on record says nothing of what was sent.
  const known = outcomes.filter(({ documents }) => documents.length > 0);
  const wins = known.filter(({ result }) => result === 'overturned');
  const losses = known.filter(({ result }) => result === 'rejected');
  return [...new Set(wins.flatMap(({ documents }) => documents))]
    .map((kind) => {
      const winsWith = wins.filter(({ documents }) => documents.includes(kind)).length;
      const lossesWith = losses.filter(({ documents }) => documents.includes(kind)).length;
      return {
        kind,
        winsWith,
        lossesWith,
        winsWithout: wins.length - winsWith,
        lossesWithout: losses.length - lossesWith,
      };
    })
    .sort((a, b) => gap(b) - gap(a) || b.winsWith - a.winsWith || a.kind.localeCompare(b.kind));
}

/** `won 5 of 5 with it, 0 of 2 without`. */
export function describeEvidence({ winsWith, lossesWith, winsWithout, lossesWithout }: Evidence): string {
  const without = winsWithout + lossesWithout;
  return `won ${winsWith} of ${winsWith + lossesWith} with it${without > 0 ? `, ${winsWithout} of ${without} without` : ''}`;
}
