import type { DocumentKind } from '../../vocabulary/document-kinds';
import { type Fact, factOf, PASSAGE } from './fact';
import { isAnyOf, OF_IDENTITY } from './paper-kinds';
import { CELL_GAP, type Row } from './rows';
import { MAX_STATEMENT_CHARACTERS } from './statements';

const CELL_BREAK = ' | ';
/** A certificate or a report whole, and the opening of anything longer. */
export const MAX_PASSAGES = 30;
const OPENING_PAGES = 4;
const MAX_PAGE_CHARACTERS = 8_000;
const MAX_HEADING_WORDS = 7;
const MIN_HEADING_CELLS = 3;

const PARTICULARS = new RegExp(
  [
    /^(?:patient|pt|insured|member|proposer|nominee|father|husband|spouse)(?:'s)?\.?(?: name| person)?s? ?:/,
    /^(?:name(?: of [\w ]{3,20})?|policy ?holder|address|age|sex|from|consultant|doctor|surgeon|ref(?:erred)?\.? by) ?:/,
    /^(?:re|ref|for|to): \D*$|^policy(?: no\.?| number)? ?:? \S*\d\S*$/,
    /\b(?:uhid|mrn|ipd? no|age ?\/ ?(?:sex|gender)|[dw]\/o|gstin|(?:ph|phone|mob|mobile|tel) ?:)/,
    /\b\d{1,3} ?(?:y|yrs?|years)? ?\/ ?[MF]\b/,
    /\b\d{1,3} ?(?:y|yrs?|years?)\W{0,3}(?:fe)?male\W*$/,
    /^(?:doa|dod|admitted|discharged) ?:|^do[ad]\b|^admitted [\w/.-]+, discharged [\w/.-]+$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const FORMALITY =
  /issued (?:on|at|for) (?:the |his |her )?(?:request|insur)|true (?:and|to|copy)|^\W*(?:sd\b|signed|signature|seal|advice|advised? on discharge|kindly|please|dear|yours|thank|page \d|end of report|review (?:in|after)|follow[- ]up)|^Dr\b(?!.*[a-z]{3} [a-z]{2,} [a-z]{2})|\breg(?:n|istration)?\.? no|synthetic|computer.generated|correlate clinically/i;
const PREMISES = /^[^:]*\b(?:hospitals?|clinic|nursing home|centre|diagnostics|laborator\w+|ltd|road)\b[^:]*$/i;
const PIN_CODE = /, [A-Z][a-z]+[ -]+\d{3} ?\d{3}$/;
const SALUTATION = /^(?:dear|respected) [\w/ ]{1,20}, /i;
const SUM = /\d,\d{3}/;
const DATED = /\b20\d\d\b|\d[/.-]\w+[/.-]\d\d/;

/** A title or a letterhead. The headings of a table's columns are kept, since its rows mean nothing without them. */
function isHeading(line: string): boolean {
  if (/[.!?]$/.test(line) || line.split(CELL_GAP).length >= MIN_HEADING_CELLS) return false;
  if ((PREMISES.test(line) || PIN_CODE.test(line)) && !DATED.test(line) && !SUM.test(line)) return true;
  return !/\d|: \S/.test(line) && (line === line.toUpperCase() || line.split(' ').length <= MAX_HEADING_WORDS);
}

/** Of a row that says who the patient is, only a cell with a date or a sum in it may be worth quoting. */
function withoutParticulars(line: string): string {
  const cells = line.split(CELL_GAP);
  const others = cells.filter((cell) => !PARTICULARS.test(cell));
  return others.length === cells.length
    ? line
    : others.filter((cell) => DATED.test(cell) || SUM.test(cell)).join(CELL_GAP);
}

/** A sentence cut short may lose its "unless", so a long one is left out whole. */
const isInformative = (line: string) =>
  line.length <= MAX_STATEMENT_CHARACTERS && /[\p{L}\p{N}]{2}/u.test(line) && !FORMALITY.test(line) && !isHeading(line);

/** A document's own sentences and rows, whatever their wording, for a letter to quote. The value is the place in order. */
export function findPassages(pages: Row[][], kinds: DocumentKind[]): Fact[] {
  if (isAnyOf(kinds, OF_IDENTITY)) return [];
  return pages
    .slice(0, OPENING_PAGES)
    .flatMap((rows, index) =>
      rows
        .filter(({ end }) => end <= MAX_PAGE_CHARACTERS)
        .filter(({ words }, place, opening) => opening.findIndex((row) => row.words === words) === place)
        .map(({ words, ...at }) => ({ line: words, page: index + 1, at })),
    )
    .flatMap(({ line, page, at }, place) => {
      const words = withoutParticulars(line.replace(SALUTATION, ''));
      return isInformative(words)
        ? factOf(PASSAGE, place, { quote: words.replaceAll(CELL_GAP, CELL_BREAK), page, at })
        : [];
    })
    .slice(0, MAX_PASSAGES);
}
