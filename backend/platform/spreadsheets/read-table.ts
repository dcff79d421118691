import { decodeText, isText } from '@shared/documents/files/decode-text';
import { isPdf } from '@shared/documents/files/file-type';
import { InputError } from '@shared/input-error';
import { MAX_TABLE_BYTES, MAX_TABLE_ROWS, type Sheet, tooManyRows } from '@shared/reading/registers/table';
import { readCsv } from './read-csv';

const ZIP = 'PK';
const OLD_OFFICE = '\xd0\xcf';
const MARKUP = /^\s*<[!?a-z]/i;

/**
 * The sheets of delimited text or of a workbook, told apart by content. A cell is the text that it shows, but a date is
 * `YYYY-MM-DD`, and empty rows and sheets are left out. Every failure is an `InputError` that names the file.
 */
export async function readTable(name: string, bytes: Uint8Array, maxRows = MAX_TABLE_ROWS): Promise<Sheet[]> {
  try {
    const sheets = (await sheetsOf(bytes, maxRows)).filter(({ rows }) => rows.length > 0);
    if (sheets.reduce((count, { rows }) => count + rows.length, 0) > maxRows) throw tooManyRows(maxRows);
    if (sheets.length === 0) throw new InputError('it is empty.');
    return sheets;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

async function sheetsOf(bytes: Uint8Array, maxRows: number): Promise<Sheet[]> {
  if (bytes.length > MAX_TABLE_BYTES) {
    throw new InputError(`it is larger than the limit of ${MAX_TABLE_BYTES / 1e6} MB. Split it into smaller files.`);
  }
  const text = isText(bytes) && !isPdf(bytes) ? decodeText(bytes) : null;
  if (text !== null && !MARKUP.test(text)) return [{ name: null, rows: readCsv(text, maxRows + 1) }];
  const head = String.fromCharCode(...bytes.subarray(0, 2));
  if (text === null && head !== ZIP && head !== OLD_OFFICE)
    throw new InputError('it is not a spreadsheet. Save it as CSV or XLSX.');
  const { readWorkbook } = await import('./read-workbook');
  return readWorkbook(text === null ? Buffer.from(bytes) : Buffer.from(text.trimStart()), head === ZIP);
}
