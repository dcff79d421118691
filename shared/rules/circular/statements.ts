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
}

const BULLET = /^(?:[-•*▪●·]|[QA]\d?[.:](?= )|\d\.\d(?= )|\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)](?=\s|$))\s*/;
const VERB = phrases(
  'must|shall|should|will|needs?|requires?|is|are|remains?|continues?|ha(?:s|ve)|do(?:es)?|may|please|kindly',
);
const BREAK =
  /;|,? \b(?:but(?! not| only| less| more)|however|whereas|while|though|although)\b,?|, and (?!wh|if)(?=(?:(?!,)\S+ ){0,6}(?:must|shall|is|are|will|need)\b)/;
const INTRODUCES = /:-?$|\b(?:following|below|as under|as follows)\b/;
const LABEL = /^([a-z ()/]{3,30}?) *(?::| {2})/;
/** A longer line is prose, and neither a heading nor an item without a bullet. */
const MAX_SHORT_WORDS = 12;
/** A line this long that stops short of its full stop was wrapped. */
const MIN_WRAPPED_LENGTH = 58;
const OWN_LINE = /^[A-Z][\w ./-]{1,24}:|\||\w {2,}\S|^Dear\b/;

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
    .replace(/: +(?=1\. )/g, ':\n')
    .split('\n')
    .map((each) => each.trim())) {
    const isCutShort = above.length >= MIN_WRAPPED_LENGTH || (above !== '' && /^[a-z]/.test(line));
    const isEnded = /[.:?]$|\|/.test(above.replace(/\b(?:rs|no|w\.e\.f)\.$/i, ''));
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
    const words = cells.length > 2 && cells.length === columns.length ? rowUnder(columns, cells) : cells.join('  ');
    if (cells.filter((cell) => cell.startsWith('PAPER=')).length > 1) columns = cells;

    const isShort = words.split(' ').length <= MAX_SHORT_WORDS;
    const namesNeed = /PAPER=|HOURS=/.test(words);
    const label = LABEL.exec(words)?.[1];
    const hasVerb = VERB.test(words.replace(/\(.*?\)|\b(?:where|if|when|which|that)\b.*/g, ''));
    const isItem = (bullet ? !label || namesNeed : namesNeed && (isShort || cells.length > 1) && !label) && !hasVerb;
    if (list && (words === 'or' || (isItem && style === (list.style ?? style)))) {
      if (words !== 'or') list.style = style;
      list.head.items.push(words);
      list.head.quote += ` ${line}`;
      continue;
    }
    const isHeading = words.endsWith('?') || (isShort && !/[.,]$|[A-Z]=/.test(words));
    if (isHeading) heading = words;
    statements.push(
      ...clausesOf(words).map((clause) => ({ quote, words: clause, heading: label ?? heading, items: [] })),
    );
    const head = statements.at(-1);
    if (list && isHeading && /^(?:group|list|part)\b/.test(words)) list.style = undefined;
    else list = head && (isHeading || INTRODUCES.test(words)) ? { head } : undefined;
  }
  return statements;
}
