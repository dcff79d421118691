import { utils, write } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readTable } from './read-table';

const workbookOf = (rows, more = {}, bookType = 'xlsx') =>
  write(utils.book_new(Object.assign(utils.aoa_to_sheet(rows), more)), { type: 'buffer', bookType });
const cellsOf = async (content) => (await readTable('a', Buffer.from(content)))[0].rows.map(({ cells }) => cells);

const SHOWN = [
  [46_095, 'mm/dd/yy', '2026-03-14'],
  [551_204, '000000000', '000551204'],
  [412, '"CIR/"0000', 'CIR/0412'],
  [0.6, '0%', '60%'],
  [145_000.5, '"₹" #,##0', '145000.5'],
  [145_000, '#,##,##0.00', '145000'],
  [5000, '##\\,##\\,##0', '5000'],
  [0.1 + 0.2, 'General', '0.3'],
  [411_200_502_699, '0.00E+00', '411200502699'],
  [4.11200502699551e17, '0', '4.11200502699551E+17'],
];

it.each(['xlsx', 'biff8', 'xlml'])('reads a cell of %s as it shows', async (bookType) => {
  const row = [...SHOWN.map(([v, z]) => ({ t: 'n', v, z })), 'दावा ₹'];
  expect(await cellsOf(workbookOf([row], {}, bookType))).toEqual([[...SHOWN.map((cell) => cell[2]), 'दावा ₹']]);
});

it('reads a table of HTML as it is typed', async () => {
  const page = '\n<html><table><tr><td>007</td><td>03/02/26</td><td><b>&#8377;5</b>&nbsp;दावा</td></tr></table></html>';
  expect(await cellsOf(page)).toEqual([['007', '03/02/26', '₹5 दावा']]);
});

it('gives a merged cell to each of its rows', async () => {
  const workbook = workbookOf(
    [
      ['Star', 'S-1'],
      [null, 'S-2'],
      [null, 'S-3'],
    ],
    { '!merges': [utils.decode_range('A1:A2')] },
  );
  expect(await cellsOf(workbook)).toEqual([
    ['Star', 'S-1'],
    ['Star', 'S-2'],
    ['', 'S-3'],
  ]);
});

it('names the cells that have no value', async () => {
  const [sheet] = await readTable('a', workbookOf([['S-1', { t: 'n', f: 'C1*2' }, { t: 'e', v: 7 }]]));
  expect(sheet).toMatchObject({ rows: [{ cells: ['S-1'] }], valueless: ['B1', 'C1'] });
});

it('numbers rows by the line on which they start', async () => {
  const [{ rows }] = await readTable('a.csv', Buffer.from('\ufeffa;b\r\n\r\n"x\r\ny";1,5\r\nz;2', 'utf16le'));
  expect(rows.map(({ line, cells }) => [line, ...cells])).toEqual([
    [1, 'a', 'b'],
    [3, 'x\ny', '1,5'],
    [5, 'z', '2'],
  ]);
});

it('keeps a letter of several lines in its cell', async () => {
  const letter = 'Sir,\nFever, rash, and pain cost 1,45,000.\nYours, truly';
  expect(await cellsOf(`a,b,c\n1,2,"${letter}"`)).toEqual([
    ['a', 'b', 'c'],
    ['1', '2', letter],
  ]);
});

it.each([
  ['', 'it is empty'],
  ['a,b\n1,"x\n2,"y"', 'line 2 has a quotation mark'],
  ['a,b,c,d\nS-1,",PED,Won\nS-2,",PED,Won', 'line 2 has a quotation mark'],
  ['a,b,c,d\nS-1,",",Won', 'line 2 has a quotation mark'],
  ['a\nb\nc\nd', 'more than 3 rows'],
  ['%PDF-1.4\n', 'not a spreadsheet'],
  ['<html><p>Please sign in</p></html>', 'not an Excel workbook'],
  [zipSync({ 'word/document.xml': new Uint8Array(9) }), 'not an Excel workbook'],
])('refuses a file that it cannot read: %#', (content, cause) =>
  expect(readTable('a', Buffer.from(content), 3)).rejects.toThrow(cause),
);
