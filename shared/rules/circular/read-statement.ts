import { phrases } from '../../text/phrases';
import type { Force } from './force';
import { readClause, type Said } from './read-clause';
import type { Statement } from './statements';

/** What a clause says, with its words. */
export type Read = Said & Pick<Statement, 'quote' | 'words' | 'isLabel'>;

export const needsOf = ({ papers, choice, bounds }: Read) => [
  ...papers,
  ...choice,
  ...bounds.map(({ measure }) => measure),
];
export const sharePaper = (one: Read, other: Read): boolean => one.papers.some((kind) => other.papers.includes(kind));

const OFFERS_CHOICE = phrases('(?<!if |without |lacks |lacking )(?:any one|(?<!each )one of|any of|either)');
const OF_SCOPE = phrases(
  'scope|applica*|appl(?:y|ies)|cover*|wh(?:ich|o|en)|effect*|valid*|period|commenc*|start*|ailments?|diagnos*|conditions?|type|stage|amount|insurer|dates? of',
);
const OF_PAPERS = phrases(
  'documents?|enclosures?|papers|checklist|annexure|requirements?|what ~ (?:send|attach|enclose|need*|required)',
);
const OF_EXCEPTIONS = phrases('exclu*|except*|exempt*|excused|not (?:covered|applicable|affected)');

const NO_DEMAND = phrases('not|no|optional|may|remain*|unchanged');

/** A sentence that says nothing by its own verb does what its heading says. A bare "Cataract" says what is covered. */
function forceUnder({ heading, words, isLabel }: Statement, { force, papers, choice }: Said): Force {
  if (words.endsWith('?') || /^(?:copy|cc)\b(?! of)/.test(words)) return 'none';
  if (force !== 'unclear' || words === heading) return force;
  if (papers.length + choice.length > 0)
    return OF_PAPERS.test(heading) &&
      !NO_DEMAND.test(`${heading} ${words}`) &&
      (isLabel || !/\b(?:is|are|will|can)\b/.test(words))
      ? 'asks'
      : force;
  if (OF_EXCEPTIONS.test(heading)) return 'spares';
  return isLabel || OF_SCOPE.test(heading) ? 'covers' : force;
}

/** An item does what its list does, unless its own words say otherwise. */
function forceOfItem(ofList: Force, line: string, asAsked: Force): Force {
  if (asAsked !== 'asks' && line.includes('PAPER=')) return asAsked === 'lifts' ? 'lifts' : 'none';
  return ofList === 'unclear' ? readClause(line).force : ofList;
}

/** The items of a list do what the clause that introduces them does, each with any conditions of its own. */
export function readStatement(statement: Statement): Read[] {
  const { quote, words, items, isLabel } = statement;
  if (!items.some((item) => /PAPER=|HOURS=/.test(item))) {
    const whole = [words, ...items].join(' , ');
    const said = readClause(whole);
    return [{ ...said, force: forceUnder({ ...statement, words: whole }, said), quote, words: whole, isLabel }];
  }
  const head = readClause(words, true);
  const isListOfPapers = ['unclear', 'covers'].includes(head.force) && OF_PAPERS.test(words) && !NO_DEMAND.test(words);
  const force = isListOfPapers ? 'asks' : head.force;
  const isChoice = OFFERS_CHOICE.test(words);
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
      force: forceOfItem(force, line, item.force),
      scope: { ...head.scope, ...item.scope },
      ...(hidesPaper && isChoice && { papers: [], choice: [] }),
      hidesCondition: head.hidesCondition || item.hidesCondition,
      hidesPaper,
      quote,
      words,
      isLabel,
    };
  });
  return [{ ...head, force, quote, words, isLabel }, ...reads];
}
