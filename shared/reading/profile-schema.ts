import * as z from 'zod';
import { idsOf } from '../vocabulary/catalogue';
import { PURPOSES } from '../vocabulary/claim-terms';
import { POINTER_TARGETS, type PortalProfile } from './profile';

const MAX_SELECTOR_LENGTH = 1000;
const MAX_LABEL_LENGTH = 200;
const MAX_ORIGIN_LENGTH = 300;

const pointerSchema = z.object({
  selector: z.string().min(1).max(MAX_SELECTOR_LENGTH),
  label: z.string().max(MAX_LABEL_LENGTH),
  sample: z.string().max(MAX_LABEL_LENGTH).optional(),
  taughtAt: z.iso.datetime().optional(),
});

export const formMarkSchema = z.string().max(MAX_SELECTOR_LENGTH);
export const taughtFormSchema = z.object({
  purpose: z.enum(idsOf(PURPOSES)),
  label: z.string().max(MAX_LABEL_LENGTH),
  taughtAt: z.iso.datetime(),
});

export const profileSchema = z.object({
  origin: z
    .string()
    .max(MAX_ORIGIN_LENGTH)
    .regex(/^https?:\/\/[^\s/?#@]+$/, 'must be an origin such as https://portal.example, with no path'),
  layout: z.string().max(MAX_SELECTOR_LENGTH).optional(),
  pointers: z.partialRecord(z.enum(idsOf(POINTER_TARGETS)), pointerSchema),
  forms: z.record(formMarkSchema, taughtFormSchema).optional(),
}) satisfies z.ZodType<PortalProfile>;
