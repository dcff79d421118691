import { decodeText } from '@shared/documents/files/decode-text';
import { InputError } from '@shared/input-error';
import { describeIssues } from '@shared/schema/issues';
import type * as z from 'zod';
import { parseJson } from './parse-json';
import { readInput } from './read-input';

const MAX_FILE_BYTES = 200_000_000;

export function parseLine<Schema extends z.ZodType>(line: string, schema: Schema): z.output<Schema> {
  const value = parseJson(line, (fault) => new InputError(`${fault}; each line must be one whole JSON object`));
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new InputError(describeIssues(parsed.error));
  return parsed.data;
}

/** Every line of a JSON Lines file, parsed. If any is bad, the error names them all. Blank lines are passed over. */
export async function readJsonLines<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
): Promise<z.output<Schema>[]> {
  const values: z.output<Schema>[] = [];
  const faults: string[] = [];
  for (const [index, line] of decodeText(await readInput(file, MAX_FILE_BYTES))
    .split('\n')
    .entries()) {
    try {
      if (line.trim()) values.push(parseLine(line.trim(), schema));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(`${file}, line ${index + 1}: ${error.message}`);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return values;
}
