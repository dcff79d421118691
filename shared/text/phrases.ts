/** `\b` knows only ASCII, and would let a Hindi word match inside a longer one. */
const LETTER = '[a-zA-Z0-9\\u0900-\\u0963]';

export const anyOf = (phrases: RegExp[]): string => `(?:${phrases.map(({ source }) => source).join('|')})`;

/** One pattern for a list of phrases, each of which must begin and end with a word. */
export const wholeWords = (phrases: RegExp[], flags = 'i'): RegExp =>
  new RegExp(`(?<!${LETTER})${anyOf(phrases)}(?!${LETTER})`, flags);

/** `first`, then `second` later in the same sentence with at most `gap` characters between. */
export const followedBy = (first: RegExp, second: RegExp, gap = 60): RegExp =>
  new RegExp(`(?:${first.source})[^;]{0,${gap}}?(?<![a-z])(?:${second.source})`);

/** Both, close together, in either order. */
export const near = (one: RegExp, other: RegExp, gap = 60): RegExp =>
  new RegExp(anyOf([followedBy(one, other, gap), followedBy(other, one, gap)]));

/** Devanagari digits become ASCII ones, place for place. */
export const asciiDigits = (text: string): string =>
  text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)));

/** As `matchAll`, which copies its pattern on every call, and these patterns are long. */
export function matchesOf(text: string, globalPattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  globalPattern.lastIndex = 0;
  for (let found = globalPattern.exec(text); found?.[0]; found = globalPattern.exec(text)) matches.push(found);
  return matches;
}
