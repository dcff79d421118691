import * as z from 'zod';
import { redact } from '../privacy/redact';

/** PostgreSQL and Hindsight both refuse a NUL character. */
export const plain = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .overwrite((text) => text.replaceAll('\0', '').trim());

/** How a field is known for prose, whatever is added to its schema later. */
const REDACTING = new WeakSet<object>();

/**
 * Text that a person or a page wrote. The extension parses a request before sending it and the service parses it on
 * arrival, so identifiers stop at both doors without any caller having to remember.
 */
export function prose(maxLength: number) {
  const redacting = z.overwrite<string>((text) => (text.length > maxLength ? text : redact(text)));
  REDACTING.add(redacting);
  return plain(maxLength).check(redacting);
}

/** A parsed value, with each of its schema's prose fields rewritten. */
export function rewriteProse(schema: z.core.$ZodType, value: unknown, rewrite: (text: string) => string): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const within = (part: unknown, inner?: z.core.$ZodType) => (inner ? rewriteProse(inner, part, rewrite) : part);
  if ('innerType' in def) return within(value, def.innerType);
  if (def.type === 'union') return def.options.reduce<unknown>(within, value);
  if (def.type === 'pipe') return [def.in, def.out].reduce<unknown>(within, value);
  if (typeof value === 'string') return def.checks?.some((check) => REDACTING.has(check)) ? rewrite(value) : value;
  if (Array.isArray(value)) return def.type === 'array' ? value.map((item) => within(item, def.element)) : value;
  if (typeof value !== 'object' || value === null || (def.type !== 'object' && def.type !== 'record')) return value;
  const fieldOf = (key: string) => (def.type === 'object' ? def.shape[key] : def.valueType);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, within(part, fieldOf(key))]));
}

export const MAX_LETTER_LENGTH = 20_000;
export const MAX_NOTE_LENGTH = 2_000;

/** The reason that a person must give for a decision. */
export const why = prose(MAX_NOTE_LENGTH).min(3, 'Give a reason.');
