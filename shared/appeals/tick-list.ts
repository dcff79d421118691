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

/** A composed letter gives each point a heading, in the sentence before its answer. */
function headingsOf({ sentences, points }: Draft): (string | undefined)[] {
  let from = 0;
  return points.map(({ answer }) => {
    const at = sentences.findIndex(({ text }, place) => place >= from && text === answer[0]?.text);
    if (at >= 0) from = at + answer.length;
    return sentences[at - 1]?.text;
  });
}

const needOf = (words: string, { needs }: DraftPoint): Need =>
  needs.find(({ what, from }) => words.includes(what) && words.includes(SUPPLIERS[from].name)) ?? {
    what: words,
    from: idsOf(SUPPLIERS).find((id) => words.includes(SUPPLIERS[id].name)) ?? 'desk',
  };

/** How each of the payer's points stands in the letter as it now is. Taking a gap out does not answer its question. */
export function tickList(composed: Draft, text: string): Tick[] {
  const headings = headingsOf(composed);
  const starts = headings.map((heading) => (heading ? text.indexOf(heading) : -1));
  return composed.points.map((point, at) => {
    const [heading = '', begins = -1] = [headings[at], starts[at]];
    if (begins < 0) {
      const needs = point.needs.filter(({ what }) => findGaps(text).some(({ need }) => need.includes(what)));
      return { point, needs, span: null, state: needs.length > 0 ? 'open' : 'unsure' };
    }
    const span = {
      start: begins + heading.length,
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
