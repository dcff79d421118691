import type { Reading } from '../../../../documents/facts/fact';
import { ANALYTES } from '../../../../documents/facts/lab/analytes';
import { measureOf } from '../../../../documents/facts/measure-of';
import type { Sentence } from '../../../../documents/facts/plain-sentences';
import { TOPICS, type ValueTopic } from '../../../../documents/facts/topics/topics';
import { readValues } from '../../../../documents/facts/values/read-values';
import { type Day, daysBetween, HOURS_A_DAY } from '../../../../text/dates';
import { DAYS_A_MONTH } from '../../../../text/durations';
import type { Paper } from '../papers/paper';
import { type Evidence, evidenceOn, placeOf } from './evidence';
import { TURNS } from './findings';
import type { Result, Statement } from './statement';

/** For these only an error in the appeal's favour counts: a longer trial, a shorter delay. */
const HELPS_WHEN: Partial<Record<ValueTopic, 'more' | 'less'>> = {
  conservative_trial_days: 'more',
  therapy_sessions: 'more',
  stay_hours: 'more',
  iv_fluid_days: 'more',
  cover_months: 'more',
  intimation_delay_hours: 'less',
  cover_start_year: 'less',
};

/** What the packet gives only as dates: the stay, the delay, the length of cover. */
function workedOut(topic: ValueTopic, enclosures: Paper[], on: Day): Evidence[] {
  if (topic === 'cover_months') {
    return evidenceOn('covered_since', enclosures).map((since) => ({
      ...since,
      topic,
      value: daysBetween(since.value, on) / DAYS_A_MONTH,
    }));
  }
  if (topic !== 'stay_hours' && topic !== 'intimation_delay_hours') return [];
  const event = topic === 'stay_hours' ? 'discharged' : 'intimated';
  const dates = (['admitted_on', 'admitted_at', `${event}_on`, `${event}_at`] as const).flatMap((each) =>
    evidenceOn(each, enclosures),
  );
  const hours = measureOf(dates, topic);
  const last = dates.at(-1);
  if (hours === null || !last) return [];
  const benefitOfDoubt = new Set(dates.map((date) => date.topic)).size === 4 ? 0 : HOURS_A_DAY;
  return [{ ...last, topic, value: hours + (topic === 'stay_hours' ? benefitOfDoubt : -benefitOfDoubt) }];
}

/** What a draft's bare number is worth if it repeats the paper's own unit: "CRP 4.8", for 4.8 mg/dL. */
function worthInUnitOf({ topic, quote }: Evidence): number {
  const units = Object.entries(ANALYTES.find((analyte) => analyte.topic === topic)?.units ?? {});
  return units.find(([unit]) => quote.toLowerCase().includes(unit.toLowerCase()))?.[1] ?? 1;
}

function agrees({ topic, value, bound, slack = 0 }: Reading, evidence: Evidence): boolean {
  const recorded = evidence.value;
  // A draft often leaves out the year.
  if (TOPICS[topic].form === 'day') return String(value).slice(5) === String(recorded).slice(5);
  if (typeof value !== 'number' || typeof recorded !== 'number') return value === recorded || recorded === 'both';
  if (Math.abs(recorded / worthInUnitOf(evidence) - value) <= slack) return true;
  const helps = HELPS_WHEN[topic];
  const mayBeLess = bound === 'below' || helps === 'less';
  const mayBeMore = bound === 'above' || helps === 'more';
  return (mayBeLess || recorded >= value - slack) && (mayBeMore || recorded <= value + slack);
}

/** A draft may give readings that a report leaves out, but not its worst one, nor none that the report has. */
function misstated(stated: Reading[], evidence: Evidence[]): Reading | undefined {
  const unsupported = stated.filter((reading) => !evidence.some((each) => agrees(reading, each)));
  if (unsupported.length === stated.length) return unsupported[0];
  const lowest = Math.min(...stated.map(({ value }) => Number(value)));
  return unsupported.find(({ topic, value }) => topic === 'platelet_count' && value === lowest);
}

/** These count from whatever day was last named, which need not be that of admission. */
const NEXT_DAY = /^(?:next|following|same) /;

const ABOUT: Partial<Record<string, Statement['about']>> = {
  day: 'date',
  present: 'finding',
  result: 'finding',
  word: 'finding',
};

/** What a letter states on the topics that have typed facts, held against those facts. */
export function traceReadings(sentences: Sentence[], enclosures: Paper[], on: Day): Statement[] {
  const values = readValues(sentences, Number(on.slice(0, 4)));
  const isAfterAnotherDay = ({ span }: Reading) =>
    sentences.some(
      ({ start, end, source }) =>
        start <= span.start && span.start < end && NEXT_DAY.test(source.slice(span.start - start).toLowerCase()),
    );
  // Whether a finding is claimed is for its words to tell, when there is any doubt of it.
  const isTurned = ({ span, value }: Reading) =>
    value === true &&
    sentences.some(
      ({ start, end, text }) =>
        start <= span.start && span.start < end && (TURNS.test(text) || /\b(?:may|might|can|could|would)\b/.test(text)),
    );
  const topics = new Set(
    values.map(({ topic }) => topic).filter((topic) => TOPICS[topic].form !== 'moment' && topic !== 'side'),
  );
  return [...topics].flatMap((topic) => {
    const direct = evidenceOn(topic, enclosures);
    const evidence = direct.length > 0 ? direct : workedOut(topic, enclosures, on);
    const [shown] =
      topic === 'platelet_count' ? evidence.toSorted((a, b) => Number(a.value) - Number(b.value)) : evidence;
    // What a letter denies is traced by its words, which show how far the "no" reaches.
    const stated = values.filter(
      (each) => each.topic === topic && each.value !== false && !isAfterAnotherDay(each) && !isTurned(each),
    );
    const wrong = misstated(stated, evidence);
    return stated.flatMap((reading) => {
      const fact = reading === wrong ? shown : evidence.find((each) => agrees(reading, each));
      const result: Result = reading === wrong ? 'contradicted' : 'borne_out';
      return fact
        ? { about: ABOUT[TOPICS[topic].form] ?? 'value', ...reading.span, result, places: [placeOf(fact)] }
        : [];
    });
  });
}
