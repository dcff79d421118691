import { FILE_TOO_LARGE, MAX_UPLOAD_BYTES } from '@shared/api/registers';
import { describeIssues } from '@shared/schema/issues';
import type * as z from 'zod';
import { isNestedTooDeep, MAX_JSON_NESTING } from '../../platform/json-nesting';
import { Refusal } from '../../platform/refusal';

const MAX_BODY_BYTES = 2_000_000;

/** Whoever sends a file knows its size, and not that of its base64. */
const tooLarge = (maxBytes: number) =>
  maxBytes === MAX_UPLOAD_BYTES
    ? FILE_TOO_LARGE
    : `The request is larger than the limit of ${maxBytes / 1_000_000} MB.`;

/** The body's bytes. One that says it is too large is not read at all, and one that does not say is cut off. */
export async function readBody(request: Request, maxBytes = MAX_BODY_BYTES): Promise<Buffer> {
  const refuseOver = (size: number) => {
    if (size > maxBytes) throw new Refusal(413, tooLarge(maxBytes));
  };
  const stated = request.headers.get('content-length');
  refuseOver(Number(stated));
  if (stated !== null || !request.body) return Buffer.from(await request.arrayBuffer());

  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    refuseOver(size);
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}

export function parseBody(body: Buffer): object {
  // The decoder drops the byte order mark that Windows tools put first.
  const json = new TextDecoder().decode(body) || '{}';
  if (isNestedTooDeep(json))
    throw new Refusal(400, `The body is nested deeper than the limit of ${MAX_JSON_NESTING} levels.`);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new Refusal(400, 'The body is not valid JSON.');
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new Refusal(400, 'The body must be a JSON object.');
}

export function checked<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Refusal(400, describeIssues(parsed.error));
}
