import * as z from 'zod';
import { MAX_DROPPED_BYTES, type Sheet } from '../registers/table';
import { endpoint, SIGNED_IN } from './endpoint';
import { plain } from './prose';

const MAX_REQUEST_BYTES = MAX_DROPPED_BYTES * 1.4;

const droppedFile = z.object({ name: plain(255), base64: z.string() });

const sheet = z.object({
  name: z.string().nullable(),
  rows: z.array(z.object({ line: z.number(), cells: z.array(z.string()) })),
}) satisfies z.ZodType<Sheet>;

export const registersApi = {
  readTable: endpoint({
    route: 'POST /tables/rows',
    summary: 'The rows of a CSV or XLSX file, as text. Nothing is kept',
    who: SIGNED_IN,
    input: droppedFile,
    output: z.array(sheet),
    maxBytes: MAX_REQUEST_BYTES,
  }),
};
