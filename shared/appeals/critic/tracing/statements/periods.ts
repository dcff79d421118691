import type { Reading } from '../../../../documents/facts/fact';
import { measureOf } from '../../../../documents/facts/measure-of';
import type { ValueTopic } from '../../../../documents/facts/topics/topics';
import { type Day, daysBetween, HOURS_A_DAY } from '../../../../text/dates';
import { DAYS_A_MONTH } from '../../../../text/durations';
import type { Span } from '../../../../text/spans';
import type { Paper } from '../papers/paper';
import { type Evidence, evidenceOn, placeOf } from './evidence';
import type { Traced } from './statement';

/** The periods on which a claim turns, and which way an error in each helps the appeal: a longer trial, a shorter delay. */
const HELPS_WHEN: Partial<Record<ValueTopic, 1 | -1>> = {
  conservative_trial_days: 1,
  therapy_sessions: 1,
  stay_hours: 1,
  iv_fluid_days: 1,
  cover_months: 1,
  intimation_delay_hours: -1,
  cover_start_year: -1,
};

/** What the packet gives only as dates: the stay, the delay, the length of cover. */
function workedOut(topic: ValueTopic, papers: Paper[], on: Day): (Evidence & { slack?: number })[] {
  if (topic === 'cover_months')
    return evidenceOn('covered_since', papers).map((since) => ({
      ...since,
      topic,
      value: daysBetween(since.value, on) / DAYS_A_MONTH,
    }));
  if (topic !== 'stay_hours' && topic !== 'intimation_delay_hours') return [];
  const event = topic === 'stay_hours' ? 'discharged' : 'intimated';
  const dates = (['admitted_on', 'admitted_at', `${event}_on`, `${event}_at`] as const).flatMap((each) =>
    evidenceOn(each, papers),
  );
  const [value, last] = [measureOf(dates, topic), dates.at(-1)];
  const hasTimes = new Set(dates.map((date) => date.topic)).size === 4;
  return value !== null && last ? [{ ...last, topic, value, slack: hasTimes ? 0 : HOURS_A_DAY }] : [];
}

/** A period against the record of it. Only an error in the appeal's favour is contradicted. */
function tracePeriod({ topic, value, bound, slack = 0 }: Reading, papers: Paper[], on: Day): Traced | undefined {
  const helps = HELPS_WHEN[topic];
  if (!helps) return undefined;
  const direct = evidenceOn(topic, papers);
  const errors = (direct.length > 0 ? direct : workedOut(topic, papers, on)).map((fact) => {
    const error = Number(value) - Number(fact.value);
    const isWithin = Math.abs(error) <= slack + (('slack' in fact && Number(fact.slack)) || 0);
    const isRight = isWithin || bound === (error > 0 ? 'below' : 'above');
    return { places: [placeOf(fact)], sign: isRight ? 0 : Math.sign(error) };
  });
  const right = errors.find(({ sign }) => sign === 0);
  if (right) return { result: 'borne_out', places: right.places };
  return errors[0] && errors.every(({ sign }) => sign === helps)
    ? { result: 'contradicted', places: errors[0].places }
    : undefined;
}

/** Beside a period that is right, another figure for it is a part, as in "told after 36 hours, so 12 hours late". */
export function tracePeriods(readings: Reading[], papers: Paper[], on: Day): { span: Span; found: Traced }[] {
  const periods = readings.flatMap((reading) => {
    const found = tracePeriod(reading, papers, on);
    return found ? { ...reading, found } : [];
  });
  const right = periods.filter(({ found }) => found.result === 'borne_out').map(({ topic }) => topic);
  return periods.filter(({ found, topic }) => found.result === 'borne_out' || !right.includes(topic));
}
