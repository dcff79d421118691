import * as z from 'zod';
import { FIGURES, type Tally } from '../claims/insights/figures';
import { period } from '../claims/insights/periods';
import { TABLE_FORMATS } from '../reading/registers/table';
import * as field from '../schema/fields';
import { idsOf } from '../vocabulary/catalogue';
import { endpoint, file, nothing, SUPERVISOR } from './endpoint';

/** The claims behind one number. */
export const selection = period.extend({
  figure: z.enum(idsOf(FIGURES)),
  payer: field.payer.optional(),
  reason: field.reason.or(z.literal('unknown')).optional(),
  diagnosisGroup: field.diagnosisGroup.optional(),
  month: z.string().max(7).optional(),
});
export type Selection = z.infer<typeof selection>;

const tally = z.object({
  denials: z.number(),
  open: z.number(),
  decided: z.number(),
  won: z.number(),
  partial: z.number(),
  lost: z.number(),
  recoveredPaise: z.number(),
  unpriced: z.number(),
  timed: z.number(),
  medianDays: z.number().nullable(),
  repeats: z.number(),
}) satisfies z.ZodType<Tally>;

const groups = z.array(tally.extend({ key: z.string() }));

const insights = z.object({
  total: tally,
  by: z.object({ payer: groups, reason: groups, month: groups }),
  repeated: z.array(
    z.object({ payer: field.payer, reason: field.reason, diagnosisGroup: field.diagnosisGroup, repeats: z.number() }),
  ),
  packets: z.object({ blocked: z.number(), completed: z.number(), overridden: z.number() }),
});
export type Insights = z.infer<typeof insights>;

const listedClaim = z.object({
  caseId: z.string().nullable(),
  claimNumber: z.string().nullable(),
  payer: field.payer.nullable(),
  on: field.day,
  /** The reason for a denial, or what a blocked packet lacked. */
  about: z.string(),
  standing: z.string(),
  claimedPaise: z.number().nullable(),
  recoveredPaise: z.number().nullable(),
  days: z.number().nullable(),
});
export type ListedClaim = z.infer<typeof listedClaim>;

export const CLAIMS_PER_PAGE = 25;

const format = z.enum(TABLE_FORMATS);

const whichWin = z.object({ payer: field.payer, claimNumber: field.claimNumber, decidedOn: field.day });
const doubtedWin = whichWin.extend({ result: field.result, recoveredPaise: field.paise.nullable() });
export type DoubtedWin = z.infer<typeof doubtedWin>;

export const insightsApi = {
  doubtedWins: endpoint({
    route: 'GET /doubted-wins',
    summary: 'Wins from an earlier release that have no appeal on record',
    who: SUPERVISOR,
    input: nothing,
    output: z.array(doubtedWin),
  }),
  settleDoubts: endpoint({
    route: 'POST /doubted-wins',
    summary: 'Keep some of those wins, or take them out of the history',
    who: SUPERVISOR,
    input: z.object({ wins: z.array(whichWin).min(1).max(5_000), areReal: z.boolean() }),
    output: nothing,
  }),
  insights: endpoint({
    route: 'GET /insights',
    summary: "The desk's denials, results, rupees recovered and blocked packets, counted from the ledger",
    who: SUPERVISOR,
    input: period,
    output: insights,
  }),
  exportInsights: endpoint({
    route: 'POST /insights/export',
    summary: 'Those figures as a file',
    who: SUPERVISOR,
    input: period.extend({ format }),
    output: file,
  }),
  insightClaims: endpoint({
    route: 'GET /insights/claims',
    summary: 'The claims behind one figure, newest first',
    who: SUPERVISOR,
    input: selection.extend({ page: z.coerce.number<number>().int().min(0).default(0) }),
    output: z.object({ count: z.number(), claims: z.array(listedClaim) }),
  }),
  exportInsightClaims: endpoint({
    route: 'POST /insights/claims/export',
    summary: 'Those claims as a file',
    who: SUPERVISOR,
    input: selection.extend({ format }),
    output: file,
  }),
};
