const NEAR_CHARACTERS = 32;
const FAR_CHARACTERS = 90;

/** A group that stands for any one of its parts, for use inside a longer phrase. */
export const anyOf = (...parts: string[]): string => `(?:${parts.join('|')})`;

/**
 * Vocabulary as a pattern over plain text (see `respell`). Each part is a regular expression, matched as whole words,
 * with three shorthands: `admit*` takes any ending, ` ~ ` skips a few words and ` ~~ ` skips a clause or so.
 * Both skips are bounded, so no phrase can backtrack far.
 *
 * @example phrases('no ~ relief', 'fail*').test('no lasting relief') // true
 */
export function phrases(...parts: string[]): RegExp {
  const source = anyOf(...parts)
    .replace(/(?<=[a-z])\*/g, '[a-z]*')
    .replaceAll(' ~~ ', `\\b.{1,${FAR_CHARACTERS}}?\\b`)
    .replaceAll(' ~ ', `\\b.{1,${NEAR_CHARACTERS}}?\\b`);
  return new RegExp(`\\b${source}(?![a-z0-9])`);
}

/** A stretch of text, as offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Match extends Span {
  text: string;
  groups: Record<string, string | undefined>;
}

const repeating = new WeakMap<RegExp, RegExp>();

export function findAll(pattern: RegExp, text: string): Match[] {
  const global = repeating.get(pattern) ?? new RegExp(pattern.source, 'g');
  repeating.set(pattern, global);
  const matches: Match[] = [];
  // `matchAll` would copy the pattern on every call, which costs more than most searches.
  for (let match = global.exec(text); match; match = global.exec(text)) {
    matches.push({ start: match.index, end: global.lastIndex, text: match[0], groups: match.groups ?? {} });
    if (match[0] === '') global.lastIndex++;
  }
  return matches;
}

/** The text with those stretches turned to spaces, so that offsets still hold. */
export const blankOut = (text: string, spans: Span[]): string =>
  spans.reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);

const CONTEXT_CHARACTERS = 70;

export const before = (text: string, { start }: Span): string =>
  text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start);

export const after = (text: string, { end }: Span): string => text.slice(end, end + CONTEXT_CHARACTERS);

/** Like `phrases`, but only at the very end of a text: for what comes just `before` a match. */
export const endingIn = (...parts: string[]): RegExp => new RegExp(`${phrases(...parts).source}[ :=(-]{0,4}$`);

/** Like `phrases`, but only at the very start of a text: for what comes just `after` a match. */
export const startingWith = (...parts: string[]): RegExp => new RegExp(`^[ :=)'-]{0,4}${phrases(...parts).source}`);
