import { CLOCKS, type ClockId } from '@shared/claims/work/clocks';
import { describeDeadline, type Urgency } from '@shared/claims/work/describe-deadline';
import type { WorkItem } from '@shared/claims/work/work-item';
import { dayOf, formatDay } from '@shared/text/dates';
import type { Tone } from '../desk/tones';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';
import { useNow } from './use-now';

const TONES: Record<Urgency, Tone> = {
  late: 'bad',
  soon: 'warn',
  later: 'plain',
  they_are_late: 'info',
  waiting: 'plain',
};

const WHOSE_MOVE = { desk: 'To do', patient: 'For the patient', payer: 'Awaited', ombudsman: 'Awaited' };

/** "Answer to the appeal" alone reads as an order to the clerk. */
export const describeClock = (clock: ClockId) => `${WHOSE_MOVE[CLOCKS[clock].on]}: ${CLOCKS[clock].name}`;

export function DeadlinePill({ item: { deadline, closed, atStakePaise } }: { item: WorkItem }) {
  const now = useNow();
  if (closed) return <Pill tone="plain">Closed</Pill>;
  if (!deadline) return atStakePaise ? <Pill tone="plain">No deadline</Pill> : <Pill tone="good">Settled</Pill>;
  const { urgency, says } = describeDeadline(deadline, now);
  return <Pill tone={TONES[urgency]}>{says}</Pill>;
}

/** Which clock runs, from when, and on whose authority. */
export function DeadlineStory({ item: { deadline, closed } }: { item: WorkItem }) {
  if (closed || !deadline) return null;
  const { name, unit, source, remedy } = CLOCKS[deadline.clock];
  const when = (at: string) => (unit === 'days' ? formatDay(dayOf(at)) : <Moment at={at} />);
  return (
    <div className="stack tight">
      <p>
        <strong>{name}</strong> by {when(deadline.dueAt)}.
      </p>
      {deadline.stated ? (
        <p className="muted">The payer's letter sets this day.</p>
      ) : (
        <p className="muted">
          Counted from {when(deadline.startedAt)}.{' '}
          {source ? `The usual limit comes from ${source}.` : "This is the desk's own target, not a rule to cite."}
        </p>
      )}
      {remedy && Date.parse(deadline.dueAt) < Date.now() && <p>{remedy}</p>}
    </div>
  );
}
