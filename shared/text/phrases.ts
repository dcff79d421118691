/** `\b` knows only ASCII, and would let a Hindi word match inside a longer one. */
const LETTER = '[a-zA-Z0-9\\u0900-\\u0963]';

const NEAR_CHARACTERS = 32;
const FAR_CHARACTERS = 90;
const HALF_LINE = 60;

/** A group that stands for any one of its parts, for use inside a longer pattern. */
export const anyOf = (...parts: (string | RegExp | RegExp[])[]): string =>
  `(?:${parts
    .flat()
    .map((part) => (typeof part === 'string' ? part : part.source))
    .join('|')})`;

/**
 * Vocabulary as a pattern over lower-case text. Each part is a regular expression, matched as whole words, with four
 * shorthands: `admit*` takes any ending, ` ~ ` skips a few words, ` ~~ ` skips a clause or so, and ` … ` skips half a
 * line but no semicolon. The skips are bounded, so no phrase can backtrack far.
 *
 * @example phrases('no ~ relief', 'fail*').test('no lasting relief') // true
 */
export function phrases(...parts: string[]): RegExp {
  const source = anyOf(...parts)
    .replace(/(?<=[a-z])\*/g, '[a-z]*')
    .replaceAll(' … ', `\\b[^;]{0,${HALF_LINE}}?\\b`)
    .replaceAll(' ~~ ', `\\b.{1,${FAR_CHARACTERS}}?\\b`)
    .replaceAll(' ~ ', `\\b.{1,${NEAR_CHARACTERS}}?\\b`);
  return new RegExp(`\\b${source}(?![a-z0-9])`);
}

/** Like `phrases`, but only at the very end of a text: for what comes just `before` a match. */
export const endingIn = (...parts: string[]): RegExp => new RegExp(`${phrases(...parts).source}[ :=(-]{0,4}$`);

/** Like `phrases`, but only at the very start of a text: for what comes just `after` a match. */
export const startingWith = (...parts: string[]): RegExp => new RegExp(`^[ :=)'-]{0,4}${phrases(...parts).source}`);

/** One pattern for a list of phrases, each of which must begin and end with a word. */
export const wholeWords = (wordings: RegExp[], flags = 'i'): RegExp =>
  new RegExp(`(?<!${LETTER})${anyOf(wordings)}(?!${LETTER})`, flags);

/** `first`, then `second` later in the same sentence with at most `gap` characters between. */
export const followedBy = (first: RegExp, second: RegExp, gap = HALF_LINE): RegExp =>
  new RegExp(`(?:${first.source})[^;]{0,${gap}}?(?<![a-z])(?:${second.source})`, 'i');

/** Both, close together, in either order. */
export const near = (one: RegExp, other: RegExp, gap = HALF_LINE): RegExp =>
  new RegExp(anyOf([followedBy(one, other, gap), followedBy(other, one, gap)]), 'i');

/** The first name in a table whose pattern a text meets. */
export const firstMet = <Name>(table: readonly (readonly [Name, RegExp])[], text: string): Name | null =>
  table.find(([, pattern]) => pattern.test(text))?.[0] ?? null;

export const hasDigit = (text: string): boolean => /\d/.test(text);

export const oneLine = (text?: string | null): string => text?.replace(/\s+/g, ' ').trim() ?? '';

/** Devanagari digits become ASCII ones, place for place. */
export const asciiDigits = (text: string): string =>
  text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)));

/** As `matchAll`, which copies its pattern on every call, and these patterns are long. */
export function matchesOf(text: string, globalPattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  globalPattern.lastIndex = 0;
  for (let found = globalPattern.exec(text); found; found = globalPattern.exec(text)) {
    if (found[0]) matches.push(found);
    else globalPattern.lastIndex++;
  }
  return matches;
}
