import { sharedCount } from '../../text/likeness';
import { hasNegation, isDenied } from '../../text/negation';
import { findAll } from '../../text/spans';
import { wordsOf } from '../passages/search';

function deniedIn(text: string): Set<string> {
  const denied = hasNegation(text) ? findAll(/\p{L}+/u, text).filter((span) => isDenied(text, span)) : [];
  return wordsOf(denied.map(({ start, end }) => text.slice(start, end)).join(' '));
}

/** Whether one sentence affirms most of what the other denies. Words and vectors find two such sentences very alike. */
export function areOpposites(one: string, other: string): boolean {
  if (hasNegation(one) === hasNegation(other)) return false;
  const [denied, affirmed] = hasNegation(one) ? [deniedIn(one), wordsOf(other)] : [deniedIn(other), wordsOf(one)];
  return sharedCount(denied, affirmed) > denied.size / 2;
}
