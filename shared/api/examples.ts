import * as z from 'zod';
import { example, MAX_STATUS_LENGTH } from '../reading/examples';
import * as field from '../schema/fields';
import { prose } from '../schema/prose';
import { DESK_STAFF, endpoint, nothing, SUPERVISOR } from './endpoint';

export const examplesApi = {
  examples: endpoint({
    route: 'GET /examples',
    summary: "Payers' own wordings of a ground, a status or a paper, with what this desk has said that they mean",
    who: DESK_STAFF,
    input: nothing,
    output: z.array(example),
  }),
  teachStatus: endpoint({
    route: 'POST /examples/status',
    summary: "Say what a payer's words for a status mean. Grounds and papers are learnt from a case's corrections",
    who: DESK_STAFF,
    input: z.object({ payer: field.payer, words: prose(MAX_STATUS_LENGTH).min(1), status: field.status }),
    output: nothing,
  }),
  removeExample: endpoint({
    route: 'POST /examples/removal',
    summary: 'Stop reading like words by an example',
    who: SUPERVISOR,
    input: z.object({ exampleId: z.string().max(64) }),
    output: nothing,
  }),
};
