import * as z from 'zod';
import { bookQuestion } from '../ask/book-question';
import { bookLine } from '../claims/book/book-line';
import * as field from '../schema/fields';
import { DESK_STAFF, endpoint } from './endpoint';
import { payerRecord } from './history';
import { selection } from './insights';

export const MAX_RECORDS = 4;

const tally = z.object({ claims: z.number(), paise: z.number() });

export const askApi = {
  askBook: endpoint({
    route: 'POST /book/question',
    summary:
      'The count, the sum and the first rows of the claims that pass a filter, whole or by group. Changes nothing',
    who: DESK_STAFF,
    input: bookQuestion,
    output: tally.extend({
      lines: z.array(bookLine),
      groups: z.array(tally.extend({ name: z.string() })),
      /** Claims that pass, whose own sum is not known. */
      unknown: z.number(),
      /** Claims that would pass, but that their payment has no date to put in the period. */
      undated: z.number(),
    }),
  }),
  askAppeals: endpoint({
    route: 'GET /appeals-decided',
    summary: "How the desk's own appeals ended in a period, as Insights counts them",
    who: DESK_STAFF,
    input: selection.omit({ figure: true, month: true }),
    output: z.object({
      won: z.number(),
      partial: z.number(),
      lost: z.number(),
      recoveredPaise: z.number(),
      unpriced: z.number(),
    }),
  }),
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
