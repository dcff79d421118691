import { FILE_TOO_LARGE, MAX_UPLOAD_BYTES } from '@shared/api/registers';
import { describeIssues } from '@shared/schema/issues';
import type * as z from 'zod';
import { parseJson } from '../../platform/parse-json';
import { readAtMost } from '../../platform/read-input';
import { Refusal } from '../../platform/refusal';

const MAX_BODY_BYTES = 2_000_000;

/** Whoever sends a file knows its size, and not that of its base64. */
const tooLarge = (maxBytes: number) =>
  maxBytes === MAX_UPLOAD_BYTES
    ? FILE_TOO_LARGE
    : `The request is larger than the limit of ${maxBytes / 1_000_000} MB.`;

/** The body's bytes. One that says it is too large is not read at all, and one that does not say is cut off. */
export async function readBody(request: Request, maxBytes = MAX_BODY_BYTES): Promise<Buffer> {
  const refusal = () => new Refusal(413, tooLarge(maxBytes));
  const stated = request.headers.get('content-length');
  if (Number(stated) > maxBytes) throw refusal();
  if (stated !== null || !request.body) return Buffer.from(await request.arrayBuffer());
  // Cancelling the stream would close the connection before the refusal is sent.
  return readAtMost(request.body.values({ preventCancel: true }), maxBytes, refusal);
}

export function parseBody(body: Buffer): object {
  // The decoder drops the byte order mark that Windows tools put first.
  const value = parseJson(new TextDecoder().decode(body) || '{}', (fault) => new Refusal(400, `The body ${fault}.`));
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new Refusal(400, 'The body must be a JSON object.');
}

export function checked<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Refusal(400, describeIssues(parsed.error));
}
