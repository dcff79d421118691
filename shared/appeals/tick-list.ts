import { runsOf } from '../privacy/mentions';
import type { Span } from '../text/spans';
import { idsOf } from '../vocabulary/catalogue';
import { type Draft, type DraftPoint, type Need, SUPPLIERS } from './letter/draft';
import { findGaps } from './letter/gaps';

const MIN_TYPED_WORDS = 2;

export interface Tick {
  point: DraftPoint;
  /** `unsure` when the clerk has rewritten the payer's words, so that the answer cannot be found. */
  state: 'answered' | 'typed' | 'open' | 'unsure';
  /** What its gaps still ask for. */
  needs: Need[];
  /** Where its answer stands in the letter. */
  span: Span | null;
}

const needOf = (words: string, { needs }: DraftPoint): Need =>
  needs.find(({ what, from }) => words.includes(what) && words.includes(SUPPLIERS[from].name)) ?? {
    what: words,
    from: idsOf(SUPPLIERS).find((id) => words.includes(SUPPLIERS[id].name)) ?? 'desk',
  };

/** How each of the payer's points stands in the letter as it now is. Taking a gap out does not answer its question. */
export function tickList(composed: Draft, text: string): Tick[] {
  const starts = composed.points.map(({ heading }) => text.indexOf(heading));
  return composed.points.map((point, at) => {
    const begins = starts[at] ?? -1;
    if (begins < 0) {
      const needs = point.needs.filter(({ what }) => findGaps(text).some(({ need }) => need.includes(what)));
      return { point, needs, span: null, state: needs.length > 0 ? 'open' : 'unsure' };
    }
    const span = {
      start: begins + point.heading.length,
      end: Math.min(text.length, ...starts.filter((one) => one > begins)),
    };
    const section = text.slice(span.start, span.end);
    const needs = findGaps(section).map(({ need }) => needOf(need, point));
    const typed = composed.sentences.reduce((rest, sentence) => rest.replace(sentence.text, ''), section).trim();
    const isWhole = point.answer.every((sentence) => section.includes(sentence.text));
    return {
      point,
      needs,
      span,
      state:
        needs.length > 0 ? 'open' : isWhole ? 'answered' : runsOf(typed).length >= MIN_TYPED_WORDS ? 'typed' : 'open',
    };
  });
}
