import * as z from 'zod';
import * as field from './fields';

export const MAX_ITEMS = 30;

const some = <Item extends z.ZodType>(item: Item) => z.array(item).min(1).max(MAX_ITEMS);

/** Strict, because a condition that was dropped unread would widen a rule. */
export const scope = z
  .strictObject({
    payer: field.payer.optional(),
    tpa: field.tpa.optional(),
    diagnosisGroup: z.union([field.diagnosisGroup, some(field.diagnosisGroup)]).optional(),
    exceptDiagnoses: some(field.diagnosisGroup).optional(),
    claimType: field.claimType.optional(),
    stages: some(field.stage).optional(),
    reason: field.reason.optional(),
    minPaise: field.paise.optional(),
    maxPaise: field.paise.optional(),
    measures: some(field.bound).optional(),
    datedBy: z.literal('admission').optional(),
  })
  .refine(({ minPaise = 0, maxPaise = Infinity }) => minPaise <= maxPaise, 'the least amount is above the greatest');

export const lifts = some(z.union([field.documentKind, field.measure])).optional();
