import { expect, test } from 'vitest';
import { htmlText } from './html-text';

const TABLE =
  '<table><tr><th>Item<th>Billed<th>Cut<tr><td><p>Gloves</p><td><td>300<tr><td colspan=2>Total<td>300</table>';
const ROWS = 'Item\tBilled\tCut\nGloves\t\t300\nTotal\t\t300';

test.each([
  ['a table, with its empty cells', TABLE, ROWS],
  ['a table in a frame of tables', `<table><tr><td>&nbsp;<td><table><tr><td>${TABLE}</table></table>`, ROWS],
  ['lists', '<ol start=3><li><p>One<li>Two<ol type=a><li>Part</ol></ol>', '3. One\n4. Two\n\na. Part'],
  [
    'lines and paragraphs',
    '<div>One</div>\n<div>Two<br>Three<br></div><p>Four\n  five',
    'One\nTwo\nThree\n\nFour five',
  ],
  ['only what is seen', '<style>p{}</style><p style="display: none">Preview</p>10<sup>3</sup>', '10³'],
])('writes %s', (_name, html, text) => expect(htmlText(html)).toBe(text));

test('refuses endless nesting', () => expect(() => htmlText('<div>'.repeat(5000))).toThrow('levels of nesting'));
