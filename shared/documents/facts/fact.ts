import type { Day } from '../../text/dates';
import type { Span } from '../../text/spans';
import type { Form, Values } from './topics/topic';
import { TOPICS, type ValueTopic } from './topics/topics';

/** A sentence or row that is kept whatever it says. Its value is its place in order. */
export const PASSAGE = 'passage';
/** Says that a limit was met. Its page is the first that was not read whole, and its quote names the limit. */
export const PARTLY_READ = 'partly_read';

/** Of one paper: enough for a bill of a thousand lines, and few enough to send. */
export const MAX_FACTS = 1500;

export type FactTopic = keyof typeof TOPICS;

type ValueOf<Topic extends FactTopic> = Values[(typeof TOPICS)[Topic]['form']];

/** One value found in a text, and where. */
export interface Reading {
  topic: ValueTopic;
  value: Values[Form];
  span: Span;
  /** The day of the column that it stands in. */
  on?: Day;
  /** Set when the words give only a limit: "below 50,000", "more than six weeks". */
  bound?: 'below' | 'above';
  /** "Nearly six weeks" is close to six weeks, and still not six. */
  fallsShort?: boolean;
  /** How far the true value may lie from `value`, given how roundly it was put: "a month", "0.4 lakh". */
  slack?: number;
}

/** Where a fact stands, and what else is known of it. Facts stored by earlier releases have only `quote` and `page`. */
export interface Source {
  /** The document's own words, a sentence or a row at most. */
  quote: string;
  /** Counted from 1. */
  page: number;
  /** Where the words stand in the text of that page. */
  at?: Span;
  /** Of a number. It is always the topic's own, whatever the paper used. */
  unit?: string;
  /** The day on which it was so, where the paper gives one. */
  on?: Day;
}

/**
 * One thing that a document says. Facts are all that leaves the browser of a file, so the scrubber, the draft and
 * the critic work from them alone.
 */
export type Fact<Topic extends FactTopic = FactTopic> = Source &
  { [Each in Topic]: { topic: Each; value: ValueOf<Each> } }[Topic];

/** A fact that has not yet been checked against its topic. */
export type UncheckedFact = Source & { topic: string; value: number | string | boolean };

const FORMS = new Map(Object.entries(TOPICS).map(([topic, { form }]) => [topic, form]));

const UNITS: Partial<Record<Form, string>> = {
  paise: 'paise',
  percent: '%',
  hours: 'hours',
  days: 'days',
  years: 'years',
};
const SHAPES: Partial<Record<Form, RegExp>> = {
  day: /^\d{4}-\d\d-\d\d$/,
  moment: /^\d{4}-\d\d-\d\dT\d\d:\d\d$/,
  result: /^(?:positive|negative)$/,
  word: /^/,
};

/** Whether the topic is known, and the value is of its form. */
export function isFact(fact: UncheckedFact): fact is Fact {
  const form = FORMS.get(fact.topic);
  const shape = form && SHAPES[form];
  if (shape) return typeof fact.value === 'string' && shape.test(fact.value);
  return form === 'present' ? typeof fact.value === 'boolean' : form !== undefined && Number.isFinite(fact.value);
}

/** The fact, with its topic's unit. Nothing, if the value does not fit the topic. */
export function factOf(topic: FactTopic, value: UncheckedFact['value'], { on, ...source }: Source): Fact[] {
  const unit = TOPICS[topic].unit.trim() || UNITS[TOPICS[topic].form];
  return [{ topic, value, ...(unit && { unit }), ...(on && { on }), ...source }].filter((fact) => isFact(fact));
}

/** Those facts that are on one topic, with that topic's type of value. */
export const factsOn = <Topic extends FactTopic>(facts: Fact[], topic: Topic): Fact<Topic>[] =>
  facts.filter((fact) => fact.topic === topic) as Fact<Topic>[];
