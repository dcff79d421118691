import { counted } from '../../text/counted';
import { dayOf, daysBetween, MS_PER_MINUTE } from '../../text/dates';
import { CLOCKS, UNIT_MS } from './clocks';
import type { WorkItem } from './work-item';

export type Urgency = 'late' | 'soon' | 'later' | 'they_are_late' | 'waiting';

const SOON_DAYS = 2;

/** An owner is alerted this long before a clock of hours runs out. */
const ALERT_MS = 15 * MS_PER_MINUTE;
/** A request that has run over by more than this is no longer a patient at the counter. */
export const STALE_MS = UNIT_MS.days;

export function describeWait(ms: number): string {
  const all = Math.ceil(ms / MS_PER_MINUTE);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  if (hours > 0 && minutes === 0) return counted(hours, 'hour');
  return hours === 0 ? counted(minutes, 'minute') : `${hours} h ${minutes} min`;
}

/** Whether this person is to be told that a patient's wait is up, or nearly. A case with no owner is everyone's. */
export function alerts({ deadline, closed, ownerId }: WorkItem, personId: string, now: number): boolean {
  if (!deadline || closed || CLOCKS[deadline.clock].unit === 'days' || (ownerId ?? personId) !== personId) return false;
  const left = Date.parse(deadline.dueAt) - now;
  return left <= ALERT_MS && left > -STALE_MS;
}

function gapOf(dueMs: number, now: number, unit: 'hours' | 'days'): string {
  const ms = Math.abs(dueMs - now);
  if (unit === 'days' || ms >= SOON_DAYS * UNIT_MS.days) {
    return counted(Math.abs(daysBetween(dayOf(now), dayOf(dueMs))), 'day');
  }
  return describeWait(ms);
}

/** A deadline in a few words that say whose it is. */
export function describeDeadline(
  { clock, dueAt }: NonNullable<WorkItem['deadline']>,
  now: number,
): { urgency: Urgency; says: string } {
  const { on, unit } = CLOCKS[clock];
  const dueMs = Date.parse(dueAt);
  const gap = gapOf(dueMs, now, unit);
  const daysLeft = daysBetween(dayOf(now), dayOf(dueMs));
  const isToday = unit === 'days' && daysLeft === 0;
  if (on === 'payer' || on === 'ombudsman') {
    const who = on === 'payer' ? 'Payer' : 'Ombudsman';
    if (dueMs < now) return { urgency: unit === 'hours' ? 'late' : 'they_are_late', says: `${who} is ${gap} late` };
    return { urgency: unit === 'hours' ? 'soon' : 'waiting', says: `${who} has ${isToday ? 'until tonight' : gap}` };
  }
  if (dueMs < now) return { urgency: 'late', says: `${gap} overdue` };
  return { urgency: daysLeft <= SOON_DAYS ? 'soon' : 'later', says: isToday ? 'Due today' : `Due in ${gap}` };
}
