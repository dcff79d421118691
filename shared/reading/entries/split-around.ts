import type { Entry } from './entry';

/** The first and last entry that are known to belong to one record. */
export type Anchor = { first: number; last: number };

/**
 * Cuts a list of entries into one record for each of two or more anchors. Neighbours part where they stand farthest
 * apart, so a card keeps the badge above its number and a row keeps the remarks below it.
 */
export function splitAround(entries: Entry[], anchors: Anchor[]): { records: Entry[][]; outside: Entry[] } {
  const depthAt = (at: number) => entries[at]?.depth ?? Number.NEGATIVE_INFINITY;
  const cuts = anchors.slice(1).map(({ first }, previous) => {
    let cut = first;
    for (let at = first; at > (anchors[previous]?.last ?? 0); at--) if (depthAt(at) < depthAt(cut)) cut = at;
    return cut;
  });

  let start = anchors[0]?.first ?? 0;
  while (start > 0 && depthAt(start) > depthAt(cuts[0] ?? 0)) start--;
  const lastCut = cuts.at(-1) ?? 0;
  // Where records are runs of siblings and not boxes of their own, the last runs on to the end of its parent.
  const boxed = entries.slice((cuts.at(-2) ?? start) + 1, lastCut).every(({ depth }) => depth > depthAt(lastCut));
  let end = (anchors.at(-1)?.last ?? 0) + 1;
  while (end < entries.length && depthAt(end) >= depthAt(lastCut) + Number(boxed)) end++;

  const bounds = [start, ...cuts, end];
  return {
    records: anchors.map((_, at) => entries.slice(bounds[at], bounds[at + 1])),
    outside: [...entries.slice(0, start), ...entries.slice(end)],
  };
}
