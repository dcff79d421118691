import { describeIssues } from '@shared/api/issues';
import type * as z from 'zod';
import { Refusal } from '../refusal';

const MAX_BODY_BYTES = 2_000_000;
const MAX_NESTING = 32;

/** The body's bytes. One that says it is too large is not read at all, and one that does not say is cut off. */
export async function readBody(request: Request, maxBytes = MAX_BODY_BYTES): Promise<Buffer> {
  const refuseOver = (size: number) => {
    if (size > maxBytes) throw new Refusal(413, `The request is larger than the limit of ${maxBytes / 1_000_000} MB.`);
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

/** One pass over the text, before a parser or a schema can recurse into it. */
function refuseDeepNesting(json: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    if (depth > MAX_NESTING)
      throw new Refusal(400, `The body is nested deeper than the limit of ${MAX_NESTING} levels.`);
  }
}

export function parseBody(body: Buffer): object {
  // The decoder drops the byte order mark that Windows tools put first.
  const json = new TextDecoder().decode(body) || '{}';
  refuseDeepNesting(json);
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
