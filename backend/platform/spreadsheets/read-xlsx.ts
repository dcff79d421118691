import { InputError } from '@shared/input-error';
import { MAX_TABLE_COLUMNS, type Row, type Sheet } from '@shared/reading/registers/table';
import readWorkbook from 'read-excel-file/node';
import { mergedCellsOf } from './merged-cells';
import { refuseIfHuge } from './workbook-limits';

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

/** A cell that is merged down over several rows belongs to each of them. */
export async function readXlsx(bytes: Uint8Array, maxRows: number): Promise<Sheet[]> {
  try {
    refuseIfHuge(bytes, maxRows);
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
