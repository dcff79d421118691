import { findAll, type Span } from './spans';

/** What each of these between a value and a cue adds to their distance, in characters. */
const BREAK_COST = 30;
const BREAK = /[,;|]|\b(?:and|but|then|while|whereas|before|so|hence|because|as|when|with)\b/;
/** A label comes before its value more often than after it. */
const FOLLOWING_COST = 8;

/** Which of the cues a value belongs to: the nearest, with a clause break counting as distance. */
export function nearestCue<Name>(text: string, span: Span, cues: (readonly [Name, RegExp])[]): Name | null {
  let nearest: Name | null = null;
  let least = Infinity;
  for (const [name, words] of cues) {
    for (const cue of findAll(words, text)) {
      const follows = cue.start >= span.end;
      const between = follows ? text.slice(span.end, cue.start) : text.slice(cue.end, span.start);
      const isAttached =
        follows &&
        /^'?s? ?(?:of )?(?:\w+ )?$/.test(between) &&
        !/\b(?:after|before|from|since|post|into|on|with)\b/.test(between);
      const cost = isAttached
        ? 0
        : between.length + findAll(BREAK, between).length * BREAK_COST + (follows ? FOLLOWING_COST : 0);
      if (cost < least) [nearest, least] = [name, cost];
    }
  }
  return nearest;
}
