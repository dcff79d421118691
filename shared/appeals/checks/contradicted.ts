import { daysBetween } from '../../claims/dates';
import { measureOf } from '../../documents/facts/measure-of';
import { type Reading, TOPICS, type Topic } from '../../documents/facts/topics';
import { DOCUMENT_KINDS } from '../../documents/kinds';
import type { Assertions } from '../assertions';
import type { Brief, Finding } from '../review';
import { type Evidence, evidenceOn } from './evidence';

/** For these only an error in the appeal's favour counts: a longer trial, a shorter delay. */
const HELPS_WHEN: Partial<Record<Topic, 'more' | 'less'>> = {
  conservative_trial_days: 'more',
  stay_hours: 'more',
  iv_fluid_days: 'more',
  cover_months: 'more',
  intimation_delay_hours: 'less',
  cover_start_year: 'less',
};

const HOURS_A_DAY = 24;
const DAYS_A_MONTH = 30.4;

/** What the packet gives only as dates: the stay, the delay, the length of cover. */
function workedOut(topic: Topic, { enclosures, on }: Brief): Evidence[] {
  if (topic === 'cover_months') {
    return evidenceOn('covered_since', enclosures).map((since) => ({
      ...since,
      value: daysBetween(String(since.value), on) / DAYS_A_MONTH,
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
  return [{ ...last, value: hours + (topic === 'stay_hours' ? benefitOfDoubt : -benefitOfDoubt) }];
}

function agrees({ topic, value, bound, slack = 0 }: Reading, { value: recorded }: Evidence): boolean {
  // A draft often leaves out the year.
  if (TOPICS[topic].form === 'day') return String(value).slice(5) === String(recorded).slice(5);
  if (typeof value !== 'number' || typeof recorded !== 'number') return value === recorded || recorded === 'both';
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

export function checkContradicted({ values }: Assertions, brief: Brief): Finding[] {
  const topics = new Set(values.map(({ topic }) => topic).filter((topic) => TOPICS[topic].form !== 'moment'));
  return [...topics].flatMap((topic): Finding[] => {
    const direct = evidenceOn(topic, brief.enclosures);
    const evidence = direct.length > 0 ? direct : workedOut(topic, brief);
    const [shown] =
      topic === 'platelet_count' ? evidence.toSorted((a, b) => Number(a.value) - Number(b.value)) : evidence;
    const reading =
      shown &&
      misstated(
        values.filter((each) => each.topic === topic),
        evidence,
      );
    if (!shown || !reading) return [];
    const document = shown.kinds[0] ? DOCUMENT_KINDS[shown.kinds[0]].name : 'An enclosure';
    return [
      {
        code: 'contradicted',
        message: `${TOPICS[topic].name}: the packet says otherwise. ${document}, page ${shown.page}: “${shown.quote}”`,
        cure: 'Write what the document says, or attach the record that shows this.',
        span: reading.span,
        missing: [],
      },
    ];
  });
}
