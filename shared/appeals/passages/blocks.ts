import { dayFrom, MONTH_NAME } from '../../text/parse-day';
import { inReadingOrder } from './columns';

/** A heading, a row of a table, or a paragraph whose wrapped lines have been joined. */
export interface Block {
  sort: 'heading' | 'row' | 'prose';
  text: string;
  cells: string[];
  page: number;
}

/** `4.2`, `(a)`, `Clause 5.3` or a bullet, at the start of a line. */
export const MARKER =
  /^(?:[-•*●▪] ?|(?:[A-Z][a-z]{5,9} )?(?:[A-Z]{2}[1-9](?= [A-Z])|[A-Z]\.(?:[IV]+\.)?\d{1,2}|\d{1,2}(?=\.\d))(?:\.\w{1,2})*\.?\s+(?=[A-Z])|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)]\s+)/;
const DAY_AND_MONTH = new RegExp(`\\b(\\d\\d?)(?:[-./](0\\d|1[0-2])(?![\\d%])|[- ](${MONTH_NAME}))`, 'gi');
/** The date and time that open an entry in a ward's notes, often with no year. */
export const STAMP = new RegExp(
  `^${DAY_AND_MONTH.source}(?:[-./ ]\\d{2,4}(?![:\\d]))?,?(?: \\d\\d?[:.]\\d\\d(?: ?[ap]m)?| night| day(?=\\.))?[.:]?(?= |$)`,
  'i',
);
export const LABEL = /^([A-Za-z][\w /&().'-]{1,45}|[A-Z][^:.]{1,40}\([^:]{1,80}\)): /;
const CELL_GAP = /\s*[|\t]\s*|(?<![.:,; ]) {2,}|(?<!: *) {4,}/;
const MAX_HEADING_WORDS = 8;
/** A cell of this many words is a note, and not a value. */
const PROSE_WORDS = 9;
/** A line that is this full was wrapped, whatever the next one starts with. */
const FULL_LINE = 0.72;
const MIN_FULL_CHARACTERS = 50;
const MAX_FULL_CHARACTERS = 140;
const MAX_SENTENCE_LINES = 8;
const EDGE_LINES = 5;
const MIN_RUNNING_PAGES = 3;
const MIN_RUNNING_CHARACTERS = 20;

export const wordsIn = (text: string): number => text.split(' ').length;
/** Each as `MM-DD`. Any leap year will do to check it. */
export const daysNamedIn = (text: string): string[] =>
  [...text.matchAll(DAY_AND_MONTH)].flatMap(
    ([, day = '', number, name]) => dayFrom('2000', number ?? name ?? '', day)?.slice(5) ?? [],
  );
const isShouted = (text: string) => text === text.toUpperCase() && text !== text.toLowerCase();
const endsSentence = (text: string) => '.!?'.includes(text.at(-1) ?? '');

/** A head or foot that many pages have would break a sentence that runs over the page. */
function withoutRunningLines(pages: string[][]): string[][] {
  const keyOf = (line: string) => line.replace(/[\s\d]/g, '');
  const edges = pages.map((lines) => {
    const keys = lines.map(keyOf).filter(Boolean);
    return new Set([...keys.slice(0, EDGE_LINES), ...keys.slice(-EDGE_LINES)]);
  });
  const least = Math.max(MIN_RUNNING_PAGES, pages.length / 2);
  const isRunning = (key: string) =>
    key.length > MIN_RUNNING_CHARACTERS && edges.filter((edge) => edge.has(key)).length >= least;
  return pages.map((lines) => lines.filter((line) => !isRunning(keyOf(line))));
}

function blockOf(line: string, page: number, isWording: boolean): Block {
  const [marker = ''] = MARKER.exec(line) ?? [];
  const rest = line.slice(marker.length).replace(/ +: +/g, ': ');
  const cells = rest.split(CELL_GAP).filter(Boolean);
  const text = `${marker} ${cells.join(' ')}`.replace(/\s+/g, ' ').trim();
  const isJustified = isWording && !(rest.includes('    ') && cells.length < wordsIn(text) / 2);
  const isNote = cells.some((cell) => wordsIn(cell) >= PROSE_WORDS) && cells.length < 4;
  if (cells.length > 1 && !isJustified && !isNote) return { sort: 'row', text, cells, page };
  const isShort = wordsIn(text) <= MAX_HEADING_WORDS && !endsSentence(text);
  const isHeading = isShort && (text.endsWith(':') || (isShouted(text) && !LABEL.test(text) && !/\d\d/.test(rest)));
  return { sort: isHeading ? 'heading' : 'prose', text, cells: [], page };
}

/** The length from which a line of this page was wrapped. A page with very long lines wraps none. */
function fullLengthOf(lines: Block[]): number {
  const lengths = lines
    .flatMap(({ sort, text }) => (sort === 'prose' && text ? text.length : []))
    .sort((a, b) => a - b);
  const longest = lengths.at(-1) ?? 0;
  const usual = lengths[Math.floor(lengths.length * 0.85)] ?? 0;
  return longest > MAX_FULL_CHARACTERS * 1.5 ? Infinity : Math.max(MIN_FULL_CHARACTERS, usual * FULL_LINE);
}

/** Wrapped prose comes to a full stop before any short line. A list of long lines does not. */
function reachesAStop(lines: Block[], full: number): boolean {
  const stops = (text: string) => text.includes('. ') || endsSentence(text) || text.endsWith(':');
  return stops(lines.find(({ text }) => stops(text) || text.length < full)?.text ?? '');
}

/** The blocks of a paper, in reading order. */
export function blocksOf(pages: string[], isWording: (page: number) => boolean): Block[] {
  const blocks: Block[] = [];
  const lined = pages.map((page, at) => (isWording(at + 1) ? inReadingOrder(page) : page.split('\n')));
  let open: { block: Block; length: number } | undefined;
  for (const [at, lines] of withoutRunningLines(lined).entries()) {
    const own = lines.map((line) => blockOf(line.trim(), at + 1, isWording(at + 1)));
    const full = fullLengthOf(own);
    let isParted = true;
    for (const [place, block] of own.entries()) {
      const { sort, text } = block;
      if (!/[\p{L}\d]/u.test(text)) {
        isParted = true;
        continue;
      }
      const above = open?.block.text ?? '';
      const isCut = !endsSentence(above);
      const isEntry = STAMP.test(text) && (!isCut || (open?.length ?? 0) < full);
      // A label's value, such as a diagnosis, often fills its line and has no stop.
      const isNextField = LABEL.test(text) && LABEL.test(above) && !above.includes('. ');
      const isMidSentence = isCut && !isNextField && (open?.length ?? 0) >= full && /[a-z,]$/.test(above);
      const isSigned = isCut && above.includes('Dr. ') && !isMidSentence;
      const startsAfresh =
        isSigned || MARKER.test(text) || (LABEL.test(text) && !isMidSentence) || sort !== 'prose' || isEntry;
      const isLower = text.charAt(0) !== text.charAt(0).toUpperCase() && !MARKER.test(text);
      const isFull =
        !isParted &&
        (open?.length ?? 0) >= full &&
        !startsAfresh &&
        reachesAStop(own.slice(place, place + MAX_SENTENCE_LINES), full);
      // The conditions that a clause lists after a colon are part of it.
      const isListed =
        MARKER.test(text) &&
        !/^\d/.test(text) &&
        (':;'.includes(above.at(-1) ?? '.') || above.endsWith(' or')) &&
        MARKER.test(above);
      if (open && ((isCut && isLower) || isFull || isListed)) {
        open.block.text = `${above} ${text}`;
        open.length = text.length;
      } else {
        blocks.push(block);
        open = sort === 'prose' ? { block, length: text.length } : undefined;
      }
      isParted = false;
    }
  }
  return blocks;
}
