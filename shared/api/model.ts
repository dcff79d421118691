import * as z from 'zod';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH, prose } from '../schema/prose';
import { DESK_STAFF, endpoint } from './endpoint';

/** The model's answer, or why there is none. Either way the desk can go on. */
const orFallback = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.union([z.object({ ok: z.literal(true), ...shape }), z.object({ ok: z.literal(false), message: z.string() })]);

const draft = z.object({ id: z.string(), reason: field.reason, text: prose(MAX_LETTER_LENGTH).min(1) });

export const modelApi = {
  polishDraft: endpoint({
    route: 'POST /cases/{id}/polish',
    summary: "The optional language model's rewording of a draft, if it keeps the facts and the critic's verdict",
    who: DESK_STAFF,
    input: draft,
    output: orFallback({ text: z.string() }),
    isSlow: true,
  }),
  objections: endpoint({
    route: 'POST /cases/{id}/objections',
    summary: 'What the optional language model expects the payer to say against a draft. It changes no verdict',
    who: DESK_STAFF,
    input: draft,
    output: orFallback({ objections: z.array(z.string()) }),
    isSlow: true,
  }),
  playbook: endpoint({
    route: 'POST /playbooks/{payer}',
    summary: "Hindsight's reflection on what has won against a payer. It needs the optional language model",
    who: DESK_STAFF,
    input: z.object({ payer: field.payer }),
    output: orFallback({ text: z.string() }),
    isSlow: true,
  }),
};
