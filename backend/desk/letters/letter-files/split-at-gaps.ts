import { findGaps } from '@shared/appeals/letter/gaps';

/** The text in runs, so that a gap can be highlighted and is not signed by mistake. */
export function splitAtGaps(text: string): { text: string; isGap: boolean }[] {
  const cuts = [0, ...findGaps(text).flatMap(({ start, end }) => [start, end])];
  return cuts
    .map((cut, index) => ({ text: text.slice(cut, cuts[index + 1]), isGap: index % 2 === 1 }))
    .filter((run) => run.text !== '');
}
