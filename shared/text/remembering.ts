const MAX_ANSWERS = 5000;
/** Longer texts seldom come twice. */
const MAX_TEXT_LENGTH = 200;

/**
 * A pure search that keeps its answers, which callers must not change. A list repeats its insurers, statuses and dates
 * on every row, and a page is read again at every change.
 */
export function remembering<Answer>(search: (text: string) => Answer): (text: string) => Answer {
  // Not quick-lru: its 3 kB would take the guard's first script past 50 kB.
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    const answer = search(text);
    if (answers.size >= MAX_ANSWERS) answers.clear();
    if (text.length <= MAX_TEXT_LENGTH) answers.set(text, answer);
    return answer;
  };
}
