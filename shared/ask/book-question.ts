import * as z from 'zod';
import { bookFilter } from '../claims/book/book-line';
import { period } from '../claims/insights/periods';
import { clock } from '../claims/work/work-item';
import * as field from '../schema/fields';

const SUMS = ['owed', 'disputed', 'refused', 'short', 'billed', 'approved', 'received', 'tax', 'writtenOff'] as const;
export type Sum = (typeof SUMS)[number];
const GROUPS = ['payer', 'tpa', 'payer_and_tpa', 'owner', 'age'] as const;
export type Group = (typeof GROUPS)[number];

/** The days of a claim that a period can be of. */
export const DATED = {
  admitted: { name: 'Admitted' },
  discharged: { name: 'Discharged' },
  filed: { name: 'File sent' },
  decided: { name: "Payer's latest word" },
  paid: { name: 'Paid' },
  due: { name: 'Due' },
};
export type Dated = keyof typeof DATED;

const anyOf = <Value extends z.ZodType>(value: Value) => z.array(value).min(1).max(50).optional();
const range = z.object({ min: z.int().min(0).optional(), max: z.int().optional() });

/** The register's own filters, and finer ones over the same columns. */
export const bookQuestion = bookFilter.extend({
  payers: anyOf(field.payer),
  exceptPayers: anyOf(field.payer),
  tpas: anyOf(field.tpa),
  exceptTpas: anyOf(field.tpa),
  statuses: anyOf(field.status),
  diagnosisGroups: anyOf(field.diagnosisGroup),
  reasons: anyOf(field.reason),
  claimType: field.claimType.optional(),
  /** One of these is running. */
  clocks: anyOf(clock),
  /** For how long it has run. */
  minutes: range.optional(),
  /** Its deadline or reminder has passed. */
  isOverdue: z.boolean().optional(),
  /** Since discharge, or else since the decision. */
  days: range.optional(),
  /** A period with no ends asks only that the claim has such a day. */
  dated: z.partialRecord(z.enum(Object.keys(DATED) as [Dated]), period).optional(),
  amount: range.extend({ of: z.enum(SUMS) }).optional(),
  /** What to add up. With a period of payment, `received` and `tax` are of that period's payments alone. */
  sum: z.enum(SUMS).optional(),
  by: z.enum(GROUPS).optional(),
});
export type BookQuestion = z.input<typeof bookQuestion>;
