import * as z from 'zod';
import { caseEdit, clock, workFilter, worklist } from '../claims/work/work-item';
import { DESK_STAFF, endpoint, nothing, SUPERVISOR } from './endpoint';

export const MAX_CLOCK_LENGTH = 3_650;
export const clockLength = z.int().min(1).max(MAX_CLOCK_LENGTH);

export const worklistApi = {
  worklist: endpoint({
    // Not a GET: a search may hold a patient's name, and proxies log addresses.
    route: 'POST /worklist',
    summary: "A page of the desk's cases, the nearest deadline or reminder first. Changes nothing",
    who: DESK_STAFF,
    input: workFilter,
    output: worklist,
  }),
  editWork: endpoint({
    route: 'POST /cases/{id}/work',
    summary: 'Give a case an owner, a note or a reminder, or close it. An edit that was overtaken is kept as a note',
    who: DESK_STAFF,
    input: caseEdit,
    output: z.object({ overtaken: z.boolean() }),
  }),
  clocks: endpoint({
    route: 'GET /clocks',
    summary: 'How long each clock runs at this desk, in its own hours or days',
    who: DESK_STAFF,
    input: nothing,
    output: z.record(clock, clockLength),
  }),
  setClocks: endpoint({
    route: 'POST /clocks',
    summary: 'Change the length of clocks, which moves the deadlines of open cases',
    who: SUPERVISOR,
    input: z.object({ lengths: z.partialRecord(clock, clockLength) }),
    output: nothing,
  }),
};
