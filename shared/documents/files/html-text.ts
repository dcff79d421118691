import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { MAX_MARKUP_DEPTH } from './limits';
import { listNumber, type NumberStyle } from './list-number';
import { tooLong } from './unreadable-file';

const UNSEEN = ['head', 'script', 'style', 'template', 'noscript', 'svg', 'select'];
const PARAGRAPHS = ['p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'table', 'ol', 'ul', 'blockquote', 'pre', 'hr'];
const LINES = ['div', 'li', 'caption', 'section', 'article', 'header', 'footer', 'center', 'address'];
const LIST_TYPES: Record<string, NumberStyle> = {
  a: 'lowerLetter',
  A: 'upperLetter',
  i: 'lowerRoman',
  I: 'upperRoman',
};
const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const MAX_SPAN = 50;

/** Where a block begins or ends. Unlike line breaks, any number of these in a row count as one. */
const EDGE = '\r';

const attribute = (element: Tree.Element, wanted: string) => element.attrs.find(({ name }) => name === wanted)?.value;
const childrenNamed = (element: Tree.Element, ...names: string[]) =>
  element.childNodes.filter((node): node is Tree.Element => names.includes(node.nodeName));

/** A mail's or a Word file's markup as a letter's text: lists keep their numbers, and a row's cells are parted by tabs. */
export function htmlText(html: string): string {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > MAX_MARKUP_DEPTH) throw tooLong(`${MAX_MARKUP_DEPTH} levels of nesting`);
    },
    onItemPop: () => depth--,
  };
  const lines = textWithin(parse(html, { treeAdapter }), false).split(EDGE);
  return lines
    .filter((line) => /[^ ]/.test(line))
    .map((line) => line.replace(/^ /gm, '').replace(/\n$/, ''))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

function textWithin(parent: Tree.ParentNode, keepsSpaces: boolean): string {
  let text = '';
  for (const node of parent.childNodes) {
    if ('value' in node) text += keepsSpaces ? node.value : node.value.replace(/[ \t\n\r\f]+/g, ' ');
    else if ('tagName' in node && !isUnseen(node)) text += textOf(node, keepsSpaces);
  }
  return text;
}

const isUnseen = (element: Tree.Element) =>
  UNSEEN.includes(element.tagName) || /display: *none/i.test(attribute(element, 'style') ?? '');

function textOf(element: Tree.Element, keepsSpaces: boolean): string {
  const { tagName } = element;
  if (tagName === 'br') return '\n';
  if (tagName === 'dt') return `${EDGE}${textWithin(element, false).trim()}\t`;
  if (tagName === 'dd') return textWithin(element, false).trim() + EDGE;
  if (tagName === 'tr') return EDGE + rowText(element) + EDGE;
  const text = tagName === 'ol' ? listText(element) : textWithin(element, keepsSpaces || tagName === 'pre');
  if (tagName === 'sup') return text.replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)));
  if (PARAGRAPHS.includes(tagName)) return `${EDGE}\n${EDGE}${text}${EDGE}\n${EDGE}`;
  return LINES.includes(tagName) ? EDGE + text + EDGE : text;
}

function listText(list: Tree.Element): string {
  const style = LIST_TYPES[attribute(list, 'type') ?? ''] ?? 'decimal';
  let number = Number(attribute(list, 'start')) || 1;
  const items = childrenNamed(list, 'li', 'ol', 'ul').map((item) => {
    if (item.tagName !== 'li') return textOf(item, false);
    number = Number(attribute(item, 'value')) || number;
    return `${listNumber(number++, style)}. ${textWithin(item, false).trim()}`;
  });
  return items.join(EDGE);
}

/** For each table's section, how many more rows each column is covered for by a cell above. */
const COVERED = new WeakMap<Tree.ParentNode, number[]>();

const spanOf = (cell: Tree.Element, way: string) => Math.max(1, Math.min(Number(attribute(cell, way)) || 1, MAX_SPAN));

/** A row's texts, one for each column. A merged cell fills only its first. */
function inColumns(row: Tree.Element, cells: Tree.Element[], texts: string[]): string[] {
  const covered = COVERED.get(row.parentNode ?? row)?.map((rows) => rows - 1) ?? [];
  const columns: string[] = [];
  for (const [at, cell] of cells.entries()) {
    while ((covered[columns.length] ?? 0) > 0) columns.push('');
    for (let part = 0; part < spanOf(cell, 'colspan'); part++) {
      covered[columns.length] = spanOf(cell, 'rowspan');
      columns.push(part === 0 ? (texts[at] ?? '') : '');
    }
  }
  COVERED.set(row.parentNode ?? row, covered);
  return columns;
}

/** Mail is laid out with tables too. A row with one filled cell, or with a table in it, is only a frame. */
function rowText(row: Tree.Element): string {
  const cells = childrenNamed(row, 'td', 'th').filter((cell) => !isUnseen(cell));
  const texts = cells.map((cell) => textWithin(cell, false));
  const filled = texts.filter((text) => text.trim());
  const columns = inColumns(row, cells, texts);
  if (filled.length < 2 || filled.some((text) => /\S\t+\S/.test(text))) return filled.join(EDGE);
  return columns.map((text) => text.replace(/\s+/g, ' ').trim()).join('\t');
}
