import type { TableFormat } from '@shared/reading/registers/table';
import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

export interface Printed {
  header: string[];
  rows: Cell[][];
}

const COLUMN_WIDTH = 20;

/** Text stays text: no cell can become a formula, and in XLSX none becomes a number or a date either. */
export async function writeTable(format: TableFormat, header: string[], rows: Cell[][]): Promise<Buffer> {
  // Without a byte-order mark Excel takes ₹ and Hindi for Windows-1252.
  if (format === 'csv') {
    const options = { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ };
    return Buffer.from(stringify([header, ...rows], options));
  }
  const { utils, write } = await import('@e965/xlsx');
  const cellOf = (value: Cell) => (typeof value === 'string' ? { t: 's', v: value, z: '@' } : value);
  const sheet = utils.aoa_to_sheet([header, ...rows.map((row) => row.map(cellOf))], { dense: true });
  sheet['!cols'] = header.map(() => ({ wch: COLUMN_WIDTH }));
  sheet['!autofilter'] = { ref: sheet['!ref'] ?? '' };
  return write(utils.book_new(sheet), { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}
