/** "Hospitalisation" and "hospitalised" agree this far, which is stemming enough for short English texts. */
const STEM_LETTERS = 6;
const MAX_CHARACTERS = 3_000;
const FILLERS = new Set(
  `the and for was were with that this not has have had are is been from under per any its our your which their they but
   claim claims patient policy insured`.split(/\s+/),
);

const stemsOf = (text: string) =>
  new Set(
    (
      text
        .slice(0, MAX_CHARACTERS)
        .toLowerCase()
        .match(/[\p{L}\p{M}]{3,}/gu) ?? []
    )
      .filter((word) => !FILLERS.has(word))
      .map((word) => word.replace(/(?<=.{3})s$/, '').slice(0, STEM_LETTERS)),
  );

/** For each text, from 0 to 1, how far it uses the query's words. A word that few of the texts use counts for more. */
export function wordOverlaps(query: string, texts: string[]): number[] {
  const documents = texts.map(stemsOf);
  const uses = new Map<string, number>();
  for (const stems of documents) for (const stem of stems) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const weightOf = (stems: Iterable<string>) =>
    [...stems].reduce((sum, stem) => sum + Math.log(1 + texts.length / (uses.get(stem) ?? 1)) ** 2, 0);

  const asked = stemsOf(query);
  const askedWeight = weightOf(asked);
  return documents.map((stems) => {
    const shared = weightOf([...asked].filter((stem) => stems.has(stem)));
    return shared && shared / Math.sqrt(askedWeight * weightOf(stems));
  });
}
