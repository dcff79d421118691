import { matchesOf } from './phrases';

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

/** Every match of a pattern, with its place. */
export function findAll(pattern: RegExp, text: string): Match[] {
  let global = repeating.get(pattern);
  if (!global) {
    global = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
    repeating.set(pattern, global);
  }
  return matchesOf(text, global).map(({ 0: found, index, groups = {} }) => ({
    start: index,
    end: index + found.length,
    text: found,
    groups,
  }));
}

/** The text with those stretches turned to spaces, so that offsets, lines and pages still hold. */
export function blankOut(text: string, spans: readonly Span[]): string {
  let blanked = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    blanked += text.slice(blanked.length, start);
    blanked += text.slice(blanked.length, end).replace(/[^\n\f]/g, ' ');
  }
  return blanked + text.slice(blanked.length);
}

/** How far to either side the words that bear on a match can stand. */
const CONTEXT_CHARACTERS = 70;

export const before = (text: string, { start }: Span): string =>
  text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start);

export const after = (text: string, { end }: Span): string => text.slice(end, end + CONTEXT_CHARACTERS);

const LINE = /\S(?:[^\r\n\f]*\S)?/;

/** Every line that is not blank, without the spaces around it. */
export const findLines = (text: string): Match[] => findAll(LINE, text);

export const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;
