import { InputError } from '@shared/input-error';
import { MAX_TABLE_COLUMNS, tooManyRows } from '@shared/reading/registers/table';
import { Unzip, UnzipInflate } from 'fflate';
import { columnAt } from './merged-cells';

/** A small workbook can unpack into gigabytes. */
const MAX_UNPACKED_BYTES = 300_000_000;
/** The library fills in every cell above and to the left of the farthest value. */
const MAX_CELLS = 10_000_000;
/** Deflate packs at most about a thousand to one, so this bounds what is in memory at once. */
const SLICE_BYTES = 16_384;
const MAX_TAG_LENGTH = 1_000;

/** A cell that holds something: an empty one, which only has a style, closes its own tag. */
const FILLED_CELL = /<(?:\w+:)?c(?=[\s>])(?:[^<>]{0,200}?\sr="([A-Z]+)(\d+)")?[^<>]{0,200}(?<!\/)>/g;

/** Holds a workbook to the limits while it streams past, and believes no size that it states. */
export function refuseIfHuge(workbook: Uint8Array, maxRows: number): void {
  const seen = { stated: 0, bytes: 0, rows: 0, cells: 0, area: 0 };
  function refuseIfOver(at = '') {
    if (Math.max(seen.stated, seen.bytes) > MAX_UNPACKED_BYTES)
      throw new InputError(`it unpacks to more than ${MAX_UNPACKED_BYTES / 1e6} MB. Split it, or save it as CSV.`);
    if (seen.rows > maxRows) throw tooManyRows(maxRows);
    if (Math.max(seen.cells, seen.area) > MAX_CELLS)
      throw new InputError(`it has too many cells: its values reach ${at}. Delete stray ones, or split it.`);
  }

  function measurer() {
    const sheet = { rows: 0, columns: 0, lastRow: '', rest: '' };
    return (error: Error | null, chunk: Uint8Array) => {
      if (error) throw error;
      seen.bytes += chunk.length;
      refuseIfOver();
      const xml = sheet.rest + Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1');
      sheet.rest = xml.slice(Math.max(xml.lastIndexOf('>') + 1, xml.length - MAX_TAG_LENGTH));
      seen.area -= sheet.rows * sheet.columns;
      for (const [, letters = '', row = ''] of xml.matchAll(FILLED_CELL)) {
        seen.cells++;
        seen.rows += Number(row !== sheet.lastRow);
        sheet.lastRow = row;
        sheet.rows = Math.max(sheet.rows, Number(row));
        sheet.columns = Math.max(sheet.columns, columnAt(letters) + 1);
      }
      seen.area += sheet.rows * sheet.columns;
      if (sheet.columns > MAX_TABLE_COLUMNS) throw new InputError(`it has over ${MAX_TABLE_COLUMNS} columns.`);
      refuseIfOver(`row ${sheet.rows} and column ${sheet.columns}`);
    };
  }

  const zip = new Unzip((part) => {
    seen.stated += part.originalSize ?? 0;
    refuseIfOver();
    part.ondata = measurer();
    part.start();
  });
  zip.register(UnzipInflate);
  for (let start = 0; start < workbook.length; start += SLICE_BYTES)
    zip.push(workbook.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= workbook.length);
}
