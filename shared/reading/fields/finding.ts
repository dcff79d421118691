import { sentencesOf } from '../../text/sentences';
import type { Field } from '../../vocabulary/labels';
import { type Entry, RANKS } from '../entries/entry';
import { factIn } from './mood';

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
export function under(entries: Entry[], field: Field): Entry[] {
  const found = entries.filter((entry) => entry.field === field);
  return found.length > 1 ? found.sort((a, b) => a.rank - b.rank) : found;
}

export const unsure = <Value>(found: Found<Value>): Found<Value> => found && { ...found, sure: false };

/** A longer "sentence" is a dump of data, and only its opening is read. */
const MAX_SENTENCE_LENGTH = 1000;

const POLITE_REQUEST = /^(?:could|can|would) you\b/i;

function factsOf(entry: Entry): Entry[] {
  return sentencesOf(entry.text).flatMap((whole) => {
    const text = factIn(whole.slice(0, MAX_SENTENCE_LENGTH));
    return text && (!text.endsWith('?') || POLITE_REQUEST.test(text)) ? { ...entry, text } : [];
  });
}

/** Most fields look through the same sentences. */
const factsByEntry = new WeakMap<Entry, Entry[]>();

/** One entry for each sentence that states a fact, leaving out questions and what is said of claims in general. */
export function factsIn(entries: Entry[]): Entry[] {
  const facts: Entry[] = [];
  for (const entry of entries) {
    if (!factsByEntry.has(entry)) factsByEntry.set(entry, factsOf(entry));
    for (const fact of factsByEntry.get(entry) ?? []) facts.push(fact);
  }
  return facts;
}

/** Loose words, subject lines and remarks: wherever a payer writes sentences. */
export const isProse = ({ field, link, zone }: Entry): boolean =>
  (field === null || field === 'subject' || field === 'reason') && !link && (zone === 'body' || zone === 'heading');
