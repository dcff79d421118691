import { findAll } from '../../text/spans';

const AFTER_A_GAP = /(?<= {3})\S/g;
/** Lines of the right column start this far apart, as they are indented. */
const INDENT = 8;
const MIN_WORDS_A_SIDE = 4;
const MIN_SHARE_OF_LINES = 0.25;

const wordCount = (words: string) => words.split(' ').filter(Boolean).length;

/** A page's lines in reading order: of a wording set in two columns, the left column and then the right. */
export function inReadingOrder(page: string): string[] {
  const lines = page.split('\n');
  const startsOf = (line: string) => findAll(AFTER_A_GAP, line).map(({ start }) => start);
  const between = lines.flatMap((line) =>
    startsOf(line).filter(
      (at) => Math.min(wordCount(line.slice(0, at)), wordCount(line.slice(at))) >= MIN_WORDS_A_SIDE,
    ),
  );
  const middle = between.sort((a, b) => a - b)[Math.floor(between.length / 2)] ?? 0;
  const aligned = between.filter((at) => Math.abs(at - middle) <= INDENT);
  if (aligned.length < Math.max(INDENT, lines.filter((line) => line.trim()).length * MIN_SHARE_OF_LINES)) return lines;
  const cuts = lines.map((line) => startsOf(line).find((at) => at >= middle - INDENT) ?? line.length);
  const column = (part: (line: string, at: number) => string) =>
    lines.map((line, place) => part(line, cuts[place] ?? 0)).filter((words) => words.trim());
  return [...column((line, at) => line.slice(0, at)), ...column((line, at) => line.slice(at))];
}
