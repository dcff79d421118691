import { InputError } from '@shared/input-error';
import { MAX_TABLE_COLUMNS, type Row } from '@shared/reading/registers/table';
import { CsvError, parse } from 'csv-parse/sync';

/** On a tie the earlier wins: amounts and lists hold commas and bars far more often than tabs. */
const SEPARATORS = ['\t', ';', ',', '|'];
const MAX_LINE_LENGTH = 1_000_000;
const SAMPLE = { rows: 60, characters: 100_000 };
/** Excel's own hint, on the first line. */
const DECLARED_SEPARATOR = /^"?sep=(.)"?(?=\n)/i;
const LENIENT = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: '\n' };

/** How many cells the sample has in rows of its commonest width. The libraries' own guesses are misled by titles. */
function regularCells(text: string, delimiter: string): number {
  const sample = text.slice(0, SAMPLE.characters);
  const rowsOfWidth = new Map<number, number>();
  const records = parse(sample, { ...LENIENT, delimiter, to: SAMPLE.rows, skip_records_with_error: true });
  for (const { length } of records) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
  return Math.max(0, ...[...rowsOfWidth].map(([width, rows]) => (width - 1) * rows * rows));
}

function separatorOf(text: string): string {
  const scores = SEPARATORS.map((separator) => regularCells(text, separator));
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The parser keeps the quotation marks of a cell that has a space after its closing one. */
const unquote = (cell: string) => cell.replace(/^"(.*)" +$/s, '$1').trim();

/** Prose has a space after its commas, and a sum has digits around them. */
const BETWEEN_CELLS = /\p{L}[,;\t|]\S|\S[,;\t|]\p{L}/gu;
const MIN_CELLS_SWALLOWED = 3;

/**
 * A stray quotation mark, such as a ditto, takes in all up to the next one. The result may be valid CSV, so it is known
 * by a cell that holds a row's worth of separators, or the ones that its own row lacks.
 */
function swallowsCells(record: string[], separator: string, width: number): boolean {
  return record.some((cell) => {
    if (record.length < width && cell.startsWith(separator)) return true;
    if (!cell.includes('\n')) return false;
    const isRowLong = cell.split(separator).length >= Math.max(width, 2);
    return (
      isRowLong &&
      (cell.startsWith('"') ||
        cell.startsWith(separator) ||
        (cell.match(BETWEEN_CELLS)?.length ?? 0) >= MIN_CELLS_SWALLOWED)
    );
  });
}

const unclosedQuote = (line: number) =>
  new InputError(`line ${line} has a quotation mark (") that is not closed in its own cell.`);

/** Takes off what keeps a spreadsheet from reading text as a number or a formula: `="0012"`, `'=text`. */
const unguard = (cell: string) => cell.replace(/^="(.*)"$/, '$1').replace(/^'(?=[=+\-@])/, '');

/** The parser builds a whole row before its width can be asked. */
function refuseLongLines(text: string): void {
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const next = text.indexOf('\n', start) + 1 || text.length;
    if (next - start > MAX_LINE_LENGTH)
      throw new InputError(`line ${line} has over ${MAX_LINE_LENGTH.toLocaleString('en-IN')} characters.`);
    start = next;
  }
}

/** At most `maxRows` rows that hold something. */
export function readCsv(text: string, maxRows: number): Row[] {
  refuseLongLines(text);
  const declared = DECLARED_SEPARATOR.exec(text);
  const delimiter = declared?.[1] ?? separatorOf(text);
  const rows: Row[] = [];
  let line = 1;
  const enough = new Error();
  try {
    parse(text.slice(declared?.[0].length), {
      ...LENIENT,
      delimiter,
      on_record(record, { lines }) {
        if (swallowsCells(record, delimiter, rows.at(-1)?.cells.length ?? 0)) throw unclosedQuote(line);
        const width = record.findLastIndex((cell) => cell.trim() !== '') + 1;
        if (width > MAX_TABLE_COLUMNS) throw new InputError(`line ${line} has over ${MAX_TABLE_COLUMNS} columns.`);
        if (width > 0) rows.push({ line, cells: record.map((cell) => unguard(unquote(cell))) });
        if (rows.length >= maxRows) throw enough;
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) throw unclosedQuote(line);
    if (error !== enough) throw error;
  }
  return rows;
}
