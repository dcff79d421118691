import * as z from 'zod';
import { claimKey } from '../claims/claim-key';
import type { Outcome } from '../claims/outcome';
import * as field from '../schema/fields';
import { MAX_LETTER_LENGTH, plain, prose } from '../schema/prose';
import { lifts, MAX_ITEMS, scope } from '../schema/scope';
import { paiseOf, rupeesOf } from '../text/rupees';
import type { Bulletin } from './bulletin';

const requirements = z.object({
  documents: z.array(field.documentKind).default([]),
  measures: z.array(field.bound).max(20).default([]),
});

const furtherTerms = z.strictObject({
  scope: scope.optional(),
  anyOf: z.array(field.documentKind).max(MAX_ITEMS).optional(),
  lifts,
  effectiveUntil: field.day.optional(),
});

export const newBulletin = z
  .object({
    payer: field.payer.nullable(),
    reason: field.reason.nullable().default(null),
    diagnosisGroup: field.diagnosisGroup.nullable().default(null),
    effectiveOn: field.day,
    text: prose(MAX_LETTER_LENGTH).default(''),
    requires: requirements.default({ documents: [], measures: [] }),
    terms: furtherTerms.optional(),
  })
  .refine(({ payer, terms }) => payer ?? terms?.scope?.tpa, {
    path: ['payer'],
    error: 'Choose the insurer or the TPA.',
  })
  .refine(
    ({ effectiveOn, terms }) => effectiveOn <= (terms?.effectiveUntil ?? effectiveOn),
    'The bulletin ends before it starts.',
  );

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.nullish().transform((value) => value ?? null);

const outcomeLine = z.object({
  type: z.literal('outcome').default('outcome'),
  claimNumber: z.preprocess((value) => (typeof value === 'number' ? `${value}` : value), field.claimNumber),
  payer: field.payer,
  reason: field.reason,
  diagnosisGroup: optional(field.diagnosisGroup),
  claimType: optional(field.claimType),
  desk: optional(plain(60)),
  decidedOn: field.day,
  appealedOn: field.day.nullish(),
  result: field.result,
  claimedAmount: optional(field.rupees),
  recoveredAmount: optional(field.rupees),
  documents: optional(z.array(field.documentKind)),
  argument: optional(prose(MAX_LETTER_LENGTH)),
  denialText: optional(prose(MAX_LETTER_LENGTH)),
});
export type OutcomeLine = z.output<typeof outcomeLine>;

/** One line of `import` and `export`: the public form of a desk's history. Amounts here are rupees. */
export const historyLine = z.discriminatedUnion(
  'type',
  [outcomeLine, newBulletin.safeExtend({ type: z.literal('bulletin'), desk: plain(60).nullish() })],
  { error: ({ code }) => (code === 'invalid_union' ? 'must be outcome or bulletin' : undefined) },
);
export type HistoryLine = z.output<typeof historyLine>;

/** The name of one decision: a claim and a day. */
export const decisionOf = (line: OutcomeLine): string =>
  `${claimKey(line.claimNumber)} ${line.payer} ${line.decidedOn}`;

export const outcomeOfLine = (line: OutcomeLine, ownDesk: string): Omit<Outcome, 'synthetic'> => ({
  claimNumber: line.claimNumber,
  payer: line.payer,
  reason: line.reason,
  diagnosisGroup: line.diagnosisGroup,
  claimType: line.claimType,
  desk: line.desk || ownDesk,
  decidedOn: line.decidedOn,
  appealedOn: line.appealedOn ?? undefined,
  result: line.result,
  claimedPaise: paiseOf(line.claimedAmount),
  recoveredPaise: paiseOf(line.recoveredAmount),
  documents: line.documents ?? [],
  argument: line.argument,
  denialText: line.denialText,
});

export const lineOfOutcome = (outcome: Outcome) => ({
  type: 'outcome' as const,
  claimNumber: outcome.claimNumber,
  payer: outcome.payer,
  reason: outcome.reason,
  diagnosisGroup: outcome.diagnosisGroup,
  claimType: outcome.claimType,
  desk: outcome.desk,
  decidedOn: outcome.decidedOn,
  result: outcome.result,
  claimedAmount: rupeesOf(outcome.claimedPaise),
  recoveredAmount: rupeesOf(outcome.recoveredPaise),
  documents: outcome.documents,
  argument: outcome.argument,
  ...(outcome.appealedOn && { appealedOn: outcome.appealedOn }),
  ...(outcome.denialText !== null && { denialText: outcome.denialText }),
});

export const lineOfBulletin = ({ id: _, synthetic: __, ...bulletin }: Bulletin) => ({
  type: 'bulletin' as const,
  ...bulletin,
});
