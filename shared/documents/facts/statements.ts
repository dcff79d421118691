import { type Fact, factOf } from './fact';
import { readCue } from './read-cue';
import { CELL_GAP, type Row, rowsOf } from './rows';
import { KEPT_IN_STATEMENTS, respell } from './spellings';
import type { Cue } from './topics/topic';
import { type StatementTopic, topicsWith } from './topics/topics';

/** A letter quotes whole sentences, so these quotes run longer than those of single values. */
export const MAX_STATEMENT_CHARACTERS = 300;

/** A semicolon, or a comma that follows a sum. */
const ITEM_BREAK = /; |(?<=\d{3}(?:\/-)?), (?=[a-z])/i;

const CUES = topicsWith('statements').flatMap(({ topic, statements }) =>
  statements.map((cue: Cue) => ({ topic, cue })),
);

export function quoteOf(sentence: string): string {
  const quote = sentence.replaceAll(CELL_GAP, ' ');
  return quote.length <= MAX_STATEMENT_CHARACTERS
    ? quote
    : `${quote.slice(0, quote.lastIndexOf(' ', MAX_STATEMENT_CHARACTERS - 2))} …`;
}

interface Part {
  words: string;
  plain: string;
}

const cellsOf = (row: string): Part[] =>
  row.split(CELL_GAP).map((words) => ({ words, plain: respell(words, KEPT_IN_STATEMENTS).plain.trim() }));

/** The gaps between cells are kept, since a "no" does not reach across one. */
const joined = (words: string, cells = cellsOf(words)): Part => ({
  words,
  plain: cells.map(({ plain }) => plain).join(CELL_GAP),
});

/** The stretches of a row that a cue may be read in, each as written and in plain text. */
function partsOf(row: string): Record<'whole' | 'item' | 'cell', Part[]> {
  const [cell, items] = [cellsOf(row), row.split(ITEM_BREAK)];
  const whole = [joined(row, cell)];
  return { whole, cell, item: items.length === 1 ? whole : items.map((item) => joined(item)) };
}

/** What one page says on the topics that are `wanted`. */
export function statementsOn(rows: Row[], page: number, wanted: (topic: StatementTopic) => boolean): Fact[] {
  const lowerCase = rows.map(({ words }) => words.toLowerCase()).join('\n');
  const cues = CUES.filter(({ topic, cue }) => wanted(topic) && (cue.onlyWith?.test(lowerCase) ?? true));
  const seen = new Set<string>();
  return rows.flatMap(({ words: row, ...at }) => {
    // Only on a bill does a repeated row say something more.
    const fresh = seen.has(row) ? cues.filter(({ topic }) => topic === 'charge') : cues;
    seen.add(row);
    const parts = partsOf(row);
    const facts: Fact[] = [];
    for (const { topic, cue } of fresh) {
      for (const { words, plain } of parts[cue.each ?? 'whole']) {
        const [read] = readCue(cue, cue.asWritten ? words : plain, 1);
        if (read) facts.push(...factOf(topic, read.value, { quote: quoteOf(words), page, at }));
      }
    }
    return facts;
  });
}

/** All that a text says which a letter can rest on, or must not argue against. A denied statement is `false`. */
export const findStatements = (pages: string[]): Fact[] =>
  pages.flatMap((text, index) => statementsOn(rowsOf(text), index + 1, () => true));

/** Whether a note says that the hospital charges the same in every class of room. */
export const saysSamePrice = (note: string): boolean =>
  findStatements([note]).some(({ topic, value }) => topic === 'same_price_in_every_room' && value);
