import { counted } from '../../text/counted';
import { dayOf, daysBetween } from '../../text/dates';
import { CLOCKS, UNIT_MS } from './clocks';
import type { WorkItem } from './work-item';

export type Urgency = 'late' | 'soon' | 'later' | 'they_are_late' | 'waiting';

const SOON_DAYS = 2;
const MS_PER_MINUTE = 60_000;

function gapOf(dueMs: number, now: number, unit: 'hours' | 'days'): string {
  const ms = Math.abs(dueMs - now);
  if (unit === 'days' || ms >= SOON_DAYS * UNIT_MS.days) {
    return counted(Math.abs(daysBetween(dayOf(now), dayOf(dueMs))), 'day');
  }
  return ms < UNIT_MS.hours
    ? counted(Math.ceil(ms / MS_PER_MINUTE), 'minute')
    : counted(Math.floor(ms / UNIT_MS.hours), 'hour');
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
    if (dueMs < now) return { urgency: 'they_are_late', says: `${who} is ${gap} late` };
    return { urgency: 'waiting', says: `${who} has ${isToday ? 'until tonight' : gap}` };
  }
  if (dueMs < now) return { urgency: 'late', says: `${gap} overdue` };
  return { urgency: daysLeft <= SOON_DAYS ? 'soon' : 'later', says: isToday ? 'Due today' : `Due in ${gap}` };
}
