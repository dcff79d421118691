import { sortPages } from '../../documents/facts/page-sorts';
import { kindsOn } from '../../documents/facts/paper-kinds';
import { keptPages } from '../../documents/quotations';
import { headingOf, PAPER_WORDS } from '../../documents/title';
import { findIdentifiers } from '../../privacy/redact';
import type { Day } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { sentencesOf } from '../../text/sentences';
import type { PaperAtHand } from '../letter/draft';
import { nameOf, titleName } from '../letter/paper-names';
import { type Block, blocksOf, LABEL, MARKER, STAMP, wordsIn } from './blocks';
import { type Paper, type Sort, sortOf } from './paper';

/** A whole sentence, or a row of a table, that a letter could quote. */
export interface Passage {
  paper: Paper;
  page: number;
  quote: string;
  sort: Sort;
  /** Its place in the file, and that of its paragraph. */
  place: number;
  block: number;
  /** The words that open its paragraph and place it: a date and time, a label, or a clause's number and title. */
  lead: string;
  /** Its label, or the heading that it stands under. */
  under: string;
  /** A row, read out with its columns' headings. */
  readOut?: string;
}

const PARTICULARS = phrases(
  "^(?:patient|pt|insured|proposer|name|policy ?holder|address|age|sex|gender|consultant|doctor|surgeon|examinee|payee)(?:'s)?(?:\\.? name| ?/ ?\\w+| person| of \\w+(?: \\w+)?)? ?(?=:)",
  '^(?:uhid|mrn|sponsor|(?:ipd?|lab|policy|reg|accession|admission) (?:no|number)|ref(?:erred)?\\.? by|from|to|cc|subject|status|do[ad])\\.? ?(?=:| no| [a-z]*\\d)',
  'nabh|24.(?:hr|hour) emergency|^date of (?:admission|discharge|birth)|^(?:admitted|discharged)(?=:| \\d)|^(?:sample )?(?:collected|reported)(?= on|:| \\d)',
  '\\d ?(?:y|yrs|years)? ?/ ?(?:m|f|male|female)|uhid|^(?:age \\d+|regn|bed(?=:))|^(?:policy|ref)(?: no| number)?\\W+(?:policy|patient|\\S*\\d\\S*)\\W*$',
  '^(?:sd|signed|signature|seal|dear|respected|yours|regards|thank*|page \\d+|end of report)|authori[sz]ed signatory',
  '^dr\\b(?!:|.* (?:is|was|has|had|advised|saw|examined) )|^for [\\w ]+ (?:ltd|limited|hospital)\\W*$|synthetic|gstin|rohini',
  '^[^:]*(?:road|nagar|marg|street|plot|floor) ~~ \\d{3} ?\\d{3}',
);
/** Small print speaks to every reader, and of no patient. */
const SMALL_PRINT = phrases(
  '(?:is|are) (?:requested|to be|not (?:responsible|valid|permitted|transferable)|subject to|kept for|preserved for|available)|(?:may|should|can|must|shall) (?:not )?be',
  '^(?:i|we) (?:authori[sz]e|understand|have (?:been|received|had)|permit|consent|agree|declare|confirm having)|empanelled|accredited|certified hospital|^\\w =|^(?:patient )?(?:rights|responsibilities)',
  '^(?:bring|do not|come|return|carry|keep|contact)|please|kindly|your?|regd|www|counter|front desk|visit(?:ors?|ing hours)|timings',
  'this (?:report|summary|bill|statement|record|card|advice|message|document)|generated|correlate*|results relate|stamp duty|confidential',
);
const AFTER_THE_STAY = phrases(
  '^(?:advice|adv|rx|plan|medications?|diet|review)\\W*$|advi[cs]e* (?:on|at)|discharge (?:advice|medic*|instruction*)|(?:on|at) discharge|follow.?up|urgent care',
);
const OF_THE_PAST = phrases(
  '^(?:past|previous admission|old|personal|family|social|maternal|background)|k/c/o|known (?:case|diabetic|hypertensive)|(?:ex-)?smoker|tobacco',
  '(?:father|mother|brother|sister|aunt|uncle) (?:is|was|had|has) (?!counsel|inform|told)\\w+|years (?:ago|back)|childhood',
);
/** A label that heads a whole paragraph. Any other belongs to its first sentence alone. */
const SECTION = phrases(
  '^[^.]*(?:history|complaints?|o/e|(?<!of )examination|on (?:arrival|admission)|course|impression|diagnosis|dx|assessment|findings)',
  '^(?:adv*|rx|plan|past|background|medications?)|(?:at|on) discharge|follow.?up|urgent care',
);
/** A laboratory's normal range is no result of this patient's, nor is a row's serial number. */
const OF_A_RANGE = phrases('ref*|range|normal|interval|^sl');
const DATE_LABEL = phrases('^(?:dated?|sent|visit date|date of (?:visit|issue|consultation)) ?(?=:| \\d)');
/** Longer than this is a list that has lost its stops. A word this long has lost its spaces. */
const MAX_CHARACTERS = 1000;
/** Where an identifier was taken out, the words are no longer the paper's. The patient's own come back in the letter. */
const SPOILT = /[a-z]{28}|\[(?!PATIENT|POLICY)[A-Z_]+\]/;
const MAX_TITLE_WORDS = 7;
/** An extract was picked for this claim, and is searched as closely as a schedule. */
const MAX_EXTRACT_PAGES = 3;
const MAX_OPENING = 80;
/** A shorter line with a name in it only says who was there. */
const MIN_NAMING_WORDS = 7;
const MIN_CHECKS = 5;
const TITLE = /\b(?:Mrs?|Ms|Smt|Shri|Sri)\.? $/;

const isQuotable = (words: string): boolean =>
  words.length <= MAX_CHARACTERS &&
  !PARTICULARS.test(words.toLowerCase().replace(/^\W+/, '')) &&
  !SPOILT.test(words) &&
  findIdentifiers(words).every(({ kind }) => kind === 'patient' || kind === 'policy');

/** A sentence that names someone may still decide, so it is quoted with the name left out. */
const withoutNames = (words: string): string =>
  words.split(' ').length < MIN_NAMING_WORDS
    ? words
    : findIdentifiers(words)
        .filter(
          ({ kind, start }) => kind === 'name' && /^[A-Z][a-z]/.test(words.slice(start)) && !words.startsWith('Adv'),
        )
        .reduceRight((rest, { start, end }) => `${rest.slice(0, start).replace(TITLE, '')}…${rest.slice(end)}`, words);

export const isSmallPrint = (words: string): boolean => SMALL_PRINT.test(words.toLowerCase());

/** A paragraph that has much small print is nothing else. */
function withoutSmallPrint(sentences: string[]): string[] {
  const own = sentences.filter((sentence) => !isSmallPrint(sentence));
  // A checklist is filled in for every patient.
  if (sentences.filter((sentence) => /^[^\d]+: [^\d]+$/.test(sentence)).length >= MIN_CHECKS) return [];
  return sentences.length - own.length >= Math.max(2, sentences.length / 3) ? [] : own;
}

/** A short line with no value in it heads what follows, as `4.2 Waiting periods` or `Course in hospital` does. */
function isTitle({ sort, text }: Block): boolean {
  const words = text.replace(MARKER, '').replace(/\(.*?\)/g, '');
  return sort === 'heading' || (sort === 'prose' && wordsIn(words) <= MAX_TITLE_WORDS && !/[\d.]|: \S/.test(words));
}

const headsColumns = ({ cells }: Block, above?: Block, next?: Block) =>
  cells.length > 2 &&
  next?.sort === 'row' &&
  (above?.cells.length !== cells.length || above.text.includes(':')) &&
  cells.every(
    (cell, at) =>
      !LABEL.test(cell) &&
      (!/^(?!20\d\d [a-z])[\d<>]|\d,\d/.test(cell) || (at > 0 && STAMP.test(cell.replace('(', ' ')))),
  );

const pagesOf = ({ pages, facts }: PaperAtHand) => pages ?? keptPages(facts.filter(({ topic }) => topic !== 'title'));

export const textOf = (paper: PaperAtHand): string => pagesOf(paper).join('\n');

/** The paper that a block opens in the middle of a page: a reply to a mail, or a heading in capitals. */
function nameOpenedBy({ text }: Block, { name, sort }: Paper): string | undefined {
  if (name === 'e-mail' && text.startsWith('From:')) return name;
  const printed = MARKER.test(text) ? undefined : headingOf(text)?.title;
  const title = printed && text.startsWith(printed) ? printed.toLowerCase() : undefined;
  if (!title || sort === 'term') return title === 'policy wording' ? title : undefined;
  return PAPER_WORDS.test(title) && (printed === title.toUpperCase() || sortOf(title, []) === 'term')
    ? title
    : undefined;
}

/** A paragraph's sentences, and its opening words. In a contract these are the clause's number and title. */
function sentencesIn({ sort, text, cells }: Block, isContract: boolean, heading: string) {
  if (sort === 'row') {
    return { lead: '', quotes: [cells.filter(isQuotable).join(' | ')] };
  }
  const [marker = ''] = MARKER.exec(text) ?? [];
  const [label = ''] = LABEL.exec(text.slice(marker.length)) ?? [];
  if (!isContract) {
    const [stamp] = STAMP.exec(text) ?? [];
    // A doctor's question mark stands before a doubt, and ends nothing.
    const quotes = sentencesOf(text.slice((stamp ?? marker).length).replaceAll(' ? ', ' ?\0')).map((quote) =>
      withoutNames(quote.replaceAll('\0', ' ')),
    );
    return { lead: (stamp ?? (SECTION.test(label.toLowerCase()) ? label : '')).trim(), quotes };
  }
  const quotes = text.includes('; ii. ') ? [text.slice(marker.length)] : sentencesOf(text.slice(marker.length));
  const isTitled = marker && quotes.length > 1 && wordsIn(quotes[0] ?? '') <= MAX_TITLE_WORDS;
  const isSubItem = !/\d/.test(marker) && MARKER.test(heading);
  const own = `${marker}${isTitled ? quotes.shift() : ''}`.trim();
  return { lead: [isSubItem && heading, own].filter(Boolean).join(' … '), quotes };
}

/** All that a letter could quote of one file, without its letterheads, particulars and small print. */
export function passagesOf(enclosure: PaperAtHand): Passage[] {
  const pages = pagesOf(enclosure);
  const sorts = sortPages(pages, enclosure.kinds);
  const isWording = (page: number) =>
    pages.length > MAX_EXTRACT_PAGES && sorts[page - 1] === 'wording' && !enclosure.kinds.includes('tariff_card');
  const heads = pages.map((page, at) => (enclosure.pages && !isWording(at + 1) ? headingOf(page) : undefined));
  const paperOn = (page: number, name = nameOf(enclosure, page), dated?: Day): Paper => {
    const kinds = kindsOn(enclosure, page);
    return { enclosure, name, kinds, dated, sort: isWording(page) ? 'wording' : sortOf(name, kinds) };
  };
  const blocks = blocksOf(
    pages.map((page, at) => page.slice(heads[at]?.end)),
    isWording,
  );
  const passages = new Map<string, Passage>();
  let count = 0;
  let [paper, heading, columns]: [Paper | undefined, string, string[]] = [undefined, '', []];
  for (const [at, block] of blocks.entries()) {
    const { text, cells, page } = block;
    const [above, head] = [blocks[at - 1], heads[page - 1]];
    const onPage = above?.page === page ? undefined : paperOn(page, undefined, findDays(head?.line ?? '')[0]?.day);
    const isNew = onPage?.name !== nameOf(enclosure, above?.page) || (head && !onPage?.name.includes('summary'));
    if (onPage && (isNew || onPage.sort !== paper?.sort)) [paper, heading] = [onPage, ''];
    if (!paper) continue;
    const opened: string | false | undefined = paper.sort !== 'wording' && nameOpenedBy(block, paper);
    if (opened) [paper, heading] = [paperOn(page, titleName(opened.toUpperCase())), ''];
    const date = [text, ...cells].find((words) => DATE_LABEL.test(words.toLowerCase()));
    paper.dated ??= findDays(date ?? '')[0]?.day;
    const isContract = paper.sort === 'term' || paper.sort === 'wording';
    if (opened || paper.sort === 'private') continue;
    // What follows a heading is its value, however short: "DIAGNOSIS", then "Acute appendicitis".
    if (isTitle(block) && (block.sort === 'heading' || isContract || above?.sort !== 'heading')) heading = text;
    else if (headsColumns(block, above, blocks[at + (blocks[at + 1]?.sort === 'heading' ? 2 : 1)])) columns = cells;
    else {
      const { lead, quotes } = sentencesIn(block, isContract, heading);
      const first = count;
      count += quotes.length;
      const isEntry = !isContract && STAMP.test(text);
      // Advice runs on to the foot of its page, and a numbered clause ends the one before.
      if (isEntry || (isContract && lead && !lead.startsWith(heading)))
        heading = isContract && wordsIn(lead) > 1 ? lead : '';
      else if (!isContract && lead) heading = AFTER_THE_STAY.test(lead.toLowerCase().replace(':', '')) ? lead : '';
      const under = isEntry || !lead ? heading : isContract && wordsIn(lead) === 1 ? text.slice(0, MAX_OPENING) : lead;
      const own =
        isContract || isEntry || (paper.sort === 'note' && !paper.name.includes('invoice'))
          ? quotes
          : withoutSmallPrint(quotes);
      const isPlain = cells.length === columns.length && !LABEL.test(text);
      const readOut = isPlain
        ? cells
            .flatMap((cell, place) =>
              isQuotable(cell) && cell !== '-' && !OF_A_RANGE.test(`${columns[place]}`.toLowerCase())
                ? `${columns[place]}: ${cell}`
                : [],
            )
            .join('; ')
        : '';
      for (const quote of own.filter(isQuotable)) {
        const isPast = [under, quote].some((words) => OF_THE_PAST.test(words.toLowerCase()));
        const part = AFTER_THE_STAY.test(under.toLowerCase().replace(':', ''))
          ? 'advice'
          : isPast
            ? 'history'
            : 'record';
        const isEstimate = !readOut && (quote.match(/\d,000\b/g) ?? []).length > 3;
        const sort: Sort = paper.sort === 'record' ? (isEstimate ? 'bill' : part) : paper.sort;
        const passage = { paper, page, quote, sort, lead, under, place: first + quotes.indexOf(quote), block: at };
        if (/[a-z]{2}|\d/i.test(quote) && !passages.has(lead + quote))
          passages.set(lead + quote, { ...passage, readOut: readOut || undefined });
      }
    }
  }
  return [...passages.values()];
}
