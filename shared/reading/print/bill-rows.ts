import { parseRupees } from '../../text/parse-rupees';
import { type Cell, cutsOf, dividedLine, type Line, PARAGRAPH_GAP, unwrap, withCells } from './line';
import { isFigure } from './table-columns';

const CUT_HEADING = /deduct|disallow|non.?(?:pay|admiss)|not (?:pay|paid|allow|admiss)|inadmiss/i;
const PAID_HEADING = /(?<!non.|not |dis|in)(?:allowed|payable|admissible|approved|paid|sanctioned|settled|passed)/i;
const MIN_ROWS = 2;

/** An item, its sums and perhaps a remark. The sum billed is the other two, or with only a cut beside it, no less than that. */
function rowIn({ cells, text }: Line, count: number): string[] | null {
  const words = cells.length === 1 ? text.replace(/(?:₹|\brs\.?|\binr) (?=[\d,.]+(?: |$))/gi, '₹').split(' ') : [];
  const sums = words.map((word) => (isFigure(word) ? (parseRupees(word) ?? 0) : Number.NaN));
  const at = sums.findIndex((billed, at) => {
    const [first = Number.NaN, second = Number.NaN] = sums.slice(at + 1);
    return at > 0 && billed > 0 && (count === 3 ? billed === first + second : billed >= first && Number.isNaN(second));
  });
  const item = words
    .slice(0, at)
    .join(' ')
    .replace(/^\d{1,3}[.)]? /, '');
  return at < 0 ? null : [item, ...words.slice(at, at + count), words.slice(at + count).join(' ')];
}

/** The sums that a line of headings names, in its order. */
function sumsHeadedBy({ cells, text }: Line): string[] {
  if (cells.length > 1 || /\d{3}/.test(text)) return [];
  const places = Object.entries({ Deducted: text.search(CUT_HEADING), Payable: text.search(PAID_HEADING) });
  const named = places.filter(([, at]) => at >= 0).sort(([, a], [, b]) => a - b);
  return named.length > 0 && /bill|claim|amount|amt|lodged|request/i.test(text)
    ? ['Billed', ...named.map(([name]) => name)]
    : [];
}

/** The rows from `from` on, each with the wrapped words of its remark. */
function rowsFrom(lines: Line[], from: number, count: number) {
  const rows: { line: Line; texts: string[] }[] = [];
  let next = from;
  for (let line = lines[next]; line; line = lines[++next]) {
    const [texts, above] = [rowIn(line, count), rows.at(-1)?.texts];
    const goesOn = /^[a-z(]/.test(line.text) || lines.slice(next + 1, next + 4).some((below) => rowIn(below, count));
    if (texts) rows.push({ line, texts });
    else if (above && line.gap <= PARAGRAPH_GAP && goesOn) above.push(unwrap(above.pop() ?? '', line.text));
    else break;
  }
  return { rows, next };
}

const endsInSum = (line?: Line) =>
  line?.cells.length === 1 && /\d{3}/.test(line.text.slice(-9)) && isFigure(line.text.split(' ').at(-1) ?? '');

/** A line of the account under the table: its words, and its sum. */
function withSumApart(line: Line): Line {
  const cut = cutsOf(line.cells[0] as Cell).findLast(([words]) => !/(?:₹|\brs\.?|\binr|\(-\))$/i.test(words.text));
  return withCells({ ...line, gap: 2 }, cut ?? line.cells);
}

/** Text copied from a PDF has one space between a bill's columns. The arithmetic of its rows shows where they lie. */
export function withBillRowsApart(lines: Line[]): Line[] {
  const parted: Line[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at++] as Line;
    const sums = sumsHeadedBy(line);
    const { rows, next } = sums.length > 0 ? rowsFrom(lines, at, sums.length) : { rows: [], next: at };
    if (rows.length < MIN_ROWS) {
      parted.push(line);
      continue;
    }
    parted.push(dividedLine(line, ['Item', ...sums, 'Reason']));
    for (const row of rows) parted.push(dividedLine(row.line, row.texts));
    for (at = next; endsInSum(lines[at]); at++) parted.push(withSumApart(lines[at] as Line));
  }
  return parted;
}
