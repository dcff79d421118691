import { MS_PER_HOUR } from '../../text/dates';
import type { Measure } from '../../vocabulary/measures';
import type { Fact } from './fact';

type Stated = Pick<Fact, 'topic' | 'value'>;

/** Hours from admission to an event: by the clock when both times are known, else by the calendar. */
function hoursFromAdmission(facts: Stated[], event: 'discharged' | 'intimated'): number | null {
  const earliest = (topic: string) =>
    facts
      .filter((fact) => fact.topic === topic)
      .map(({ value }) => String(value))
      .sort()[0];
  for (const [suffix, zone] of [
    ['at', 'Z'],
    ['on', ''],
  ]) {
    const [from, to] = [earliest(`admitted_${suffix}`), earliest(`${event}_${suffix}`)];
    if (from && to) return Math.max(0, (Date.parse(to + zone) - Date.parse(from + zone)) / MS_PER_HOUR);
  }
  return null;
}

/** A measure as a bulletin or a rule means it: the lowest platelet count, the whole trial. `null` when nothing gives it. */
export function measureOf(facts: Stated[], measure: Measure): number | null {
  const values = facts.flatMap(({ topic, value }) => (topic === measure && typeof value === 'number' ? [value] : []));
  if (values.length > 0) return measure === 'platelet_count' ? Math.min(...values) : Math.max(...values);
  if (measure === 'stay_hours') return hoursFromAdmission(facts, 'discharged');
  return measure === 'intimation_delay_hours' ? hoursFromAdmission(facts, 'intimated') : null;
}
