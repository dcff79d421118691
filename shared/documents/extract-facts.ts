import type { Span } from '../text/spans';
import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import type { Fact } from './enclosure';
import { findFigures, findRuledOut } from './facts/figures';
import { findPassages } from './facts/passages';
import { type Sentence, splitSentences } from './facts/plain-sentences';
import { findOrder } from './facts/planted-instructions';
import { readValues } from './facts/read-values';
import { findStatements } from './facts/statements';
import { POLICY_TOPICS, type Reading } from './facts/topics';

/** Of values. The statements that letters quote have a limit of their own. */
export const MAX_VALUES = 200;
export const MAX_QUOTE_CHARACTERS = 200;
/** About a hundred full pages. What lies beyond is not read. */
export const MAX_DOCUMENT_CHARACTERS = 300_000;
const MAX_OTHER_READINGS = 20;
const PAGE_BREAK = '\f';
/** How well the patient was on leaving contradicts nothing about why they came. */
const ON_LEAVING = /^(?:\w+ )?(?:at|on) (?:the time of )?discharge\b/;

/** The sentence that holds those words, or as much of it around them as a quote may have. */
function quoteOf(sentences: Sentence[], span: Span): string {
  const { source = '', start = 0 } = sentences.findLast((sentence) => sentence.start <= span.start) ?? {};
  const from = Math.max(
    0,
    Math.min(span.start - start - MAX_QUOTE_CHARACTERS / 2, source.length - MAX_QUOTE_CHARACTERS),
  );
  return source
    .slice(from, from + MAX_QUOTE_CHARACTERS)
    .replace(/\s+/g, ' ')
    .trim();
}

function ordersIn(sentences: Sentence[]): Reading[] {
  return sentences.flatMap(({ text, locate }) => {
    const order = findOrder(text);
    return order ? [{ topic: 'planted_instruction', value: true, span: locate(order) }] : [];
  });
}

/** Figures and absent findings of any kind, for the critic to hold a draft against where no topic fits. */
function otherReadings(sentences: Sentence[]): Reading[] {
  const figures = sentences.flatMap(({ text, locate }) =>
    findFigures(text).map((found): Reading => ({ topic: 'figure', value: found.value, span: locate(found) })),
  );
  const ruledOut = sentences.flatMap(({ text, locate }) =>
    findRuledOut(text).map((found): Reading => ({ topic: 'ruled_out', value: found.word, span: locate(found) })),
  );
  // Half of a long bill would make its other half look misquoted.
  return [...(figures.length > MAX_OTHER_READINGS ? [] : figures), ...ruledOut.slice(0, MAX_OTHER_READINGS)];
}

/** Each value once. Topics take turns, lowest value first, so that a long chart crowds out neither a topic nor a nadir. */
function mostTelling(readings: Reading[]): Reading[] {
  const distinct = [...new Map(readings.toReversed().map((each) => [`${each.topic} ${each.value}`, each])).values()];
  const seen = new Map<string, number>();
  const turns = distinct
    .sort((a, b) => (Number(a.value) || 0) - (Number(b.value) || 0))
    .map((reading) => {
      const turn = seen.get(reading.topic) ?? 0;
      seen.set(reading.topic, turn + 1);
      return { reading, turn };
    });
  return turns
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MAX_VALUES)
    .map(({ reading }) => reading)
    .sort((a, b) => a.span.start - b.span.start);
}

/** A record that says only "Day 3: 38,000" or "Total 5 weeks" is read as if it bore its title. */
const titleOf = ([kind, ...others]: DocumentKind[]): string =>
  kind && others.length === 0 && OF_ONE_THING.includes(kind) ? DOCUMENT_KINDS[kind].name : '';
const OF_ONE_THING: DocumentKind[] = ['platelet_report', 'ns1_report', 'physiotherapy_record'];

/** What a document says, from the text of its pages. The topics are in `facts/topics.ts` and `facts/statements/`. */
export function extractFacts(pages: string[], kinds: DocumentKind[] = []): Fact[] {
  const text = pages
    .map((page) => page.replaceAll(PAGE_BREAK, '\n'))
    .join(PAGE_BREAK)
    .slice(0, MAX_DOCUMENT_CHARACTERS);
  const sentences = splitSentences(text);
  // A limit such as "below 20,000" in a report's footnote is advice, and "within 24 hours" is a term.
  const values = readValues([
    ...splitSentences(titleOf(kinds)),
    ...sentences.filter(({ text }) => !ON_LEAVING.test(text)),
  ]).filter(({ topic, bound }) => !bound || (topic !== 'platelet_count' && topic !== 'intimation_delay_hours'));
  const isPolicy = kinds.length === 1 && kinds[0] === 'policy_copy';
  const ofPatient = isPolicy ? values.filter(({ topic }) => POLICY_TOPICS.includes(topic)) : values;
  const facts = mostTelling([...ordersIn(sentences), ...ofPatient, ...otherReadings(sentences)]).map(
    ({ topic, value, span }) => ({
      topic,
      value,
      quote: quoteOf(sentences, span),
      page: text.slice(0, span.start).split(PAGE_BREAK).length,
    }),
  );
  const read = text.split(PAGE_BREAK);
  return [...facts, ...findStatements(read), ...findPassages(read, kinds)];
}
