import { InputError } from '../../input-error';

/** A row that holds something. `line` is where a person finds it: the line of a text file, the row of a worksheet. */
export interface Row {
  line: number;
  cells: string[];
}

/** A worksheet, or the whole of a CSV file, which has no name. */
export interface Sheet {
  name: string | null;
  rows: Row[];
  hidden?: boolean;
  /** The cells, such as `F12`, that show an error or hold a formula with no value. They are read as empty. */
  valueless?: string[];
}

export const MAX_TABLE_BYTES = 100_000_000;
export const MAX_TABLE_ROWS = 250_000;
export const MAX_TABLE_COLUMNS = 500;
/** A message to the extension's worker holds 64 MB at most, and base64 adds a third. */
export const MAX_DROPPED_BYTES = 40_000_000;
/** What the panel is handed whole, to show and correct. */
export const MAX_DROPPED_ROWS = 20_000;

export const TABLE_FILES = '.csv,.tsv,.txt,.xlsx,.xlsm,.xls';

export const TABLE_FORMATS = ['xlsx', 'csv'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export const tooManyRows = (maxRows: number) =>
  new InputError(`it has more than ${maxRows.toLocaleString('en-IN')} rows. Split it into smaller files.`);

const NOT_GIVEN = /^(?:[-–—_.?* ]*|n\.?\/?a\.?|null|nan|#n\/a|unknown|not (?:known|available|applicable|recorded))$/i;

/** Whether a cell holds more than `NA` or a dash. */
export const isGiven = (cell = ''): boolean => !NOT_GIVEN.test(cell);
