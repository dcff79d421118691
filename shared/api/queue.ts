import * as z from 'zod';
import { endpoint, nothing, SUPERVISOR } from './endpoint';

const waiting = z.object({
  id: z.string(),
  caseId: z.string().nullable(),
  text: z.string(),
  by: z.string(),
  at: z.string(),
});

export const queueApi = {
  queue: endpoint({
    route: 'GET /queue',
    summary: 'What waits for a supervisor: the number of rule proposals, drafts to review, and overrides',
    who: SUPERVISOR,
    input: nothing,
    output: z.object({
      total: z.number(),
      proposals: z.number(),
      drafts: z.array(waiting),
      overrides: z.array(waiting),
    }),
  }),
  acknowledgeOverride: endpoint({
    route: 'POST /overrides/{id}/seen',
    summary: 'Take an override off the queue',
    who: SUPERVISOR,
    input: z.object({ id: z.string() }),
    output: nothing,
  }),
};
