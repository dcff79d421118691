import type { Span } from './phrases';
import { respell } from './respell';

/** Text with no full stop is cut here, which keeps the cost of every pattern in step with the text's length. */
const MAX_SENTENCE_CHARACTERS = 700;
/** A line this long that runs on in lower case was wrapped, not ended. */
const MIN_WRAPPED_LINE = 45;

export interface Sentence extends Span {
  /** The writer's own words. */
  source: string;
  /** The same in plain text: see `respell`. */
  text: string;
  /** Where a stretch of `text` lies in the whole draft or page. */
  locate(span: Span): Span;
}

const ABBREVIATION =
  /\b(?:dr|mr|mrs|ms|smt|rs|pt|gr|incl|approx|viz|ref|vs|inj|tab|dt|dtd|excl|sr|no(?=\.\s+\S{0,12}\d)|i\.[ev]|e\.g)\./iy;
const BREAK = /[.!?।]["”')]?(?=\s|$)|[\r\n\f]+/g;

function isAbbreviation(text: string, stop: number): boolean {
  ABBREVIATION.lastIndex = stop - (/[a-z.]{0,7}$/i.exec(text.slice(Math.max(0, stop - 7), stop))?.[0].length ?? 0);
  return text[stop] === '.' && ABBREVIATION.test(text);
}

function* cuts(text: string): Generator<number> {
  let lineStart = 0;
  for (const { 0: mark, index } of text.matchAll(BREAK)) {
    const end = index + mark.length;
    if (mark.trim() === '') {
      const isWrapped =
        /^\r?\n$/.test(mark) && index - lineStart >= MIN_WRAPPED_LINE && /^[a-z]{2}/.test(text.slice(end, end + 2));
      lineStart = end;
      if (!isWrapped) yield end;
    } else if (!isAbbreviation(text, index)) yield end;
  }
  yield text.length;
}

function sentenceAt(start: number, source: string): Sentence {
  const { plain, origins } = respell(source);
  const at = (index: number) => start + (origins[index] ?? source.length);
  return {
    start,
    end: start + source.length,
    source,
    text: plain,
    locate: (span) => ({ start: at(span.start), end: Math.max(at(span.end), at(span.end - 1) + 1) }),
  };
}

export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  for (const cut of cuts(text)) {
    while (start < cut) {
      const limit = start + MAX_SENTENCE_CHARACTERS;
      const end =
        cut <= limit ? cut : start + (text.slice(start, limit).lastIndexOf(' ') + 1 || MAX_SENTENCE_CHARACTERS);
      const part = text.slice(start, end);
      if (/[\p{L}\p{N}]/u.test(part)) sentences.push(sentenceAt(end - part.trimStart().length, part.trim()));
      start = end;
    }
  }
  return sentences;
}

/** From the first of them to the last. */
export const spanOf = (sentences: Sentence[]): Span | null =>
  sentences[0] ? { start: sentences[0].start, end: sentences.at(-1)?.end ?? sentences[0].end } : null;
