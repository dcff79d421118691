import { rowsOf } from '../../documents/facts/rows';
import { phrases } from '../../text/phrases';
import { findSentences } from '../../text/sentences';
import { marked } from './marks';

/** A clause of a circular, with the items of the list that it introduces. */
export interface Statement {
  /** As printed. */
  quote: string;
  words: string;
  /** The heading or label that it stands under, in lower case. */
  heading: string;
  items: string[];
  /** A heading, a row or a fragment, which has no verb to say what it does. */
  isLabel: boolean;
}

const BULLET = /^(?:[-•*▪●·]|[QA]\d?[.:](?= )|[\dA-E]\.\d?(?= )|\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)](?=\s|$))\s*/;
const VERB = phrases(
  'must|shall|should|will|needs?|requires?|is|are|remains?|continues?|ha(?:s|ve)|do(?:es)?|may|please|kindly|(?<=\\w )appl(?:y|ies)',
);
const BREAK =
  /;|,? \b(?:but(?! not| only| less| more)|however|whereas|while|though|although)\b,?|, and (?!wh|if)(?=(?:(?!,)\S+ ){0,6}(?:must|shall|is|are|will|need)\b)/;
const INTRODUCES = /:-?$|\b(?:following|below|as under|as follows)\b/;
const LABEL = /^([a-z ()/]{3,30}?) *(?::| {2})/;
/** A longer line is prose, and neither a heading nor an item without a bullet. */
const MAX_SHORT_WORDS = 12;
/** With a full stop and more words than this beside its marks, a line is a sentence. */
const MAX_FRAGMENT_WORDS = 5;
/** A line this long that stops short of its full stop was wrapped. */
const MIN_WRAPPED_LENGTH = 58;
const OWN_LINE = /^[A-Z][\w ./-]{1,24}:|\||\w {2,}\S|^Dear\b/;

const STATUS = /^(?:not )?(?:mandatory|required|compulsory|optional|yes|no)$/;
const QUALIFIES = /=|^(?:not?|optional)\b|\b(?:if|only|where)\b/;
const STANDS_FOR_PAPER = phrases(
  '(?<=\\b(?:attach|enclos|send|submit|upload|furnish|need|requir|without|insist on|ask for)\\w* )(?:it|them)',
  '^(?:they|both)(?= (?:is|are|become|must|will|need))|(?:both|these(?: two| three)?) (?:documents|papers|reports)',
  '(?:it|they)(?= (?:is|remains|will not be) (?:still |not |also )?(?:required|needed|mandatory|compulsory)(?! to| that))',
  '(?:this|that|the) requirement(?= (?:is|stands) (?:dropped|waived|removed|lifted))',
);
const MAX_SENTENCES_BACK = 3;

/** Parts a sentence only where each part has a verb of its own. */
function clausesOf(words: string): string[] {
  const clauses = words.split(BREAK).map((clause) => clause.trim());
  return clauses.every((clause) => VERB.test(clause)) ? clauses : [words];
}

/** The sentences, headings, items and rows of a circular. */
function linesOf(text: string): string[] {
  const paragraphs: string[] = [];
  let above = '';
  for (const line of text
    .replace(/ *[:|] +(?=\(?[1a][.)] )/g, ':\n')
    .replace(/^ +\|(?= \(?\w[.)] )/gm, '')
    .replace(/(?<=\.)\*+/g, '')
    .split('\n')
    .map((each) => each.trim())) {
    const isCutShort = above.length >= MIN_WRAPPED_LENGTH || (above !== '' && /^[a-z]/.test(line));
    const isEnded = /[.:?]$|\||\S {4,}\S/.test(above.replace(/\b(?:rs|no|w\.e\.f)\.$/i, ''));
    paragraphs.push(
      isCutShort && !isEnded && !BULLET.test(line) && !OWN_LINE.test(line) ? `${paragraphs.pop()} ${line}` : line,
    );
    above = line;
  }
  return paragraphs.flatMap((paragraph) => {
    const [bullet = ''] = BULLET.exec(paragraph) ?? [];
    const prose = paragraph.slice(bullet.length);
    return findSentences(prose)
      .flatMap(({ start, end }) => rowsOf(prose.slice(start, end)))
      .map(({ words }, at) => (at === 0 ? bullet + words : words));
  });
}

/** A row of a table whose columns are papers, as a sentence. */
function rowUnder(columns: string[], cells: string[]): string {
  const isAsked = (at: number) => /^(?:mandatory|required|compulsory|yes)/.test(cells[at] ?? '');
  const papers = columns.filter((column, at) => column.includes('PAPER=') && isAsked(at));
  return `${cells.filter((cell) => /[A-Z]=/.test(cell)).join(' ')} must have ${papers.join(' and ')}`;
}

/** A paper's row counts by its last status, where it compares the old with the new, and not by its remarks. */
function cellsThatCount(cells: string[]): string[] {
  const hasRemarks = Number(cells[0]) > 0 && cells[1]?.includes('PAPER=');
  const status = cells.findLast((cell) => STATUS.test(cell));
  return cells.filter((cell, at) =>
    STATUS.test(cell) ? cell === status : !hasRemarks || at < 2 || QUALIFIES.test(cell),
  );
}

/** A question and its yes or no, as a statement. */
function answered(question: string, answer: string): string {
  const marks = question.match(/[A-Z]+=\w+/g)?.join(' and ');
  if (answer.startsWith('yes')) return question.replace(/\?$/, '.');
  if (!marks || /\b(?:only|both|all|again|change)\b/.test(question)) return question;
  if (marks.includes('PAPER=')) return `${marks} not required.`;
  return /affect|appl|cover/.test(question) && !marks.includes('SUM') ? `not applicable to ${marks}.` : question;
}

/** "Please stop attaching it" is about the papers last named. */
function withPapersNamed(words: string, above: Statement[]): string {
  if (words.includes('PAPER=')) return words;
  const named = above.slice(-MAX_SENTENCES_BACK).findLast((each) => each.words.includes('PAPER='))?.words ?? '';
  return /PAPER=.* or .*PAPER=/.test(named)
    ? words
    : words.replace(STANDS_FOR_PAPER, (pronoun) => named.match(/PAPER=\w+/g)?.join(' and ') ?? pronoun);
}

export function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let list: { head: Statement; style?: string } | undefined;
  let [heading, columns] = ['', [] as string[]];
  for (const line of linesOf(text)) {
    const [bullet = ''] = BULLET.exec(line) ?? [];
    const style = bullet
      .trim()
      .replace(/\d+/g, '1')
      .replace(/[a-z]+/g, 'a');
    const quote = line.slice(bullet.length);
    const cells = marked(quote).split('  ');
    const words =
      cells.length > 2 && cells.length === columns.length
        ? rowUnder(columns, cells)
        : withPapersNamed(cellsThatCount(cells).join('  '), statements);
    if (cells.filter((cell) => cell.startsWith('PAPER=')).length > 1) columns = cells;

    const above = statements.at(-1);
    if (above?.words.endsWith('?')) {
      if (/^(?:yes|no)[.,]/.test(words)) above.words = answered(above.words, words);
      if (/^A/.test(bullet)) list = undefined;
    }
    const isShort = words.split(' ').length <= MAX_SHORT_WORDS;
    const namesNeed = /PAPER=|HOURS=/.test(words);
    const label = LABEL.exec(words)?.[1];
    const hasVerb = VERB.test(words.replace(/\(.*?\)|\b(?:where|if|when|which|that)\b.*/g, ''));
    const isCriterion =
      bullet !== '' &&
      namesNeed &&
      list?.head.words.endsWith(':') &&
      !/\b(?:must|shall|should|will|not?)\b/.test(words);
    const isCapitals = quote === quote.toUpperCase() && !words.includes('=');
    const looksListed = bullet
      ? namesNeed || !(label || isCapitals)
      : namesNeed && (isShort || cells.length > 1) && !label;
    const isItem = isCriterion || (looksListed && !hasVerb);
    if (list && (words === 'or' || (isItem && style === (list.style ?? style)))) {
      if (words !== 'or') list.style = style;
      list.head.items.push(words);
      list.head.quote += ` ${line}`;
      continue;
    }
    const isHeading = words.endsWith('?') || (isShort && !/[.,]$|[A-Z]=/.test(words));
    if (isHeading) heading = words;
    const isFragment =
      isShort &&
      (!words.endsWith('.') || words.split(' ').filter((word) => !word.includes('=')).length <= MAX_FRAGMENT_WORDS);
    const isLabel = !hasVerb && (isFragment || cells.length > 1 || label !== undefined);
    statements.push(
      ...clausesOf(words).map((clause) => ({ quote, words: clause, heading: label ?? heading, items: [], isLabel })),
    );
    const head = statements.at(-1);
    if (list && isHeading && /^(?:group|list|part)\b/.test(words)) list.style = undefined;
    else list = head && (isHeading || INTRODUCES.test(words)) ? { head } : undefined;
  }
  return statements;
}
