import { rowsOf } from '../../documents/facts/rows';
import { marked } from './marks';

/** A clause of a circular, with the items of the list that it introduces. */
export interface Statement {
  /** As printed. */
  quote: string;
  words: string;
  items: Statement[];
}

const BULLET = /^(?:[-•*▪●·]|\(?(?:\d{1,2}(?:\.\d)?|[a-z]|[ivx]+)[.)](?=\s|$))\s*/i;
const MODAL = /\b(?:must|shall|should|will|needs?|requires?|is|are|remains?|continues?|ha(?:s|ve) to)\b/;
const BREAK =
  /;|,? \b(?:but(?! not| only)|however|whereas|while)\b,?|,? and (?=(?:(?!PAPER|,)\S+ ){0,6}(?:PAPER=\w+ )?(?:must|shall|is now|are now|is no longer)\b)/;
const INTRODUCES = /(?::-?|following\b.*|below\b.*|as under\.?)$/;
/** A longer line with no bullet is prose, and ends a list. */
const MAX_BARE_ITEM_WORDS = 12;

/** Parts a sentence only where each part has a verb of its own. */
function clausesOf(words: string): string[] {
  const clauses = words.split(BREAK).map((clause) => clause.trim());
  return clauses.every((clause) => MODAL.test(clause) || /^(?:please|kindly)/.test(clause)) ? clauses : [words];
}

/** A line this long that stops short of its full stop was wrapped. */
const MIN_WRAPPED_LENGTH = 58;
const OWN_LINE = /^[A-Z][\w ./-]{1,24}:|\||\w {2,}\S|^Dear\b/;

/** The sentences, headings, items and rows of a circular. */
function linesOf(text: string): string[] {
  const paragraphs: string[] = [];
  let above = '';
  for (const line of text.split('\n').map((each) => each.trim())) {
    const isCutShort = above.length >= MIN_WRAPPED_LENGTH || (above !== '' && /^[a-z]/.test(line));
    const carriesOn = isCutShort && !/[.:]$|\|/.test(above.replace(/\b(?:rs|no|w\.e\.f)\.$/i, '')) && !BULLET.test(line) && !OWN_LINE.test(line);
    paragraphs.push(carriesOn ? `${paragraphs.pop()} ${line}` : line);
    above = line;
  }
  return paragraphs.flatMap((paragraph) => {
    const [bullet = ''] = BULLET.exec(paragraph) ?? [];
    return rowsOf(paragraph.slice(bullet.length)).map(({ words }, at) => (at === 0 ? bullet + words : words));
  });
}

export function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let list: { head: Statement; style?: string } | undefined;
  for (const line of linesOf(text)) {
    const [bullet = ''] = BULLET.exec(line) ?? [];
    const style = bullet.trim().replace(/\d+/g, '1').replace(/[a-z]+/gi, 'a');
    const quote = line.slice(bullet.length);
    const words = marked(quote);
    const isBare = words.split(' ').length <= MAX_BARE_ITEM_WORDS && words.includes('PAPER=');
    const hasVerb = MODAL.test(words.replace(/\(.*?\)|\b(?:where|if|when|which|that)\b.*/g, ''));
    if (list && (bullet || isBare || quote.includes('  ')) && style === (list.style ?? style) && !hasVerb) {
      list.style = style;
      list.head.items.push({ quote, words, items: [] });
    } else if (list && words === 'or') list.head.words += ' any one';
    else {
      statements.push(...clausesOf(words).map((clause) => ({ quote, words: clause, items: [] })));
      const head = statements.at(-1);
      list = head && INTRODUCES.test(words) ? { head } : undefined;
    }
  }
  return statements;
}
