import { hasNegation, isDenied, stanceOn } from '../../text/negation';
import { before, findAll, type Match, type Span } from '../../text/spans';
import type { Cue, Form, Values } from './topics/topic';

function findOpposite({ opposite, contrary, absent }: Cue, sentence: string): Match | undefined {
  return (
    (opposite && findAll(opposite, sentence)[0]) ??
    (contrary && findAll(contrary, sentence).find(() => !hasNegation(sentence))) ??
    (absent && findAll(absent, sentence).find((words) => !isDenied(sentence, words)))
  );
}

function valueAt(match: Match, { negatable, notAfter, value }: Cue, sentence: string): Values[Form] | null {
  if (notAfter?.test(before(sentence, match))) return null;
  const stance = negatable ? stanceOn(sentence, match) : 'affirmed';
  if (stance === 'affirmed') return value ? value({ ...match, sentence, after: sentence.slice(match.end) }) : true;
  return stance === 'denied' && !value ? false : null;
}

/** What a sentence says by one cue, at the first `most` places where the cue's words stand. */
export function readCue(cue: Cue, sentence: string, most = Infinity): { value: Values[Form]; span: Span }[] {
  const opposite = findOpposite(cue, sentence);
  if (opposite) return [{ value: false, span: opposite }];
  if (!cue.says.test(sentence) || cue.unless?.test(sentence) || cue.also?.test(sentence) === false) return [];
  return findAll(cue.says, sentence)
    .slice(0, most)
    .flatMap((span) => {
      const value = valueAt(span, cue, sentence);
      return value === null ? [] : { value, span };
    });
}
