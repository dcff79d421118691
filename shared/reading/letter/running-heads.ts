import { parseRupees } from '../../text/parse-rupees';
import { findLabel } from '../../vocabulary/find-label';
import { SIGN_OFF } from '../entries/letter-ends';
import { type Line, PARAGRAPH_GAP } from '../print/line';

/** How many lines at the top or foot of a page can be the same on every page. */
const EDGE_LINES = 5;
const MAX_EDGE_LENGTH = 250;
const SMALL_PRINT = 0.88;
const PAGE_NUMBER = /\bp(?:age|g)\.? ?(?:no\.? ?)?:? ?(\d{1,3})(?: ?(?:of|\/) ?\d{1,3})?\b(?= ?(?:$|[-|)\]]|[A-Z]))/i;
const BARE_PAGE_NUMBER = /^(?:- ?\d{1,2} ?-|\d{1,2} ?(?:\/|of) ?\d{1,2})$/;
const CONTINUED = /\b(?:contd|cont'd|p\.t\.o)\b|\bcontinu(?:ed|ation sheet)(?: on .{0,20}| overleaf)?\W*$/i;

const marksPage = ({ text }: Line) =>
  text.length < MAX_EDGE_LENGTH && (PAGE_NUMBER.test(text) || BARE_PAGE_NUMBER.test(text) || CONTINUED.test(text));
const wordsOf = ({ text }: Line) => text.replace(PAGE_NUMBER, '').replace(/\W+/g, '').toLowerCase();

/** The rows of a bill can be alike, and the headings of a table are needed where they stand. */
const isOfTable = ({ cells }: Line) =>
  cells.length > 2 && cells.filter(({ text }) => parseRupees(text) !== null || findLabel(text)).length > 1;

/** Pasted text has lost its page breaks, but a line that only numbers the page still shows where one was. */
function intoPages(lines: Line[]): Line[][] {
  const pages: Line[][] = [[]];
  for (const [at, line] of lines.entries()) {
    pages.at(-1)?.push(line);
    const isFoot = lines.at(-1)?.page === 1 && at >= EDGE_LINES && marksPage(line);
    if (lines[at + 1] && (isFoot || lines[at + 1]?.page !== line.page)) pages.push([]);
  }
  return pages;
}

/**
 * Takes running heads and feet out of the flow, so that a sentence, a list or a table carries on over a page break.
 * They are kept apart, since they may be all that names the payer.
 */
export function withoutRunningHeads(lines: Line[]): { flow: Line[]; edges: Line[] } {
  const pages = intoPages(lines);
  const counts = new Map<string, number>();
  for (const page of pages) {
    const outer = new Set([...page.slice(0, EDGE_LINES), ...page.slice(-EDGE_LINES)].map(wordsOf));
    for (const words of outer) counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  const repeats = (line: Line) => (counts.get(wordsOf(line)) ?? 0) > 1 && !isOfTable(line) && !SIGN_OFF.test(line.text);
  const references = new Set(pages[0]?.flatMap(({ text }) => text.match(/[\w/-]{6,40}/g) ?? []));
  const quotesReference = ({ text }: Line) =>
    text.match(/[\w/-]{6,40}/g)?.some((word) => /\d{4}/.test(word) && references.has(word));

  const edges: Line[] = [];
  const flow = pages.flatMap((page, number) => {
    const opensLetter = number === 0 || page.some(({ text }) => PAGE_NUMBER.exec(text)?.[1] === '1');
    const isHead = (line: Line, at: number) =>
      marksPage(line) ||
      repeats(line) ||
      (at === 0 && quotesReference(line) && !isOfTable(line) && (page[1]?.gap ?? 0) > PARAGRAPH_GAP);
    const isFoot = (line: Line) =>
      marksPage(line) || repeats(line) || (line.size < SMALL_PRINT && line.gap > 2 * PARAGRAPH_GAP);
    let [first, last] = [0, page.length];
    while (!opensLetter && first < Math.min(last, EDGE_LINES) && isHead(page[first] as Line, first)) first++;
    while (last > Math.max(first, page.length - EDGE_LINES) && isFoot(page[last - 1] as Line)) last--;
    edges.push(...page.slice(0, first), ...page.slice(last));
    return page
      .slice(first, last)
      .filter((line) => wordsOf(line) || !marksPage(line))
      .map((line, at) => ({ ...line, page: number + 1, gap: at === 0 ? 1 : line.gap }));
  });
  return { flow, edges: [...new Map(edges.map((line) => [wordsOf(line), line])).values()] };
}
