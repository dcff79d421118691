import * as z from 'zod';
import { formatRupees } from '../text/rupees';
import { idsOf } from '../vocabulary/catalogue';
import { CLAIM_TYPES, RESULTS, STAGES, STATUSES } from '../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { DOCUMENT_KINDS } from '../vocabulary/document-kinds';
import { MEASURES } from '../vocabulary/measures';
import { isPayer, PAYERS, type Payer } from '../vocabulary/payers';
import { REASONS } from '../vocabulary/reasons';
import { TPAS } from '../vocabulary/tpas';

// Manifest V3 forbids eval, and zod's probe for it raises a violation in the extension.
z.config({ jitless: true });

const MAX_PAISE = 100_000_000_000;
const OVER_THE_LARGEST_SUM = `is more than the limit of ${formatRupees(MAX_PAISE)}`;

/** No enum, as a supervisor may add to the list. */
export const payer = z
  .string()
  .check(({ value: input, issues }) => {
    if (!isPayer(input)) issues.push({ code: 'invalid_value', values: idsOf(PAYERS), input });
  })
  .meta({ description: 'A built-in payer, or one that `GET /payers` lists', examples: idsOf(PAYERS) }) as z.ZodType<
  Payer,
  Payer
>;
export const tpa = z.enum(idsOf(TPAS));
export const reason = z.enum(idsOf(REASONS));
export const diagnosisGroup = z.enum(idsOf(DIAGNOSIS_GROUPS));
export const claimType = z.enum(idsOf(CLAIM_TYPES));
export const status = z.enum(idsOf(STATUSES));
export const stage = z.enum(idsOf(STAGES));
export const result = z.enum(idsOf(RESULTS));
export const documentKind = z.enum(idsOf(DOCUMENT_KINDS));
export const measure = z.enum(idsOf(MEASURES));

export const day = z.iso.date();
export const paise = z.int().min(0).max(MAX_PAISE, OVER_THE_LARGEST_SUM);
export const signedPaise = z.int().min(-MAX_PAISE).max(MAX_PAISE, OVER_THE_LARGEST_SUM);
export const rupees = z
  .number()
  .min(0)
  .max(MAX_PAISE / 100, OVER_THE_LARGEST_SUM);
export const claimNumber = z.string().trim().min(1).max(80);

export const bound = z
  .object({ measure, atLeast: z.number().min(0).optional(), atMost: z.number().min(0).optional() })
  .refine(({ atLeast, atMost }) => atLeast !== undefined || atMost !== undefined, 'needs atLeast or atMost');
