import type { Day } from '../../../text/dates';
import { findDays } from '../../../text/parse-day';
import type { Span } from '../../../text/spans';
import { DOCUMENT_KINDS, type DocumentKind } from '../../../vocabulary/document-kinds';
import { type Fact, factOf, type Reading } from '../fact';
import { findFigures, findRuledOut } from '../figures';
import { readRow } from '../lab/read-row';
import { canTell } from '../page-sorts';
import { type Sentence, splitSentences } from '../plain-sentences';
import { findInstruction } from '../planted-instructions';
import { TOPICS } from '../topics/topics';
import type { PaperPage } from './paper-page';
import { readValues } from './read-values';

export const MAX_QUOTE_CHARACTERS = 200;
const MAX_OTHER_READINGS = 20;
/** The condition at discharge is left out: it cannot contradict the reason for admission. */
const ON_LEAVING = /^(?:\w+ )?(?:at|on) (?:the time of )?discharge\b/;
const OF_ONE_THING: DocumentKind[] = ['platelet_report', 'ns1_report', 'physiotherapy_record'];

/** A record that says only "Day 3: 38,000" or "Total 5 weeks" is read as if it bore its title. */
const impliedTitle = ([kind, ...others]: DocumentKind[]): string =>
  kind && others.length === 0 && OF_ONE_THING.includes(kind) ? DOCUMENT_KINDS[kind].name : '';

/** The last of these spans, which are in order, to start at or before an offset. */
function spanAt<Found extends Span>(spans: Found[], offset: number): Found | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return spans[low - 1];
}

/** The sentence that holds those words, or as much of it around them as a quote may have. */
function quoteAround(text: string, sentence: Span, { start }: Span): string {
  const source = text.slice(sentence.start, sentence.end).replace(/\s+/g, ' ');
  const offset = text.slice(sentence.start, start).replace(/\s+/g, ' ').length;
  const from = Math.max(0, Math.min(offset - MAX_QUOTE_CHARACTERS / 2, source.length - MAX_QUOTE_CHARACTERS));
  return source.slice(from, from + MAX_QUOTE_CHARACTERS).trim();
}

/** The date that a sentence gives a value: "42,000 on 5 Aug 2026", or else the one that opens a chart's row. */
function dayBeside(text: string, sentence: Span, span: Span): Day | undefined {
  const [lead, rest] = [text.slice(sentence.start, span.start), text.slice(span.end, sentence.end)];
  const [next] = findDays(rest);
  if (next && /^[^\d,;]{0,16}(?:\bon |\()$/.test(rest.slice(0, next.start))) return next.day;
  const last = findDays(lead).at(-1);
  return last && /(?:^(?:on )?|[,;|] )$/i.test(lead.slice(0, last.start)) ? last.day : undefined;
}

/** Figures and absent findings that no topic fits. Their sentences are what is known of a paper whose file is not at hand. */
function otherReadings(sentences: Sentence[]): Reading[] {
  const figures = sentences.flatMap(({ text, locate }) =>
    findFigures(text).map((found): Reading => ({ topic: 'figure', value: found.value, span: locate(found) })),
  );
  const ruledOut = sentences.flatMap(({ text, locate }) =>
    findRuledOut(text).map((found): Reading => ({ topic: 'ruled_out', value: found.word, span: locate(found) })),
  );
  // Keep all of a paper's figures or none: the critic would call one that was dropped a misquote.
  return [...(figures.length > MAX_OTHER_READINGS ? [] : figures), ...ruledOut.slice(0, MAX_OTHER_READINGS)];
}

const isMeasured = ({ topic }: Reading) => 'measuredAs' in TOPICS[topic];
/** A limit such as "below 20,000" is advice, and "within 24 hours" is a term. */
const isAdvice = ({ topic, bound }: Reading) =>
  bound && (topic === 'platelet_count' || topic === 'intimation_delay_hours');
const isDatable = ({ topic }: Reading) =>
  topic !== 'planted_instruction' && !['day', 'moment'].includes(TOPICS[topic].form);

/** A paper's pages as one text, since a series of readings or a course of treatment may run over several. */
interface Joined {
  text: string;
  sentences: Sentence[];
}

/** Most papers have no printed notes, and so are split only once. */
function join(pages: string[], known?: Joined): Joined {
  const text = pages.join('\f');
  return known?.text === text ? known : { text, sentences: splitSentences(text) };
}

const instructionsIn = ({ sentences }: Joined): Reading[] =>
  sentences.flatMap(({ text, locate }) => {
    const words = findInstruction(text);
    return words ? { topic: 'planted_instruction', value: true, span: locate(words) } : [];
  });

/** The values that a paper gives of its patient, and any instruction planted in it. */
export function valuesOfPaper(pages: PaperPage[], kinds: DocumentKind[]): Fact[] {
  let end = -1;
  const placed = pages.map((page, index) => {
    const start = end + 1;
    end = start + page.text.length;
    return { ...page, number: index + 1, start, end };
  });
  const whole = join(pages.map(({ text }) => text));
  const quotable = join(
    pages.map((page) => page.quotable),
    whole,
  );
  const { sentences } = join(
    pages.map(({ own }) => own),
    quotable,
  );

  function factAt(reading: Reading, { text, sentences }: Joined): Fact[] {
    const { topic, value, span } = reading;
    const [page, sentence] = [spanAt(placed, span.start), spanAt(sentences, span.start)];
    if (!page || !sentence || !canTell(page.sort, topic)) return [];
    const on = isDatable(reading) ? (reading.on ?? dayBeside(text, sentence, span) ?? page.collectedOn) : undefined;
    const at = { start: span.start - page.start, end: span.end - page.start };
    return factOf(topic, value, { quote: quoteAround(text, sentence, span), page: page.number, at, on });
  }

  // A row that names no test, such as "Day 3  42,000", belongs to a series, which is read as prose.
  const rows = placed
    .flatMap((page) => page.rows.map((row) => ({ ...row, start: page.start + row.start, end: page.start + row.end })))
    .filter(({ name }) => /[a-z]{2}/.test(name));
  const isInRow = ({ span }: Reading) => span.start < (spanAt(rows, span.start)?.end ?? 0);
  const inProse = readValues([
    ...splitSentences(impliedTitle(kinds)),
    ...sentences.filter(({ text }) => !ON_LEAVING.test(text)),
  ]).filter((reading) => !isAdvice(reading) && !(isMeasured(reading) && isInRow(reading)));

  return [
    // Notes and wordings are where an instruction would be hidden.
    ...instructionsIn(whole).flatMap((reading) => factAt(reading, whole)),
    ...[...rows.flatMap(readRow), ...inProse, ...otherReadings(sentences)].flatMap((reading) =>
      factAt(reading, quotable),
    ),
  ];
}
