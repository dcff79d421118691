import { runInNewContext } from 'node:vm';
import { type CellObject, type Range, read, SSF, utils, type WorkBook } from '@e965/xlsx';
import { InputError } from '@shared/input-error';
import { MAX_TABLE_COLUMNS, type Row, type Sheet } from '@shared/reading/registers/table';
import { decodeHTML } from 'entities';
import { Unzip, UnzipInflate, zipSync } from 'fflate';

/** A small workbook can unpack into gigabytes, and the library holds about six times what it unpacks. */
const MAX_UNPACKED_BYTES = 200_000_000;
/** Deflate packs at most about a thousand to one, so this bounds what is in memory at once. */
const SLICE_BYTES = 16_384;
const MAX_CELLS = 10_000_000;
const TIME_LIMIT_MS = { least: 10_000, perMegabyte: 3000 };
const AS_TYPED = { dense: true, raw: true, cellNF: true, sheetStubs: true, cellText: false, cellHTML: false };
/** All that a spreadsheet keeps of a number. */
const KEPT_DIGITS = 15;
/** A format that only groups, rounds or adds a currency leaves the number what it is. */
const MERE_NUMBER = /^(?:[-(, ₹$]|rs\.?|inr)*(?:0|[1-9][\d,]*)?(?:\.\d*)?(?:e[+-]\d+)?[-)/ ]*$/i;

/**
 * The same archive with nothing compressed. The workbook library believes the sizes that a file states, and can loop
 * for ever on damaged compression.
 */
function unpacked(packed: Uint8Array): Buffer {
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  const refuseIfOver = (bytes: number) => {
    if (bytes > MAX_UNPACKED_BYTES)
      throw new InputError(`it unpacks to more than ${MAX_UNPACKED_BYTES / 1e6} MB. Split it, or save it as CSV.`);
  };
  const unzip = new Unzip((part) => {
    refuseIfOver(size + (part.originalSize ?? 0));
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      refuseIfOver(size);
      chunks.push(chunk);
      if (isLast) parts[part.name] = Buffer.concat(chunks.splice(0));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < packed.length; start += SLICE_BYTES)
    unzip.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}

/** The library knows no format that groups by lakhs, such as `#,##,##0`. */
function formatted(value: number, format: string): string {
  try {
    return format === 'General' ? '' : SSF.format(format, value);
  } catch {
    return '';
  }
}

function textOfNumber(value: number, format: string, date1904: boolean): string {
  if (SSF.is_date(format)) return value < 1 ? '' : SSF.format('yyyy-mm-dd', value, { date1904 }) || '#DATE';
  if (Math.abs(value) >= 10 ** KEPT_DIGITS) return value.toExponential().toUpperCase();
  const shown = formatted(value, format);
  return MERE_NUMBER.test(shown) ? `${Number(value.toPrecision(KEPT_DIGITS))}` : shown;
}

function textOf({ t: type, v: value, z: format = 'General' }: CellObject, book: WorkBook): string {
  if (type === 'z' || type === 'e') return '';
  if (typeof value === 'number') return textOfNumber(value, `${format}`, Boolean(book.Workbook?.WBProps?.date1904));
  return book.bookType === 'html' ? decodeHTML(`${value}`) : `${value ?? ''}`.replace(/\r\n?/g, '\n');
}

/** A cell that is merged down over several rows belongs to each of them. */
function sheetOf(book: WorkBook, name: string, index: number): Sheet {
  // The library leaves out a sheet that it cannot read.
  const { '!data': data = [], '!merges': merges = [] } = book.Sheets[name] ?? damaged();
  const starting = new Map<number, Range[]>();
  for (const merge of merges) starting.set(merge.s.r, [...(starting.get(merge.s.r) ?? []), merge]);
  const mergedDown = new Map<number, { text: string; lastRow: number }>();
  const valueless: string[] = [];

  const rows = (data as CellObject[][]).flatMap((values, at): Row[] => {
    const texts = values.map((cell, column) => {
      if (cell.t === 'e' || (cell.f && cell.t === 'z')) valueless.push(utils.encode_cell({ r: at, c: column }));
      return textOf(cell, book).trim();
    });
    if (!texts.some(Boolean)) return [];
    for (const [column, { text, lastRow }] of mergedDown) if (at <= lastRow) texts[column] ||= text;
    for (const { s: start, e: end } of starting.get(at) ?? [])
      mergedDown.set(start.c, { text: texts[start.c] ?? '', lastRow: end.r });
    const [line, width] = [at + 1, texts.findLastIndex(Boolean) + 1];
    if (width > MAX_TABLE_COLUMNS) throw new InputError(`it has over ${MAX_TABLE_COLUMNS} columns.`);
    if (line * width > MAX_CELLS)
      throw new InputError(
        `it has too many cells: its values reach row ${line} and column ${width}. Delete stray ones.`,
      );
    return [{ line, cells: Array.from({ length: width }, (_, column) => texts[column] ?? '') }];
  });
  // An empty cell at the end of a row is still under the header.
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (widest * rows.length > MAX_CELLS) throw new InputError('it has too many cells. Delete stray ones, or split it.');
  for (const { cells } of rows) while (cells.length < widest) cells.push('');
  return { name, rows, valueless, hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden) };
}

function damaged(): never {
  throw new InputError('it is damaged, has a password, or is not an Excel workbook. Save it again as XLSX or CSV.');
}

/** The sheets of an XLSX or XLS file, or of the HTML or XML that portals export under the name `.xls`. */
export function readWorkbook(bytes: Buffer, isZip: boolean): Sheet[] {
  try {
    const file = isZip ? unpacked(bytes) : bytes;
    // The timeout is the only way to stop a parser that never yields.
    const timeout = Math.ceil(TIME_LIMIT_MS.least + (file.length / 1e6) * TIME_LIMIT_MS.perMegabyte);
    const book: WorkBook = runInNewContext(
      'read(file, options)',
      { read, file, options: { ...AS_TYPED } },
      { timeout },
    );
    return book.SheetNames.map((name, index) => sheetOf(book, name, index));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return damaged();
  }
}
