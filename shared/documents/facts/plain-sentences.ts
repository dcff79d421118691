import { findSentences } from '../../text/sentences';
import type { Span } from '../../text/spans';
import { respell } from './spellings';

/** Text with no full stop is cut here, which keeps the cost of every pattern in step with the text's length. */
export const MAX_SENTENCE_CHARACTERS = 700;

export interface Sentence extends Span {
  /** The writer's own words. */
  source: string;
  /** The same in plain text: see `respell`. */
  text: string;
  /** Where a stretch of `text` lies in the whole draft or page. */
  locate(span: Span): Span;
}

/** `kept` is shorthand that is left as it is. */
export function sentenceAt(start: number, source: string, kept?: string[]): Sentence {
  const { plain, origins } = respell(source, kept);
  const at = (index: number) => start + (origins[index] ?? source.length);
  return {
    start,
    end: start + source.length,
    source,
    text: plain,
    locate: (span) => ({ start: at(span.start), end: Math.max(at(span.end), at(span.end - 1) + 1) }),
  };
}

export const splitSentences = (text: string): Sentence[] =>
  findSentences(text, MAX_SENTENCE_CHARACTERS)
    .map(({ start, end }) => sentenceAt(start, text.slice(start, end)))
    .filter(({ source }) => /[\p{L}\p{N}]/u.test(source));

/** From the first of them to the last. */
export const spanOf = (sentences: Sentence[]): Span | null =>
  sentences[0] ? { start: sentences[0].start, end: sentences.at(-1)?.end ?? sentences[0].end } : null;
