import { decodeText, isText } from '@shared/documents/files/decode-text';
import { isPdf } from '@shared/documents/files/file-type';
import { InputError } from '@shared/input-error';
import { MAX_TABLE_BYTES, MAX_TABLE_ROWS, type Sheet, tooManyRows } from '@shared/reading/registers/table';
import { readCsv } from './read-csv';

const ZIP = 'PK';
const OLD_OFFICE = '\xd0\xcf';

/**
 * The sheets of a CSV, TSV or XLSX file, told apart by content. Cells are trimmed text, a worksheet's dates are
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
  if (isText(bytes) && !isPdf(bytes)) return [{ name: null, rows: readCsv(decodeText(bytes), maxRows + 1) }];
  const head = String.fromCharCode(...bytes.subarray(0, 2));
  if (head === ZIP) return (await import('./read-xlsx')).readXlsx(bytes, maxRows);
  const what = head === OLD_OFFICE ? 'it is an old .xls file, or has a password' : 'it is not a spreadsheet';
  throw new InputError(`${what}. Save it as CSV, or as XLSX with no password.`);
}
