/** A run of words, from one place on its line to another, in character widths. */
export interface Cell {
  text: string;
  start: number;
  end: number;
}

/** One line of a letter, whether it came as plain text or as rectangles on a page. */
export interface Line {
  cells: Cell[];
  /** The cells, with a space between. */
  text: string;
  /** The distance from the line above: 1 within a paragraph, 2 after an empty line, a half beside a centred cell. */
  gap: number;
  page: number;
  /** The height of its letters, where the page's usual height is 1. */
  size: number;
  /** Set when bars or tabs part the cells. Each is then one unit wide, and may be empty. */
  divided?: boolean;
  /** Set where nothing was wrapped, as on a web page. */
  whole?: boolean;
}

/** Lines further apart than this are in different paragraphs. */
export const PARAGRAPH_GAP = 1.22;
/** Lines closer than this overlap: they belong to cells of one row that are centred on each other. */
export const OVERLAP_GAP = 0.75;

const MAX_CUT_LENGTH = 160;

export const withCells = (line: Omit<Line, 'cells' | 'text'>, cells: Cell[]): Line => ({
  ...line,
  cells,
  text: cells.flatMap(({ text }) => text || []).join(' '),
});

/** The cells of a line that bars or tabs divide. */
export const dividedCells = (texts: string[]): Cell[] => texts.map((text, at) => ({ text, start: at, end: at + 1 }));

/** A line with these cells, whatever stood on it before. */
export const dividedLine = (line: Omit<Line, 'cells' | 'text'>, texts: string[]): Line =>
  withCells({ ...line, divided: true }, dividedCells(texts));

/** How far two cells lie over each other. Negative for the distance between cells that do not. */
export const overlap = (one: Omit<Cell, 'text'>, other: Omit<Cell, 'text'>): number =>
  Math.min(one.end, other.end) - Math.max(one.start, other.start);

/** Joins what the printer wrapped. A number or a word that was broken at its slash or hyphen gets no space. */
export function unwrap(above: string, below: string): string {
  const [end, start] = [above.slice(-24), below.slice(0, 24)];
  const broken = /[a-z]-$/.test(end) || (/[A-Z\d][/-]$/.test(end) && /^\S*\d/.test(start) && !/\d\/-$/.test(end));
  return above && below && !broken ? `${above} ${below}` : above + below;
}

/** Cuts a cell before one of its words, at the place where that word would stand in letters of equal width. */
function cutAt(cell: Cell, index: number): [Cell, Cell] {
  const place = cell.start + ((cell.end - cell.start) * (index - 0.5)) / cell.text.length;
  return [
    { text: cell.text.slice(0, index - 1), start: cell.start, end: place - 0.5 },
    { text: cell.text.slice(index), start: place + 0.5, end: cell.end },
  ];
}

/** Every way to cut a cell in two between its words. */
export const cutsOf = (cell: Cell): [Cell, Cell][] =>
  cell.text.length > MAX_CUT_LENGTH ? [] : [...cell.text.matchAll(/ /g)].map(({ index }) => cutAt(cell, index + 1));
