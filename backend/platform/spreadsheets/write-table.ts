import type { TableFormat } from '@shared/reading/registers/table';
import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

const COLUMN_WIDTH = 20;

/** Text stays text: no cell can become a formula, and in XLSX none becomes a number or a date either. */
export async function writeTable(format: TableFormat, header: string[], rows: Cell[][]): Promise<Buffer> {
  // Without a byte-order mark Excel takes ₹ and Hindi for Windows-1252.
  if (format === 'csv') {
    const options = { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ };
    return Buffer.from(stringify([header, ...rows], options));
  }
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const cellOf = (value: Cell) => (typeof value === 'string' ? { value, type: String, format: '@' } : value);
  return writeWorkbook(
    [header.map((value) => ({ value, fontWeight: 'bold' as const })), ...rows.map((row) => row.map(cellOf))],
    { columns: header.map(() => ({ width: COLUMN_WIDTH })), stickyRowsCount: 1 },
  ).toBuffer();
}
