import { hasNegation, stanceOn } from '../../text/negation';
import type { Fact } from '../enclosure';
import { BILLING } from './statements/billing';
import { EXPLANATIONS } from './statements/explanations';
import { ILLNESS } from './statements/illness';
import { PAST_HISTORY } from './statements/past-history';
import { POLICY } from './statements/policy';
import { rowsOf } from './statements/rows';
import type { Statement } from './statements/statement';
import { TREATMENT } from './statements/treatment';

const STATEMENTS = { ...ILLNESS, ...TREATMENT, ...PAST_HISTORY, ...POLICY, ...BILLING, ...EXPLANATIONS };
export type StatementTopic = keyof typeof STATEMENTS;

/** A letter quotes whole sentences, so these quotes run longer than those of single values. */
export const MAX_STATEMENT_CHARACTERS = 300;
/** A chart repeats itself for pages, and a letter needs one row of it. A bill needs all of its rows. */
const MAX_FACTS_A_TOPIC = 8;
const MAX_CHARGES = 60;
const MAX_PAGES = 60;
const MAX_PAGE_CHARACTERS = 20_000;
export const MAX_STATEMENTS = 150;

/** A semicolon, or a comma that follows a sum. */
const ITEM_BREAK = /; |(?<=\d{3}(?:\/-)?), (?=[a-z])/i;

const RECOGNISERS = Object.entries<Statement | Statement[]>(STATEMENTS).flatMap(([topic, statements]) =>
  [statements].flat().map((statement) => ({ topic, statement })),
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

function statementsOn(page: string, index: number): Fact[] {
  const text = page.slice(0, MAX_PAGE_CHARACTERS);
  const recognisers = RECOGNISERS.filter(({ statement }) => statement.onPageWith?.test(text) ?? true);
  return [...new Set(rowsOf(text).map(({ words }) => words))].flatMap((sentence) =>
    recognisers.flatMap(({ topic, statement }) =>
      partsOf(sentence, statement).flatMap((words) => {
        const value = valueIn(words, statement);
        return value === null ? [] : { topic, value, quote: quoteOf(words), page: index + 1 };
      }),
    ),
  );
}

/** What a document says that a letter can rest on, or must not argue against. A denied statement is `false`. */
export function findStatements(pages: string[]): Fact[] {
  const counts = new Map<string, number>();
  const hasRoom = ({ topic, value }: Fact) => {
    // Denials are counted apart, so that a long chart cannot crowd out the one line against it.
    const tally = `${topic} ${value === false}`;
    const count = (counts.get(tally) ?? 0) + 1;
    counts.set(tally, count);
    return count <= (topic === 'charge' ? MAX_CHARGES : MAX_FACTS_A_TOPIC);
  };
  return pages.slice(0, MAX_PAGES).flatMap(statementsOn).filter(hasRoom).slice(0, MAX_STATEMENTS);
}
