import { dayOf, endOfDay } from '../../text/dates';
import { sumOf } from '../../text/rupees';
import { claimKey, claimKeysOf } from '../claim-key';
import { CLOCKS, OUR_SIDE } from './clocks';
import { STALE_MS } from './describe-deadline';
import { nextReminder } from './edits';
import { LEAVERS, NOBODY, type WorkFilter, type WorkItem, type Worklist } from './work-item';

const runningOn = ({ closed, deadline }: WorkItem) =>
  closed || !deadline ? null : { on: CLOCKS[deadline.clock].on, dueMs: Date.parse(deadline.dueAt) };

function nextMs(item: WorkItem): number {
  const remindOn = nextReminder(item);
  return Math.min(runningOn(item)?.dueMs ?? Infinity, remindOn ? endOfDay(remindOn) : Infinity);
}

const SHOWS: Record<WorkFilter['show'], (item: WorkItem, now: number) => boolean> = {
  all: () => true,
  open: (item) => nextMs(item) < Infinity,
  closed: (item) => nextMs(item) === Infinity,
  due(item, now) {
    const running = runningOn(item);
    const remindOn = nextReminder(item);
    const isOurs = running !== null && OUR_SIDE.includes(running.on) && running.dueMs <= endOfDay(dayOf(now));
    return isOurs || (remindOn !== null && remindOn <= dayOf(now));
  },
  waiting(item, now) {
    const isHourly = item.deadline !== null && CLOCKS[item.deadline.clock].unit === 'hours';
    return isHourly && (runningOn(item)?.dueMs ?? 0) > now - STALE_MS;
  },
  payer_late(item, now) {
    const running = runningOn(item);
    return running?.on === 'payer' && running.dueMs < now;
  },
};

export const isDue = SHOWS.due;

function isOwnedBy(owner: string, { ownerId }: WorkItem, staff: Worklist['staff']): boolean {
  if (ownerId === null) return owner === NOBODY;
  return owner === LEAVERS ? !staff.some(({ id }) => id === ownerId) : owner === ownerId;
}

function passes(
  item: WorkItem,
  { search, state, payer, owner, caseId }: WorkFilter,
  staff: Worklist['staff'],
): boolean {
  const typed = search.trim().toLowerCase();
  const words = [item.ipNumber ?? '', ...item.notes.map(({ text }) => text)];
  return (
    (!state || item.state === state) &&
    (!payer || item.payer === payer) &&
    (!owner || isOwnedBy(owner, item, staff)) &&
    (!caseId || item.caseId === caseId) &&
    (!typed ||
      [...claimKeysOf(item), item.searchKeys].some((key) => key.includes(claimKey(search))) ||
      typed.split(' ').every((part) => item.patientName?.toLowerCase().includes(part)) ||
      words.some((text) => text.toLowerCase().includes(typed)))
  );
}

/** Answers a filter from a PC's own copy of the worklist, as the service would. */
export function filterCopy({ items, staff }: Worklist, filter: WorkFilter, now: number): Worklist {
  const passing = items.filter((item) => passes(item, filter, staff));
  const showing = (show: WorkFilter['show']) => passing.filter((item) => SHOWS[show](item, now));
  const rank = filter.order === 'rupees' ? (item: WorkItem) => -(item.atStakePaise ?? 0) : nextMs;
  const shown = showing(filter.show).sort((a, b) => rank(a) - rank(b) || (a.caseId < b.caseId ? -1 : 1));
  return {
    items: shown.slice(filter.offset, filter.offset + filter.limit),
    total: shown.length,
    counts: {
      open: showing('open').length,
      due: showing('due').length,
      payer_late: showing('payer_late').length,
      atStakePaise: sumOf(passing.filter(runningOn), ({ atStakePaise }) => atStakePaise),
    },
    staff,
  };
}
