import * as z from 'zod';
import * as field from '../schema/fields';
import { lifts, MAX_ITEMS, scope } from '../schema/scope';
import type { Stage } from '../vocabulary/claim-terms';
import { type Rule, saysNothing, stagesOf } from './rule';

const MAX_ID = 120;
const MAX_TITLE = 200;
const MAX_WHY = 600;

/** The patient has not gone home yet, or the payer has the file already. */
const STAGES_WITHOUT_SUMMARY: readonly Stage[] = ['preauth', 'enhancement', 'query_reply'];

const kinds = z.array(field.documentKind).max(MAX_ITEMS).default([]);

const requires = z.strictObject({
  allOf: kinds,
  anyOf: kinds,
  measures: z.array(field.bound).max(MAX_ITEMS).default([]),
});

const asksTooEarly = ({ scope, requires }: Rule) =>
  [...requires.allOf, ...requires.anyOf].includes('discharge_summary') &&
  stagesOf(scope).some((stage) => STAGES_WITHOUT_SUMMARY.includes(stage));

const endsBeforeItStarts = ({ effectiveFrom, effectiveUntil }: Rule) =>
  effectiveFrom !== undefined && effectiveUntil !== undefined && effectiveUntil < effectiveFrom;

export const ruleSchema = z
  .object({
    id: z.string().min(1).max(MAX_ID),
    title: z.string().trim().min(1).max(MAX_TITLE),
    why: z.string().trim().max(MAX_WHY),
    severity: z.enum(['block', 'warn']),
    scope,
    requires,
    effectiveFrom: field.day.optional(),
    effectiveUntil: field.day.optional(),
    lifts,
    bulletin: z.string().max(MAX_ID).optional(),
  })
  .refine((rule) => !saysNothing(rule), 'a rule must require something, or lift something')
  .refine((rule) => !endsBeforeItStarts(rule), 'the rule ends before it starts')
  .refine(
    (rule) => !asksTooEarly(rule),
    'a pre-authorisation, an enhancement or a query reply cannot be asked for a discharge summary',
  ) satisfies z.ZodType<Rule>;
