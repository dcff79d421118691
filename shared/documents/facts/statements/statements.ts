import { hasNegation, stanceOn } from '../../../text/negation';
import { idsOf } from '../../../vocabulary/catalogue';
import { type Fact, factOf } from '../fact';
import type { StatementTopic } from '../statement-topics';
import { BILLING } from './billing';
import { EXPLANATIONS } from './explanations';
import { ILLNESS } from './illness';
import { PAST_HISTORY } from './past-history';
import { POLICY } from './policy';
import { rowsOf } from './rows';
import type { Statement, Statements } from './statement';
import { TREATMENT } from './treatment';

const STATEMENTS: Required<Statements> = {
  ...ILLNESS,
  ...TREATMENT,
  ...PAST_HISTORY,
  ...POLICY,
  ...BILLING,
  ...EXPLANATIONS,
};

/** A letter quotes whole sentences, so these quotes run longer than those of single values. */
export const MAX_STATEMENT_CHARACTERS = 300;

/** A semicolon, or a comma that follows a sum. */
const ITEM_BREAK = /; |(?<=\d{3}(?:\/-)?), (?=[a-z])/i;

const RECOGNISERS = idsOf(STATEMENTS).flatMap((topic) =>
  [STATEMENTS[topic]].flat().map((statement: Statement) => ({ topic, statement })),
);

function valueIn(
  sentence: string,
  { says, also, unless, opposite, contrary, negatable, value }: Statement,
): Fact['value'] | null {
  if (opposite?.test(sentence) || (contrary?.test(sentence) && !hasNegation(sentence))) return false;
  const match = says.exec(sentence);
  if (!match || unless?.test(sentence) || also?.test(sentence) === false) return null;
  const end = match.index + match[0].length;
  const stance = negatable ? stanceOn(sentence, { start: match.index, end }) : 'affirmed';
  if (stance === 'affirmed') return value ? value(sentence.slice(end), match) : true;
  return stance === 'denied' && !value ? false : null;
}

function quoteOf(sentence: string): string {
  const quote = sentence.replace(/\s+/g, ' ');
  return quote.length <= MAX_STATEMENT_CHARACTERS
    ? quote
    : `${quote.slice(0, quote.lastIndexOf(' ', MAX_STATEMENT_CHARACTERS - 2))} …`;
}

const partsOf = (sentence: string, { eachItem, eachCell }: Statement) =>
  eachItem ? sentence.split(ITEM_BREAK) : eachCell ? sentence.split('  ') : [sentence];

/** What one page says on the topics that are `wanted`. */
export function statementsOn(text: string, page: number, wanted: (topic: StatementTopic) => boolean): Fact[] {
  const recognisers = RECOGNISERS.filter(
    ({ topic, statement }) => wanted(topic) && (statement.onPageWith?.test(text) ?? true),
  );
  const seen = new Set<string>();
  return rowsOf(text).flatMap(({ words: sentence, ...at }) => {
    // Only on a bill does a repeated row say something more.
    const fresh = seen.has(sentence) ? recognisers.filter(({ topic }) => topic === 'charge') : recognisers;
    seen.add(sentence);
    return fresh.flatMap(({ topic, statement }) =>
      partsOf(sentence, statement).flatMap((words) => {
        const value = valueIn(words, statement);
        return value === null ? [] : factOf(topic, value, { quote: quoteOf(words), page, at });
      }),
    );
  });
}

/** All that a text says which a letter can rest on, or must not argue against. A denied statement is `false`. */
export const findStatements = (pages: string[]): Fact[] =>
  pages.flatMap((text, index) => statementsOn(text, index + 1, () => true));
