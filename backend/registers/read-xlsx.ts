import { InputError } from '@shared/input-error';
import { MAX_TABLE_COLUMNS, type Row, type Sheet } from '@shared/registers/table';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { mergedCellsOf } from './merged-cells';

/** A small workbook can unpack into gigabytes. */
const MAX_UNPACKED_BYTES = 300_000_000;
/** What a spreadsheet shows of a number; the digits after these are binary noise. */
const SHOWN_DIGITS = 15;

function textOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.valueOf()) ? '#DATE' : value.toISOString().slice(0, 10);
  if (typeof value === 'number' && !Number.isInteger(value)) return `${Number(value.toPrecision(SHOWN_DIGITS))}`;
  return `${value ?? ''}`.replace(/\r\n?/g, '\n');
}

function rowOf(values: unknown[], index: number): Row[] {
  if (values.length > MAX_TABLE_COLUMNS) throw new InputError(`it has over ${MAX_TABLE_COLUMNS} columns.`);
  const cells = values.map(textOf);
  return cells.some(Boolean) ? [{ line: index + 1, cells }] : [];
}

function refuseIfHuge(bytes: Uint8Array): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED_BYTES) {
    throw new InputError(`it unpacks to more than ${MAX_UNPACKED_BYTES / 1e6} MB. Split it, or save it as CSV.`);
  }
}

/** A cell that is merged down over several rows belongs to each of them. */
export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    refuseIfHuge(bytes);
    const merged = mergedCellsOf(bytes);
    return (await readWorkbook(Buffer.from(bytes))).map(({ sheet, data }, at) => {
      for (const { column, from, to } of merged[at] ?? []) {
        for (const row of data.slice(from + 1, to + 1)) {
          if (row.some((value) => value !== null)) row[column] ??= data[from]?.[column] ?? null;
        }
      }
      return { name: sheet, rows: data.flatMap(rowOf) };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('it is damaged, or is not an Excel workbook. Open it, and save it again as XLSX or CSV.');
  }
}
