type Words = ReadonlySet<string>;

export const sharedCount = (some: Words, others: Words): number => [...some].filter((each) => others.has(each)).length;

/** For each text, from 0 to 1, how far it uses the query's words. A word that few of the texts use counts for more. */
export function likenessTo(query: Words, texts: Words[]): number[] {
  const uses = new Map<string, number>();
  for (const words of texts) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const weightOf = (words: Iterable<string>) =>
    [...words].reduce((sum, word) => sum + Math.log(1 + texts.length / (uses.get(word) ?? 1)) ** 2, 0);

  const askedWeight = weightOf(query);
  return texts.map((words) => {
    const shared = weightOf([...query].filter((word) => words.has(word)));
    return shared && shared / Math.sqrt(askedWeight * weightOf(words));
  });
}
