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

export function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let list: Statement | undefined;
  let followsBullet = false;
  // A bullet starts a row of its own, however long the line above it.
  for (const row of rowsOf(text.replace(/\n(?=\s*(?:\(?(?:[a-z]|[ivx]+|\d+)[.)] |.*\|))/g, '\n\n'))) {
    const quote = row.words.replace(BULLET, '');
    const isBulleted: boolean = followsBullet || quote !== row.words;
    followsBullet = quote === '';
    if (!quote) continue;
    const words = marked(quote);
    const isBare = words.split(' ').length <= MAX_BARE_ITEM_WORDS && words.includes('PAPER=');
    if (
      list &&
      (isBulleted || isBare || quote.includes('  ')) &&
      !MODAL.test(words.replace(/\(.*?\)|\b(?:where|if|when)\b.*/g, ''))
    ) {
      list.items.push({ quote, words, items: [] });
      continue;
    }
    statements.push(...clausesOf(words).map((clause) => ({ quote, words: clause, items: [] })));
    list = INTRODUCES.test(words) ? statements.at(-1) : undefined;
  }
  return statements;
}
