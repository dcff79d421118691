import * as z from 'zod';
import * as field from '../schema/fields';
import { DESK_STAFF, endpoint } from './endpoint';
import { payerRecord } from './history';

export const askApi = {
  whatWins: endpoint({
    route: 'GET /records',
    summary: 'The most appealed patterns that fit any of an insurer, a reason and a diagnosis, with their bulletins',
    who: DESK_STAFF,
    input: z.object({
      payer: field.payer.optional(),
      reason: field.reason.optional(),
      diagnosisGroup: field.diagnosisGroup.optional(),
    }),
    output: z.array(payerRecord),
  }),
};
