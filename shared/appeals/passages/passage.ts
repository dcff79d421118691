import type { Enclosure } from '../../documents/enclosure';
import { PARTLY_READ } from '../../documents/facts/fact';
import { sortPages } from '../../documents/facts/page-sorts';
import { namesAPaper, partsOfHeading } from '../../documents/title';
import { findIdentifiers } from '../../privacy/redact';
import type { Day } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { sentencesOf } from '../../text/sentences';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { kindsOfLabel } from '../../vocabulary/kinds-of-label';
import type { PaperAtHand } from '../letter/draft';
import { nameOf, titleName } from '../letter/paper-names';
import { type Block, blocksOf, LABEL, MARKER, wordsIn } from './blocks';

/** A whole sentence, or a row of a table, that a letter could quote. */
export interface Passage {
  enclosure: Enclosure;
  page: number;
  quote: string;
  /** The paper that it is in, by name and kind. One scan often holds several. */
  paper: { name: string; kinds: DocumentKind[] };
  /** Its place in the paper, and that of its paragraph. */
  place: number;
  block: number;
  /** The heading that it stands under. In a contract, the clause's number and title. */
  under: string;
  /** The date at the head of the letter or visit that it belongs to. */
  dated: Day | null;
  /** A row, read out with its columns' headings. */
  readOut?: string;
  /** A `term` is of a schedule, an endorsement or an agreement. A `wording` is printed for every holder. */
  sort: 'record' | 'term' | 'wording';
}

const CONTRACTS: DocumentKind[] = ['policy_copy', 'tariff_card'];
const OF_A_CONTRACT = phrases('endorsement|agreement|memorandum|mou|wordings?');
/** These say who someone is, or what the payer alleges. */
const NEVER_QUOTED: DocumentKind[] = ['id_proof', 'cancelled_cheque', 'claim_form', 'denial_letter'];
const PARTICULARS = phrases(
  "^(?:patient|pt|insured|proposer|name|policy ?holder|address|age|sex|gender|consultant|doctor|surgeon)(?:'s)?(?: ?/ ?\\w+| name| person| of \\w+(?: \\w+)?)?(?=:)",
  '^(?:uhid|mrn|(?:ipd?|bill|lab|policy|reg) (?:no|number)|ref(?:erred)?\\.? by|from|to|cc|do[ad])\\.?(?=:| no| [a-z]*\\d)',
  '^(?:policy(?: no| number)?|ref)\\W+(?:policy|patient|\\S*\\d\\S*)\\W*$',
  '^date of (?:admission|discharge|birth)|^(?:admitted|discharged)(?=:| (?:on )?\\d)|^(?:sample )?(?:collected|reported)(?= on|:| \\d)',
  '^\\d+ ?y(?:ears|rs)? ?/ ?(?:m|f|male|female)',
);
const FORMALITY = phrases(
  '^(?:sd|signed(?=\\))|signature|seal|dear|respected|yours|regards|thank*|page \\d+|end of report|kindly|please)',
  '^dr\\b(?!.* (?:is|was|has|had|advised|saw|examined) )|^for [\\w ]+ (?:ltd|limited|hospital)\\W*$|authori[sz]ed signatory',
  'synthetic|computer.generated|correlate clinically|gstin|cin|uin|^reg(?:n|istration)?\\.? no\\W+\\d+\\W*$|irdai? reg*|issued (?:on|at|for) ~ (?:request|insurance)',
  '^[^:]*(?:road|nagar|marg|street|plot|floor) ~~ \\d{3} ?\\d{3}',
);
/** A form's small print speaks to every reader, and of no patient. */
const SMALL_PRINT = phrases(
  '(?:is|are) (?:requested|to be|not responsible|not valid)|shall|please|kindly|regd|www|counter|front desk|visitors?|i have gone through',
);
const DATE_LABEL = phrases('^(?:dated?|sent|visit date|date of (?:visit|issue|consultation))(?=:| \\d)');
/** Longer than this is a list that has lost its stops. A word this long has lost its spaces. */
const MAX_CHARACTERS = 750;
const RUN_TOGETHER = /[a-z]{28}/;
/** A dated entry in a ward's notes is kept whole up to this length, so that it keeps its date. */
const MAX_ENTRY_CHARACTERS = 320;
/** Where an identifier was taken out, the words are no longer the paper's. The patient's own come back in the letter. */
const OTHERS_MARKER = /\[(?!PATIENT|POLICY)[A-Z_]+\]/;
const MAX_TITLE_WORDS = 7;

function isQuotable(words: string): boolean {
  const plain = words.toLowerCase().replace(/^\W+/, '');
  return (
    words.length <= MAX_CHARACTERS &&
    ![PARTICULARS, FORMALITY, RUN_TOGETHER].some((pattern) => pattern.test(plain)) &&
    !OTHERS_MARKER.test(words) &&
    findIdentifiers(words).every(({ kind }) => kind === 'patient' || kind === 'policy')
  );
}

/** A short line with no value in it heads what follows, as `4.2 Waiting periods` or `Course in hospital` does. */
function isTitle({ sort, text }: Block): boolean {
  const words = text.replace(MARKER, '').replace(/\(.*?\)/g, '');
  return sort === 'heading' || (sort === 'prose' && wordsIn(words) <= MAX_TITLE_WORDS && !/[\d.]|: \S/.test(words));
}

const headsColumns = ({ cells }: Block, next?: Block) =>
  cells.length > 2 &&
  next?.sort === 'row' &&
  cells.every(
    (cell, at) => !LABEL.test(cell) && (!/^[\d<>]/.test(cell) || (at > 0 && /^\d\d?[/-]\w{2,3}\b/.test(cell))),
  );

const continuesTable = ({ cells }: Block, above?: Block) =>
  above?.cells.length === cells.length && !above.text.includes(':');

const readOut = (cells: string[], heads: string[]) =>
  heads.length === cells.length ? cells.map((cell, at) => `${heads[at]}: ${cell}`).join('; ') : undefined;

/** The stored quotations of a paper that is not at hand, set out as its pages. */
function keptPages({ facts }: Enclosure): string[] {
  const kept = facts
    .filter(({ topic, quote }) => quote && topic !== PARTLY_READ && topic !== 'title')
    .sort((a, b) => (a.at?.start ?? 0) - (b.at?.start ?? 0));
  const whole = kept.filter(({ quote }) => !kept.some((other) => other.quote !== quote && other.quote.includes(quote)));
  return Array.from({ length: Math.max(0, ...kept.map(({ page }) => page)) }, (_, at) =>
    [...new Set(whole.flatMap(({ page, quote }) => (page === at + 1 ? quote : [])))].join('\n\n'),
  );
}

export const textOf = (paper: PaperAtHand): string => (paper.pages ?? keptPages(paper)).join('\n');

function quotesOf({ sort, text, cells }: Block, isClause: boolean): string[] {
  if (sort === 'row') return [(cells.some((cell) => LABEL.test(cell)) ? cells.filter(isQuotable) : cells).join(' | ')];
  if (findDays(text)[0]?.start === 0 && !text.includes('Dr.') && text.length <= MAX_ENTRY_CHARACTERS) return [text];
  return sentencesOf(isClause ? text : text.replace(MARKER, ''));
}

/** The paper that a heading in capitals opens. */
function paperOpenedBy({ text }: Block, ofFile: DocumentKind[]): Passage['paper'] | undefined {
  const title = partsOfHeading(text)[0]?.trim() ?? '';
  const isTitled =
    title === title.toUpperCase() && wordsIn(title) <= MAX_TITLE_WORDS && !title.includes(':') && namesAPaper(title);
  // A pre-policy medical report is no policy.
  const kinds = kindsOfLabel(title).filter((kind) => kind !== 'policy_copy' || ofFile.includes(kind));
  return isTitled ? { name: titleName(title), kinds } : undefined;
}

/** All that a letter could quote of one file, without its letterheads, particulars and small print. */
export function passagesOf(enclosure: Enclosure, pages = keptPages(enclosure)): Passage[] {
  const { kinds, pagesByKind } = enclosure;
  const sorts = sortPages(pages, kinds);
  const kindsOn = (page: number) => kinds.filter((kind) => (pagesByKind?.[kind] ?? [page]).includes(page));
  const isWording = (page: number) => sorts[page - 1] === 'wording' && !kinds.includes('tariff_card');
  const blocks = blocksOf(pages, isWording);
  const passages = new Map<string, Passage>();
  let [heading, heads, dated]: [string, string[], Day | null] = ['', [], null];
  let paper = { name: nameOf(enclosure, 1), kinds: kindsOn(1) };
  for (const [at, block] of blocks.entries()) {
    const { text, cells, page } = block;
    const lastPage = blocks[at - 1]?.page ?? page;
    if (kindsOn(page).join() !== kindsOn(lastPage).join())
      [paper, dated] = [{ name: nameOf(enclosure, page), kinds: kindsOn(page) }, null];
    const opened = isWording(page) ? undefined : paperOpenedBy(block, kinds);
    if (opened)
      [paper, dated, heading] = [
        { ...opened, kinds: opened.kinds.length > 0 || kinds.length > 1 ? opened.kinds : kinds },
        null,
        '',
      ];
    const date = [text, ...cells].find((words) => DATE_LABEL.test(words.toLowerCase()));
    dated = findDays(date ?? '')[0]?.day ?? dated;
    const isContract =
      paper.kinds.some((kind) => CONTRACTS.includes(kind)) ||
      OF_A_CONTRACT.test(paper.name) ||
      /^\d+\.\d.* shall /.test(text);
    const sort = isWording(page) ? 'wording' : isContract ? 'term' : 'record';
    const isFoot =
      blocks[at + 2]?.page !== page &&
      sort === 'record' &&
      paper.kinds.length > 0 &&
      !paper.kinds.includes('intimation_proof');
    if (
      opened ||
      paper.kinds.some((kind) => NEVER_QUOTED.includes(kind)) ||
      (isFoot && SMALL_PRINT.test(text.toLowerCase()))
    )
      continue;
    // What follows a heading is its value, however short: "DIAGNOSIS", then "Acute appendicitis".
    if (isTitle(block) && (block.sort === 'heading' || blocks[at - 1]?.sort !== 'heading')) heading = text;
    else if (
      headsColumns(block, blocks[at + (blocks[at + 1]?.sort === 'heading' ? 2 : 1)]) &&
      !continuesTable(block, blocks[at - 1])
    )
      heads = cells;
    else if (!date || /\d:\d\d/.test(date)) {
      const isClause = sort !== 'record' && /^\D{0,12}\d+\.[\da-z]/.test(text);
      const quotes = quotesOf(block, isClause);
      if (isClause) heading = text.split(' ', MAX_TITLE_WORDS + 1).join(' ');
      if (isClause && quotes.length > 1 && wordsIn(quotes[0] ?? '') <= MAX_TITLE_WORDS)
        heading = quotes.shift() ?? heading;
      const under = (sort === 'record' && LABEL.exec(text)?.[1]) || heading;
      const row = cells.length === 0 || LABEL.test(text) ? undefined : readOut(cells, heads);
      for (const quote of quotes.filter((words) => /[a-z]{2}|\|/i.test(words) && isQuotable(words)))
        if (!passages.has(quote))
          passages.set(quote, {
            enclosure,
            paper,
            page,
            quote,
            dated,
            sort,
            under,
            place: passages.size,
            block: at,
            readOut: row,
          });
    }
  }
  return [...passages.values()];
}
