import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { TableRows } from './table-rows';

const placeOf = (row) => ({ left: 0, top: row * 20, right: 300, bottom: row * 20 + 20 });

/** The places given to the second of two rows, whose cells are drawn between these edges. */
function secondRow(edges: number[][], firstCell = '<td>') {
  const { document } = new JSDOM(`<table><tr>${firstCell}<td><td><tr><td><td><td></table>`).window;
  const rows = new TableRows();
  return [...document.querySelectorAll('tr')].map((row, at) => {
    for (const [column, cell] of [...row.children].entries()) {
      const [left, right] = edges[at].slice(column);
      cell.getBoundingClientRect = () => ({ ...placeOf(at), left, right }) as DOMRect;
    }
    return rows.cellsOf(row, placeOf(at));
  })[1];
}

const COLUMNS = [0, 100, 200, 300];

test('a row that lines up with the first has its cells in the same columns', () => {
  expect(secondRow([COLUMNS, COLUMNS])).toEqual(
    [0, 100, 200].map((left) => ({ left, top: 20, right: left + 100, bottom: 40 })),
  );
});

test.each([
  ['it hides a cell', [COLUMNS, [0, 100, 100, 200]], '<td>'],
  ['the first row merges columns', [COLUMNS, COLUMNS], '<td colspan=2>'],
  ['a cell hangs into the first row', [[50, 100, 200, 300], COLUMNS], '<td>'],
])('a row is left to be measured where %s', (_, edges, firstCell) => {
  expect(secondRow(edges, firstCell)).toEqual([]);
});
