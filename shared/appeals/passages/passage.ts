import type { Enclosure } from '../../documents/enclosure';
import { PARTLY_READ } from '../../documents/facts/fact';
import { sortPages } from '../../documents/facts/page-sorts';
import { findIdentifiers } from '../../privacy/redact';
import type { Day } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { sentencesOf } from '../../text/sentences';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { PaperAtHand } from '../letter/draft';
import { nameOf } from '../letter/paper-names';
import { type Block, blocksOf, LABEL, MARKER, wordsIn } from './blocks';

/** A whole sentence, or a row of a table, that a letter could quote. */
export interface Passage {
  enclosure: Enclosure;
  page: number;
  quote: string;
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
  '^date of (?:admission|discharge|birth)|^(?:admitted|discharged)(?=:)|^(?:sample )?(?:collected|reported)(?= on|:| \\d)',
  '^\\d+ ?y(?:ears|rs)? ?/ ?(?:m|f|male|female)',
);
const FORMALITY = phrases(
  '^(?:sd|signed(?=\\))|signature|seal|dear|respected|yours|regards|thank*|page \\d+|end of report|kindly|please)',
  '^dr\\b(?!.* (?:is|was|has|had|advised|saw|examined) )|^for [\\w ]+ (?:ltd|limited|hospital)\\W*$|authori[sz]ed signatory',
  'synthetic|computer.generated|correlate clinically|gstin|cin|uin|^reg(?:n|istration)?\\.? no\\W+\\d+\\W*$|irdai? reg*|issued (?:on|at|for) ~ (?:request|insurance)',
  '^[^:]*(?:road|nagar|marg|street|plot|floor) ~~ \\d{3} ?\\d{3}',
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
    whole.flatMap(({ page, quote }) => (page === at + 1 ? quote : [])).join('\n\n'),
  );
}

export const textOf = (paper: PaperAtHand): string => (paper.pages ?? keptPages(paper)).join('\n');

function quotesOf({ sort, text, cells }: Block, isClause: boolean): string[] {
  if (sort === 'row') return [(cells.some((cell) => LABEL.test(cell)) ? cells.filter(isQuotable) : cells).join(' | ')];
  if (findDays(text)[0]?.start === 0 && !text.includes('Dr.') && text.length <= MAX_ENTRY_CHARACTERS) return [text];
  return sentencesOf(isClause ? text : text.replace(MARKER, ''));
}

/** All that a letter could quote of one paper, without its letterhead, particulars and formalities. */
export function passagesOf(enclosure: Enclosure, pages = keptPages(enclosure)): Passage[] {
  const { kinds, pagesByKind } = enclosure;
  const sorts = sortPages(pages, kinds);
  const isOn = (page: number, wanted: DocumentKind[]) =>
    kinds.some((kind) => wanted.includes(kind) && (kinds.length === 1 || pagesByKind?.[kind]?.includes(page)));
  const isContract = (page: number) => isOn(page, CONTRACTS) || OF_A_CONTRACT.test(nameOf(enclosure, page));
  const isWording = (page: number) => sorts[page - 1] === 'wording' && !kinds.includes('tariff_card');
  const blocks = blocksOf(pages, isWording);
  const passages = new Map<string, Passage>();
  let [heading, heads, dated]: [string, string[], Day | null] = ['', [], null];
  for (const [at, block] of blocks.entries()) {
    const { text, cells, page } = block;
    const date = [text, ...cells].find((words) => DATE_LABEL.test(words.toLowerCase()));
    dated = findDays(date ?? '')[0]?.day ?? dated;
    // What follows a heading is its value, however short: "DIAGNOSIS", then "Acute appendicitis".
    if (isTitle(block) && (block.sort === 'heading' || blocks[at - 1]?.sort !== 'heading')) heading = text;
    else if (
      headsColumns(block, blocks[at + (blocks[at + 1]?.sort === 'heading' ? 2 : 1)]) &&
      !continuesTable(block, blocks[at - 1])
    )
      heads = cells;
    else if (!isOn(page, NEVER_QUOTED) && !(date && !/\d:\d\d/.test(date))) {
      const sort = isWording(page) ? 'wording' : isContract(page) ? 'term' : 'record';
      const isClause = sort !== 'record' && /\d\.\d/.test(MARKER.exec(text)?.[0] ?? '');
      const quotes = quotesOf(block, isClause);
      if (isClause) heading = text.split(' ', MAX_TITLE_WORDS + 1).join(' ');
      const under = (sort === 'record' && LABEL.exec(text)?.[1]) || heading;
      for (const quote of quotes.filter((words) => /[a-z]{2}|\|/i.test(words) && isQuotable(words)))
        if (!passages.has(quote))
          passages.set(quote, {
            ...{ enclosure, page, quote, dated, sort, under, place: passages.size, block: at },
            readOut: cells.length === 0 || LABEL.test(text) ? undefined : readOut(cells, heads),
          });
    }
  }
  return [...passages.values()];
}
