import { utils, write } from '@e965/xlsx';
import { strToU8, unzipSync, zipSync } from 'fflate';

const MEGABYTE = 1_000_000;
const SHEET = 'xl/worksheets/sheet1.xml';

function workbook(rows: string | Buffer) {
  const sheet = Buffer.concat([
    strToU8('<worksheet><sheetData>'),
    Buffer.from(rows),
    strToU8(`</sheetData></worksheet>`),
  ]);
  const parts = unzipSync(write(utils.book_new(utils.aoa_to_sheet([])), { type: 'buffer' }));
  parts[SHEET] = sheet;
  return Buffer.from(zipSync(parts, { level: 1 }));
}

/** A workbook whose sheet says, in both of its headers, that it unpacks to this size. */
function stating(size: number, zip: Buffer) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, copy.indexOf(SHEET) - 8);
  copy.writeUInt32LE(size, copy.lastIndexOf(SHEET) - 22);
  return copy;
}

const cell = (at: string) => `<row r="${at.replace(/\D/g, '')}"><c r="${at}"><v>1</v></c></row>`;
const cells = (count: number) => Array.from({ length: count }, (_, at) => cell(`A${at + 1}`)).join('');

export type Oversized = [command: string, name: string, make: () => string | Buffer, refusal: RegExp];

/** Files past a limit, each with the command that is given it and the words of its refusal. */
export const OVERSIZED: Oversized[] = [
  ['import', 'stated.xlsx', () => stating(2_000 * MEGABYTE, workbook(cell('A1'))), /unpacks to more than 200 MB/],
  ['import', 'understated.xlsx', () => stating(500, workbook(Buffer.alloc(20 * MEGABYTE, ' '))), /empty/],
  ['import', 'far-corner.xlsx', () => workbook(cell('A1') + cell('XFD1048576')), /over 500 columns/],
  ['import', 'far-down.xlsx', () => workbook(cell('A1') + cell('SF1048576')), /too many cells/],
  ['import', 'long.xlsx', () => workbook(cells(300_000)), /more than 2,50,000 rows/],
  ['import', 'long.csv', () => 'a,b\n'.repeat(5 * MEGABYTE), /more than 2,50,000 rows/],
  ['import', 'wide.csv', () => 'a,'.repeat(20 * MEGABYTE), /line 1 has over/],
  ['import', 'deep.jsonl', () => `{"type":${'['.repeat(10 * MEGABYTE)}${']'.repeat(10 * MEGABYTE)}}`, /line 1/],
  ['check', 'deep.jsonl', () => `{"id":${'['.repeat(10 * MEGABYTE)}${']'.repeat(10 * MEGABYTE)}}`, /line 1/],
  ['read', 'deep.html', () => '<div>'.repeat(100_000), /500 levels/],
  ['read', 'deep-bold.html', () => '<b><x-y>'.repeat(50_000), /500 levels/],
  ['read', 'stray-ends.html', () => '<div></span>'.repeat(100_000), /500 levels/],
  ['read', 'long.html', () => '<p>a</p>'.repeat(MEGABYTE * 5), /1,50,000 elements/],
  ['read', 'comments.html', () => `<html>${'<!---->'.repeat(MEGABYTE * 5)}`, /1,50,000 elements/],
  ['read', 'wordy.html', () => `<p>${'word '.repeat(8 * MEGABYTE)}`, /too large to read/],
  ['read', 'wordy.txt', () => 'word '.repeat(8 * MEGABYTE), /more than 5 MB/],
  ['classify', 'huge.pdf', () => Buffer.alloc(60 * MEGABYTE, '%PDF-'), /limit of 50 MB/],
];
