import { decodeText } from '@shared/documents/files/decode-text';
import { historyLine } from '@shared/history/history-line';
import { InputError } from '@shared/input-error';
import { redact } from '@shared/privacy/redact';
import { type RegisterOptions, ROWS_PER_REPORT, readRegister } from '@shared/reading/registers/read-register';
import { Reading } from '@shared/reading/registers/reading';
import { MAX_TABLE_ROWS } from '@shared/reading/registers/table';
import * as z from 'zod';
import { parseLine } from '../../platform/json-lines';
import { readTable } from '../../platform/spreadsheets/read-table';

export interface HistoryFile {
  name: string;
  bytes: Uint8Array;
  /** The one sheet of a workbook to read. */
  sheet?: string;
}

const HEAD_BYTES = 200;
const named = z.looseObject({
  patientName: z.string(),
  argument: z.string().nullish(),
  denialText: z.string().nullish(),
});

/** A script may pass on its own `patientName`. That is dropped, and taken out of the line's text too. */
const lineWithoutPatient = z.preprocess((value) => {
  const line = typeof value === 'object' && value && 'patientName' in value && named.safeParse(value).data;
  if (!line) return value;
  const without = (text?: string | null) => text && redact(text, { names: [line.patientName] });
  return { ...line, argument: without(line.argument), denialText: without(line.denialText) };
}, historyLine);

async function readJsonLines({ name, bytes }: HistoryFile, { onRow }: RegisterOptions): Promise<Reading> {
  const reading = new Reading();
  const lines = decodeText(bytes)
    .trimEnd()
    .split('\n', MAX_TABLE_ROWS + 1);
  if (lines.length > MAX_TABLE_ROWS) {
    throw new InputError(`${name}: it has more than ${MAX_TABLE_ROWS.toLocaleString('en-IN')} lines. Split it.`);
  }
  for (const [index, text] of lines.entries()) {
    const place = { sheet: null, line: index + 1 };
    if (place.line % ROWS_PER_REPORT === 0) await onRow?.(place.line, lines.length);
    try {
      if (text.trim()) reading.add(parseLine(text.trim(), lineWithoutPatient), place);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reading.faults.push({ ...place, cause: error.message });
    }
  }
  return reading;
}

/** Reads JSON Lines or a table, and changes nothing. */
export async function readHistory(file: HistoryFile, options: RegisterOptions) {
  const { name, bytes, sheet } = file;
  if (/\.(?:jsonl?|ndjson)$/i.test(name) || /^\s*\{/.test(decodeText(bytes.subarray(0, HEAD_BYTES)))) {
    return { reading: await readJsonLines(file, options), sheets: [] };
  }
  const all = await readTable(name, bytes);
  const sheets = all.flatMap((one) => one.name ?? []);
  const chosen = all.filter((one) => (sheet ? !one.name || one.name === sheet : !one.hidden));
  if (chosen.length === 0)
    throw new InputError(
      `${name}: it has no ${sheet ? `sheet "${sheet}"` : 'sheet that is not hidden'}, only "${sheets.join('", "')}".`,
    );
  const reading = await readRegister(chosen, options);
  for (const one of all)
    if (one.hidden && !sheet)
      reading.notes.add(`The sheet "${one.name}" is hidden, and was left out. Choose it by name to read it.`);
  return { reading, sheets };
}
