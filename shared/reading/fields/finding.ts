import { sentencesOf } from '../../claims/sentences';
import { type Entry, RANKS } from '../entries/entry';
import { HYPOTHETICAL } from '../vocabulary/boilerplate';
import type { Field } from '../vocabulary/labels';

/** A value and the entry that it was read from. */
export interface Finding<Value> {
  value: Value;
  entry: Entry;
  sure: boolean;
}

export type Found<Value> = Finding<Value> | null;

/** The first of these entries that `parse` can read. */
export function firstOf<Value>(entries: Entry[], parse: (text: string) => Value | null): Found<Value> {
  for (const entry of entries) {
    const value = parse(entry.text);
    if (value !== null) return { value, entry, sure: entry.field !== null && entry.rank < RANKS.sentence };
  }
  return null;
}

/** The entries under a field's labels, best label first. */
export const under = (entries: Entry[], field: Field): Entry[] =>
  entries.filter((entry) => entry.field === field).sort((a, b) => a.rank - b.rank);

export const unsure = <Value>(found: Found<Value>): Found<Value> => found && { ...found, sure: false };

/** A longer "sentence" is a dump of data, and only its opening is read. */
const MAX_SENTENCE_LENGTH = 1000;

/** One entry for each sentence that states a fact, leaving out questions and what is said of claims in general. */
export const factsIn = (entries: Entry[]): Entry[] =>
  entries.flatMap((entry) =>
    sentencesOf(entry.text)
      .map((sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH))
      .flatMap((sentence) =>
        HYPOTHETICAL.test(sentence)
          ? sentence.split(/; |, (?=and |but |failing|subject to|otherwise)| (?=subject to)/).slice(0, 1)
          : sentence,
      )
      .filter((text) => !text.endsWith('?') && !HYPOTHETICAL.test(text))
      .map((text) => ({ ...entry, text })),
  );

/** Loose words, subject lines and remarks: wherever a payer writes sentences. */
export const isProse = ({ field, link, zone }: Entry): boolean =>
  (field === null || field === 'subject' || field === 'reason') && !link && (zone === 'body' || zone === 'heading');
