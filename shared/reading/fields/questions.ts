import type { Question } from '../../claims/claim';
import type { Entry } from '../entries/entry';
import { type Found, isProse, under } from './finding';

const NUMBER = /(?:^|(?<= ))(?:Q\.? ?)?\(?(\d{1,2}|[a-z])[.)] /gi;

const follows = (number: string, previous = '') =>
  previous
    ? Number(number) === Number(previous) + 1 ||
      (/\D/.test(number) && number.charCodeAt(0) === previous.charCodeAt(0) + 1)
    : /^[1a]$/i.test(number);

/** A portal's remark runs its questions together: "1. Discharge summary 2. Final bill". */
function numberedIn(entries: Entry[]): (Question & { entry: Entry })[] {
  const questions: (Question & { entry: Entry })[] = [];
  for (const entry of entries) {
    const marks: { number: string; start: number; end: number }[] = [];
    for (const { 0: mark, 1: number = '', index } of entry.text.matchAll(NUMBER))
      if (follows(number, (marks.at(-1) ?? questions.at(-1))?.number))
        marks.push({ number, start: index, end: index + mark.length });
    for (const [at, { number, end }] of marks.entries())
      questions.push({ number, text: entry.text.slice(end, marks[at + 1]?.start).trim(), entry });
  }
  return questions;
}

/** A query's numbered questions, each whole. */
export function findQuestions(entries: Entry[]): Found<Question[]> {
  const listed = under(entries, 'question').map((entry, at) => ({
    number: /^questions?$/.test(entry.label) ? String(at + 1) : entry.label,
    text: entry.text,
    entry,
  }));
  const found = listed.length > 0 ? listed : numberedIn(entries.filter(isProse));
  const value = found.map(({ number, text }) => ({ number, text }));
  return found[0]
    ? { value, entry: found[0].entry, sure: listed.length > 0 || found[0].entry.field === 'reason' }
    : null;
}
