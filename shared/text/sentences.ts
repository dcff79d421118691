import { anyOf, oneLine } from './phrases';
import { findAll, findLines, type Span } from './spans';

const SHORTENED = anyOf(
  'dr|mr|mrs|ms|smt|shri|sri|sr|pt|m/s|co|pvt',
  'rs|amt|ref|dt|dtd|cl|excl|incl|reg|approx|viz|vs',
  'inj|tab|syp|gr',
);
/** An initial, or a letter of "i.v."; not a unit, as in "102 F." and "U/L." */
const INITIAL = /(?<![\w/°'’-]|\d |(?:hepatitis|vitamin|annexure|list|grade|troponin) )[a-z]/.source;
/** "No." shortens "number" only when one follows. */
const NUMBER = /\bnos?(?=\.\s+(?:[:[]|\S{0,24}\d))/.source;
/** A row of dots between a label and its sum. */
const LEADER = /\. ?/.source;
const NO_END = anyOf(`\\b${SHORTENED}`, INITIAL, NUMBER, LEADER, 'रु|रू|सं|क्र');
const STOP = new RegExp(`(?:[!?।]|\\.(?<!${NO_END}\\.))["”')]?(?=\\s)`, 'i');

/** A line this long that does not end its sentence was probably wrapped. */
const MIN_WRAPPED_LENGTH = 45;
/** When the next line starts with a capital, the line above must be this long to count as wrapped. */
const MIN_FULL_LENGTH = 55;
const COLUMN_GAP = /[^.:] {2}|[\t|]/;
const LABELLED = /^(?:[-•*]|\d{1,2}[.)] |[\w /&().'-]{2,32}:(?!\d))/;
const ENDS_MID_PHRASE =
  /(?:,|\b(?:a|an|the|of|and|or|to|in|on|at|for|with|by|from|is|was|were|that|not|no|as|his|her))$/;
const ENDS_IN_TITLE = /\b(?:Mrs?\.?|Dr\.|Rs\.?)$/;
const GREETING = /^(?:dear|respected|sirs?|madam|to|regards|yours|thank\w*)\b[^,]{0,30},$/i;
const HEADING =
  /^(?:(?:final|provisional) )?(?:diagnosis|impression|conclusion|opinion|procedure(?: done| performed)?)$|^[^:]{2,40}:$/i;

/** Whether a line carries on the sentence of the line above it. */
function carriesOn(above: string, line: string): boolean {
  const ending = above.slice(-MIN_WRAPPED_LENGTH);
  if (GREETING.test(above)) return false;
  if (ENDS_MID_PHRASE.test(ending) || ENDS_IN_TITLE.test(ending)) return true;
  if (LABELLED.test(line)) return false;
  if (HEADING.test(above)) return true;
  if (/[.!?]$/.test(above) || above.length < MIN_WRAPPED_LENGTH || COLUMN_GAP.test(line)) return false;
  if (/^[a-z(]/.test(line)) return true;
  // A capital or a figure may start the next line of a paragraph, but after "Label: value" it starts something new.
  const isProse = !COLUMN_GAP.test(above) && !LABELLED.test(above) && /[a-z]{2} [a-z]+ \S+$/.test(ending);
  return isProse && above.length >= MIN_FULL_LENGTH && /\.(?: |$)/.test(line);
}

/** Lines, with each wrapped one joined to the one above. A blank line or a new page always parts them. */
function findParagraphs(text: string): Span[] {
  const paragraphs: Span[] = [];
  let above = '';
  for (const { start, end, text: line } of findLines(text)) {
    const last = paragraphs.at(-1);
    const isNextLine = last && /^(?:\r\n?|\n)$/.test(text.slice(last.end, start).replace(/[ \t]/g, ''));
    if (isNextLine && carriesOn(above, line)) last.end = end;
    else paragraphs.push({ start, end });
    above = line;
  }
  return paragraphs;
}

/** A stretch in parts no longer than `maxLength`, cut at spaces and trimmed. */
function partsOf(text: string, { start, end }: Span, maxLength: number): Span[] {
  const parts: Span[] = [];
  for (let from = start; from < end; ) {
    const most = text.slice(from, Math.min(end, from + maxLength));
    const part = from + most.length === end ? most : most.slice(0, most.lastIndexOf(' ') + 1 || maxLength);
    if (part.trim())
      parts.push({ start: from + part.length - part.trimStart().length, end: from + part.trimEnd().length });
    from += part.length;
  }
  return parts;
}

/**
 * Where the sentences of a page or a draft lie. A heading and a table's row count as one each, and a wrapped line is
 * mended. One longer than `maxLength` comes in parts, which keeps the cost of a caller's patterns linear.
 */
export const findSentences = (text: string, maxLength = Infinity): Span[] =>
  findParagraphs(text).flatMap(({ start, end }) => {
    const cuts = [start, ...findAll(STOP, text.slice(start, end)).map((stop) => start + stop.end)];
    return cuts.flatMap((cut, index) => partsOf(text, { start: cut, end: cuts[index + 1] ?? end }, maxLength));
  });

/** The sentences of running prose, in which a line break means nothing. */
export function sentencesOf(prose: string): string[] {
  const text = oneLine(prose);
  return findSentences(text).map(({ start, end }) => text.slice(start, end));
}

/** A name as it stands mid-sentence: `discharge summary`, but `NS1 antigen report` and `X-ray report`. */
export const midSentence = (name: string): string => name.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
