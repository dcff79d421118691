import * as z from 'zod';
import { clock } from '../claims/work/work-item';
import * as field from '../schema/fields';
import { plain } from '../schema/prose';
import { nameKey } from '../vocabulary/names';
import { endpoint, nothing, SIGNED_IN, SUPERVISOR } from './endpoint';
import { clockLength } from './worklist';

export const MAX_PAYER_NAME = 60;
export const MAX_ESCALATION = 400;
const MAX_OTHER_NAMES = 20;

const name = plain(MAX_PAYER_NAME).refine(
  (text) => nameKey(text).length > 1,
  'A name needs a word of its own, in English or Hindi letters, beside such words as "Insurance" and "Ltd".',
);

export const payerTerms = z.object({
  /** `null` adds a payer. */
  id: field.payer.nullable().default(null),
  name,
  otherNames: z.array(name).max(MAX_OTHER_NAMES).default([]),
  escalation: plain(MAX_ESCALATION).default(''),
  /** The clocks that differ from the desk's own. */
  lengths: z.partialRecord(clock, clockLength).default({}),
});
export type PayerTerms = z.output<typeof payerTerms>;

export const payersApi = {
  payers: endpoint({
    route: 'GET /payers',
    summary: 'The payers that supervisors have added or given details, with the deadlines that this desk set for each',
    who: SIGNED_IN,
    input: nothing,
    output: z.array(payerTerms.extend({ id: field.payer })),
  }),
  savePayer: endpoint({
    route: 'POST /payers',
    summary: "Add a scheme or a company, or replace a payer's other names, escalation address and deadlines",
    who: SUPERVISOR,
    input: payerTerms,
    output: z.object({ id: field.payer }),
  }),
};
