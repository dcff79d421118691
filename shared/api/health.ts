import * as z from 'zod';
import { endpoint, nothing } from './endpoint';

/** Which memory answered: Hindsight over the ledger, or the ledger alone. */
export const memorySource = z.enum(['hindsight', 'ledger']);
export type MemorySource = z.infer<typeof memorySource>;

export const healthApi = {
  health: endpoint({
    route: 'GET /health',
    summary: 'Whether the service is up, which memory answers, and how far behind the ledger it is',
    who: 'anyone',
    input: nothing,
    output: z.object({
      status: z.literal('ok'),
      /** While it is away, `behind` and `needsSetUp` say nothing. */
      ledger: z.enum(['up', 'away']),
      memory: memorySource,
      hindsight: z.object({
        state: z.enum(['off', 'installing', 'starting', 'up', 'down']),
        detail: z.string(),
        cure: z.string().nullable(),
        progress: z.object({ step: z.number(), of: z.number() }).nullable(),
        behind: z.number(),
      }),
      hasModel: z.boolean(),
      /** Whether the sentence encoder's files are on the service's computer yet. */
      hasEncoder: z.boolean().default(false),
      synthetic: z.boolean(),
      needsSetUp: z.boolean(),
    }),
  }),
  ready: endpoint({
    route: 'GET /ready',
    summary: 'Whether this copy can take work: 503 while its ledger is away, and 507 while its disk is full',
    who: 'anyone',
    input: nothing,
    output: z.object({ ready: z.literal(true) }),
  }),
};
