import { idsOf } from '../../vocabulary/catalogue';
import type { ReadClaim, Reading } from '../reading';

export interface MergedClaim {
  merged: ReadClaim;
  /** Which frames show it, and as which of their claims. */
  places: { frame: number; index: number }[];
}

/** The claims of several frames as one list. Where two frames show one claim, the later fills the earlier's gaps. */
export function mergeFrames(frames: ReadClaim[][]): MergedClaim[] {
  const claims = new Map<unknown, MergedClaim>();
  for (const [frame, found] of frames.entries()) {
    for (const [index, read] of found.entries()) {
      const key = read.claim.claimNumber ?? read;
      const earlier = claims.get(key);
      claims.set(key, {
        merged: earlier ? fillGaps(earlier.merged, read) : read,
        places: [...(earlier?.places ?? []), { frame, index }],
      });
    }
  }
  return [...claims.values()];
}

/** What the frames of one page gave, as one reading. */
export const mergeReadings = (frames: Reading[]): Reading => ({
  claims: mergeFrames(frames.map(({ claims }) => claims)).map(({ merged }) => merged),
  unread: frames.find(({ unread }) => unread)?.unread ?? null,
});

function fillGaps(first: ReadClaim, second: ReadClaim): ReadClaim {
  const known = idsOf(first.claim).flatMap((field) => (first.sources[field] ? [[field, first.claim[field]]] : []));
  return {
    claim: { ...second.claim, ...Object.fromEntries(known) },
    sources: { ...second.sources, ...first.sources },
    documents: [...first.documents, ...second.documents],
  };
}
