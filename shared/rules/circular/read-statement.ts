import { phrases } from '../../text/phrases';
import type { Force } from './force';
import { readClause, type Said } from './read-clause';
import type { Statement } from './statements';

export type Read = Said & Pick<Statement, 'quote' | 'words'>;

const ONE_OF = phrases('any one|(?<!each )one of|any of|either');
const OF_SCOPE = phrases(
  'scope|applica*|appl(?:y|ies)|cover*|wh(?:ich|o|en)|effect*|valid*|period|commenc*|start*|ailments?|diagnos*|conditions?|type|stage|amount|insurer|dates? of',
);
const OF_PAPERS = phrases(
  'documents?|enclosures?|papers|checklist|requirements?|what ~ (?:send|attach|enclose|need*|required)',
);
const OF_EXCEPTIONS = phrases('exclu*|except*|exempt*|not (?:covered|applicable|affected)');

/** A sentence that says nothing by its own verb may do so by the heading above it. */
function forceUnder(heading: string, { force, papers, choice }: Said, words: string): Force {
  if (words.endsWith('?')) return 'none';
  if (force !== 'none' || words === heading) return force;
  if (papers.length + choice.length > 0)
    return OF_PAPERS.test(heading) && !/\b(?:not|no|optional|is|are|may|will|can)\b/.test(`${heading} ${words}`)
      ? 'asks'
      : force;
  if (OF_EXCEPTIONS.test(heading)) return 'spares';
  return OF_SCOPE.test(heading) ? 'covers' : force;
}

/** The items of a list do what the clause that introduces them does, each with any conditions of its own. */
export function readStatement({ quote, words, heading, items }: Statement): Read[] {
  if (!items.some((item) => /PAPER=|HOURS=/.test(item))) {
    const said = readClause([words, ...items].join(' , '));
    return [{ ...said, force: forceUnder(heading, said, words), quote, words }];
  }
  const head = readClause(words, true);
  const force =
    head.force === 'none' && OF_PAPERS.test(words) && !/\b(?:not|no|optional|may|remain\w*|unchanged)\b/.test(words)
      ? 'asks'
      : head.force;
  const isChoice = ONE_OF.test(words);
  const lines = isChoice
    ? [items.join(' or ')]
    : items
        .join('\n')
        .replace(/\n?\bor\n|\n(?=or )/g, ' or ')
        .split('\n');
  const reads = lines.map((line): Read => {
    const item = readClause(`must have ${line}`);
    const hidesPaper = item.hidesPaper || (isChoice ? items : [line]).some((each) => !/PAPER=|HOURS=|^or$/.test(each));
    return {
      ...item,
      force: item.force === 'asks' || !/PAPER=/.test(line) ? force : 'none',
      scope: { ...head.scope, ...item.scope },
      ...(hidesPaper && isChoice && { papers: [], choice: [] }),
      hidesCondition: head.hidesCondition || item.hidesCondition,
      hidesPaper,
      quote,
      words,
    };
  });
  return [{ ...head, force, quote, words }, ...reads];
}
