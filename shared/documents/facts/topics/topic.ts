import { type Day, HOURS_A_DAY } from '../../../text/dates';
import { DAYS_A_MONTH } from '../../../text/durations';
import { findDays } from '../../../text/parse-day';
import { firstSumIn } from '../../../text/parse-rupees';
import { anyOf, endingIn, phrases } from '../../../text/phrases';
import type { Match } from '../../../text/spans';

/** How a topic's value is held, by its form. */
export interface Values extends Record<'number' | 'paise' | 'percent' | 'hours' | 'days' | 'years', number> {
  day: Day;
  /** `YYYY-MM-DDTHH:MM`. */
  moment: string;
  result: 'positive' | 'negative';
  present: boolean;
  word: string;
}
export type Form = keyof Values;

/** What a topic is about, which decides the pages that can tell it: see `canTell`. */
export type Scope =
  'patient' | 'person' | 'result' | 'specimen' | 'terms' | 'limits' | 'cover' | 'figures' | 'anything';

/** Where a cue's words stand in a sentence. */
export interface Found extends Match {
  sentence: string;
  /** The rest of the sentence. */
  after: string;
}

/** The words that cue a topic. A table gives them as `phrases`, which are matched in plain text: see `respell`. */
export interface Cue<Value = Values[Form], Words = RegExp> {
  says: Words;
  /** The sentence must also hold these words. */
  also?: Words;
  /** A sentence with these words is passed over. */
  unless?: Words;
  /** These words must be somewhere on the page, or in the draft. */
  onlyWith?: Words;
  /** These give `false`, and outweigh `says`. */
  opposite?: Words;
  /** As `opposite`, unless these words are themselves denied. */
  absent?: Words;
  /** As `opposite`, but only in a sentence that negates nothing. */
  contrary?: Words;
  /** "No" or "nil" beside the words turns them round, and "if" or "watch for" voids them. */
  negatable?: true;
  /** The words do not count just after these. */
  notAfter?: RegExp;
  /** Matched in the paper's own letters, for a name, a code or a row's layout. */
  asWritten?: true;
  /** Read in each item of a list ("surgeon Rs 30,000; theatre Rs 12,000") or each cell of a row, and quote only that. */
  each?: 'item' | 'cell';
  /** How far the true value may lie from the one that is read. */
  slack?: number;
  /** Without this the value is `true`. `null` gives no fact. */
  value?: (found: Found) => Value | null;
}
export type Wording<Value> = Cue<Value, string | string[] | RegExp>;

const WORD_FIELDS = ['says', 'also', 'unless', 'onlyWith', 'opposite', 'absent', 'contrary'] as const;

function cueOf<Value>(wording: Wording<Value>): Cue<Value> {
  const patterns = WORD_FIELDS.map((field) => {
    const words = wording[field];
    return [field, words instanceof RegExp ? words : words && phrases(...[words].flat())];
  });
  const { negatable, notAfter, asWritten, each, slack, value } = wording;
  // Every cue gets every field in one order: objects of one shape are faster to read.
  return { ...Object.fromEntries(patterns), negatable, notAfter, asWritten, each, slack, value };
}

/** A topic's form and unit. The functions below add the words by which it is read. */
export const topic = <Its extends Form>(form: Its, unit = '') => ({
  form,
  unit,
  scope: 'patient' as Scope,
});

/** Read wherever its words stand, in papers and drafts alike, so that the critic can compare the two. */
export const mentioned = <Its extends Form>(its: ReturnType<typeof topic<Its>>, ...cues: Wording<Values[Its]>[]) => ({
  ...its,
  mentions: cues.map(cueOf),
});

/** Read once in a sentence or row, for a letter to quote it whole. Each cue that fits gives a fact. */
export const stated = <Its extends Form>(form: Its, ...cues: Wording<Values[Its]>[]) => ({
  ...topic(form),
  statements: cues.map(cueOf),
});

/** Sets the scope of a group of topics. */
export const about = <Group extends Record<string, object>>(scope: Scope, group: Group): Group =>
  Object.fromEntries(Object.entries(group).map(([id, each]) => [id, { ...each, scope }])) as Group;

/** How far after its label a date may start. */
const DAY_REACH = 45;

export function dayAfter({ after }: Found): Day | null {
  const [first] = findDays(after);
  return first && first.start <= DAY_REACH ? first.day : null;
}

export const firstSum = ({ sentence }: Found) => firstSumIn(sentence);

/** For a cue with a group named `number`. */
export const itsNumber = ({ groups }: Found) => Number(groups.number);

const LINKING =
  '(?: \\(?(?:is|was|of|at|amount|value|only|comes to|came to|being|rs\\.?|inr|charged|billed|per day|a day)\\)?){0,4}';

/** A sum that stands just after one of these labels. */
export const labelledSum = (...labels: string[]) => ({
  ...topic('paise'),
  sumAfter: endingIn(anyOf(...labels) + LINKING),
});

/** The day of an event: a date that has these words nearer than those of any other. */
export const eventDay = (...words: string[]) => ({ ...topic('day'), dayOf: phrases(...words) });

const HOURS_IN = { hours: 1, days: HOURS_A_DAY, months: DAYS_A_MONTH * HOURS_A_DAY };

/** A length of time that has these words nearer than those of any other. */
export const period = (unit: keyof typeof HOURS_IN, ...words: string[]) => ({
  ...topic('number', ` ${unit}`),
  hoursAUnit: HOURS_IN[unit],
  lengthOf: phrases(...words),
});

/** "No old fracture" and "no further vomiting" do not deny this one. */
const ANOTHER_ONE = endingIn(
  'old|previous|prior|earlier|healed|other|further|more|fresh episodes? of|recurrence of|residual|family history of',
);

/** Something that is there or not. `absent` says that it is not, without a "no". */
export const condition = (says: string, absent?: string) =>
  mentioned(topic('present'), { says, absent, negatable: true, notAfter: ANOTHER_ONE });

/** A statement that one of these wordings makes. */
export const said = (...says: string[]) => stated('present', { says });

/** As `said`, for words that a "no" or an "if" can govern. */
export const affirmed = (...says: string[]) => stated('present', { says, negatable: true });
