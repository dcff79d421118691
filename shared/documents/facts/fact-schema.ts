import * as z from 'zod';
import { type Fact, isFact, MAX_FACTS } from './fact';

const offset = z.int().min(0);

/**
 * A paper's facts, with `text` as the rule for their words. One whose topic this release does not know, or whose
 * value does not fit its topic, is left out: nothing could use it, and it must not keep a stored case from opening.
 */
export const factsSchema = (text: (maxLength: number) => z.ZodString) =>
  z
    .array(
      z.object({
        topic: z.string().max(100),
        value: z.union([z.number(), z.boolean(), text(500)]),
        quote: text(1_000),
        page: z.int().min(1),
        at: z.object({ start: offset, end: offset }).optional(),
        unit: z
          .string()
          .regex(/^[\p{L}/%° ]{1,12}$/u)
          .optional(),
        on: z.iso.date().optional(),
      }),
    )
    .max(MAX_FACTS)
    .overwrite((facts) => facts.filter(isFact)) as z.ZodType<Fact[], Fact[]>;
