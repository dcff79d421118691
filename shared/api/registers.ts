import * as z from 'zod';
import { COLUMNS, DATE_ORDERS, DETAILS, MAX_WORD_LENGTH, MEANINGS } from '../reading/registers/meanings';
import { MAX_DROPPED_BYTES, type Sheet, TABLE_FORMATS } from '../reading/registers/table';
import * as field from '../schema/fields';
import { plain } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { DESK_STAFF, endpoint, file, nothing, SIGNED_IN } from './endpoint';

/** A file of the largest size as base64, and the fields beside it. */
export const MAX_UPLOAD_BYTES = MAX_DROPPED_BYTES * 1.4;
export const FILE_TOO_LARGE = `The file is larger than the limit of ${MAX_DROPPED_BYTES / 1e6} MB. Split it into smaller files.`;
const MAX_TAUGHT = 1000;

const droppedFile = z.object({
  name: plain(255),
  base64: z.string().max(Math.ceil(MAX_DROPPED_BYTES / 3) * 4, FILE_TOO_LARGE),
});

const sheet = z.object({
  name: z.string().nullable(),
  rows: z.array(z.object({ line: z.number(), cells: z.array(z.string()) })),
  hidden: z.boolean().optional(),
}) satisfies z.ZodType<Sheet>;

const wordKind = z.enum(idsOf(MEANINGS));

const upload = droppedFile.extend({
  /** Made up by the sender, to ask for progress by. */
  ticket: z.uuid(),
  sheet: z.string().optional(),
  dates: z.enum(idsOf(DATE_ORDERS)).optional(),
  taught: z
    .array(z.object({ kind: wordKind, word: z.string().max(MAX_WORD_LENGTH), meaning: plain(60) }))
    .max(MAX_TAUGHT)
    .default([]),
});
export type RegisterUpload = z.output<typeof upload>;

const remark = z.object({
  sheet: z.string().nullable(),
  line: z.number(),
  cause: z.string(),
  cure: z.enum(['column', 'word', 'dates']).optional(),
});

const preview = z.object({
  sheets: z.array(z.string()),
  outcomes: z.number(),
  bulletins: z.number(),
  /** Rows that show no decided appeal. */
  cases: z.number(),
  firstRows: z.array(
    z.object({
      claimNumber: z.string(),
      payer: field.payer,
      reason: field.reason,
      decidedOn: field.day,
      result: field.result,
      claimedAmount: z.number().nullable(),
      recoveredAmount: z.number().nullable(),
    }),
  ),
  columns: z.array(
    z.object({ header: z.string(), column: z.enum(idsOf({ ...COLUMNS, ...DETAILS })), example: z.string() }),
  ),
  words: z.array(
    z.object({
      kind: wordKind,
      word: z.string(),
      meaning: z.string().nullable(),
      needed: z.boolean(),
      rows: z.number(),
    }),
  ),
  faultCount: z.number(),
  faults: z.array(remark),
  skippedCount: z.number(),
  skipped: z.array(remark),
  notes: z.array(z.string()),
});
export type RegisterPreview = z.infer<typeof preview>;

const progress = z.object({ step: z.enum(['reading', 'saving']), done: z.number(), total: z.number() });
export type ImportProgress = z.infer<typeof progress>;

const pastImport = z.object({
  id: z.string(),
  at: z.string(),
  imported: z.number(),
  cases: z.number(),
});
export type PastImport = z.infer<typeof pastImport>;

export const registersApi = {
  readTable: endpoint({
    route: 'POST /tables/rows',
    summary: 'The rows of a CSV file or a workbook, as text. Nothing is kept',
    who: SIGNED_IN,
    input: droppedFile,
    output: z.array(sheet),
    maxBytes: MAX_UPLOAD_BYTES,
  }),
  previewRegister: endpoint({
    route: 'POST /register/preview',
    summary: 'How a register in CSV, a workbook or JSON Lines would be read. Nothing is kept',
    who: DESK_STAFF,
    input: upload,
    output: preview,
    maxBytes: MAX_UPLOAD_BYTES,
  }),
  importRegister: endpoint({
    route: 'POST /register/import',
    summary: "Add a whole register to the history and the cases, or none of it, and remember the desk's words",
    who: DESK_STAFF,
    input: upload,
    output: z.object({
      imported: z.number(),
      unchanged: z.number(),
      /** Only for a register that has rows with no decided appeal: how many of them told something new. */
      cases: z.number().optional(),
      /** How many rows were another desk's, if any, and a sentence that names them. */
      skipped: z.number().optional(),
      note: z.string().optional(),
    }),
    maxBytes: MAX_UPLOAD_BYTES,
  }),
  lastImport: endpoint({
    route: 'GET /register/imports/last',
    summary: "The desk's latest import, which is the one that can be undone",
    who: DESK_STAFF,
    input: nothing,
    output: z.object({ last: pastImport.nullable() }),
  }),
  undoImport: endpoint({
    route: 'POST /register/imports/{id}/undo',
    summary: 'Take back the latest import. A clerk may undo only their own',
    who: DESK_STAFF,
    input: z.object({ id: z.uuid() }),
    /** `kept` counts the decisions that someone has changed since. */
    output: pastImport.extend({ kept: z.number() }),
  }),
  importProgress: endpoint({
    route: 'GET /register/progress/{ticket}',
    summary: 'How many rows of your running preview or import are done',
    who: DESK_STAFF,
    input: upload.pick({ ticket: true }),
    output: z.object({ progress: progress.nullable() }),
  }),
  exportRegister: endpoint({
    route: 'POST /register/export',
    summary: "The desk's own history as a file",
    who: DESK_STAFF,
    input: z.object({ format: z.enum([...TABLE_FORMATS, 'jsonl']) }),
    output: file,
  }),
};
