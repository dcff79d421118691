import type { TableFormat } from '@shared/reading/registers/table';
import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

export interface Printed {
  /** Lines above the table. */
  title?: string[];
  header: string[];
  rows: Cell[][];
}

const COLUMN_WIDTH = 20;

/** Text stays text: no cell can become a formula, and in XLSX none becomes a number or a date either. */
export async function writeTable(
  format: TableFormat,
  header: string[],
  rows: Cell[][],
  title: string[] = [],
): Promise<Buffer> {
  const above = title.length > 0 ? [...title.map((line) => [line]), []] : [];
  // Without a byte-order mark Excel takes ₹ and Hindi for Windows-1252.
  if (format === 'csv') {
    const options = { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ };
    return Buffer.from(stringify([...above, header, ...rows], options));
  }
  const { utils, write } = await import('@e965/xlsx');
  const cellOf = (value: Cell) => (typeof value === 'string' ? { t: 's', v: value, z: '@' } : value);
  const sheet = utils.aoa_to_sheet([...above, header, ...rows.map((row) => row.map(cellOf))], { dense: true });
  sheet['!cols'] = header.map(() => ({ wch: COLUMN_WIDTH }));
  sheet['!autofilter'] = {
    ref: utils.encode_range({ r: above.length, c: 0 }, { r: above.length + rows.length, c: header.length - 1 }),
  };
  return write(utils.book_new(sheet), { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}
