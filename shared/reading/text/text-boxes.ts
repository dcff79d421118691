import { cleanText } from '../../text/clean-text';
import { findLabel } from '../../vocabulary/find-label';
import { type Box, group, leaf, type Zone } from '../box';
import { NOTICE_HEADING, NOTICE_OPENING } from '../vocabulary/boilerplate';
import { cellsOf, commasToTabs, RULE, textTableAt } from './text-tables';

/** A line at least this long that ends in mid-sentence was wrapped by the printer. */
const MIN_WRAPPED_LENGTH = 45;
const BULLET = /^(?:\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]|[-*•]) /i;
const LETTER_SPACED = /(?<!\S)(?:[A-Z] ){3,}[A-Z](?: {2,3}(?:[A-Z] )+[A-Z])*(?!\S)/g;

/** Stands in for the ">" marks of a quoted message, which are taken off. */
const QUOTED_MAIL = 'Original Message';

/** A date or a grouped sum, in which OCR may have taken a digit for a letter. Claim numbers are never mended. */
const FIGURE_SHAPE =
  /(?<![\w/-])(?:[\dOIl]{2}[/.-](?:[\dOIl]{2}|[A-Z][a-z]{2})[/.-]2[\dOIl]{3}|\d[\dOIl]?(?:,[\dOIl]{2,3}){1,3})(?![\w/]\w)/g;
const mendFigure = (figure: string) => figure.replace(/O(?!ct)/g, '0').replace(/I|(?<!u)l/g, '1');

/** The dots that lead the eye from a label to its value. A long label leaves room for only one. */
const LEADER = /(?<=[a-z)])\.?(?: \.{2,}|\.{4,}| \.(?= \d)|(?: \.){2,}) ?:? *(?=[^\s.])/gi;
/** Justified or scanned print can put a wide gap inside a label: "Claim  No :". */
const GAPPED_WORDS = /(?<=^| {2})[a-z]+(?: [a-z]+){0,2} {2,3}[a-z.]+(?: [a-z]+){0,2}(?= *:)/gi;
const closeLabel = (words: string) => {
  const closed = words.replace(/ +/g, ' ');
  return findLabel(closed) && !findLabel(words.split(/ {2,}/)[1] ?? '') ? closed : words;
};

const closeUp = (spaced: string) =>
  spaced
    .split(/ {2,}/)
    .map((word) => word.replaceAll(' ', ''))
    .join(' ');
const opensWithLabel = (line: string) =>
  /^[^:]{2,40}:/.test(line) && (findLabel(line.split(':')[0] ?? '') !== null || /^[A-Z][^:]{0,25}:/.test(line));

/** Whether a line carries on the sentence or value above it. */
function continues(above: string, line: string, indent: number): boolean {
  if (BULLET.test(line) || opensWithLabel(line) || /:$/.test(above) || findLabel(line)) return false;
  if (/^[a-z]/.test(line) || findLabel(`${above} ${line.split(/ ?:| {2}/)[0]}`)) return true;
  if (/\b(?:rs|no|mrs?|ms|dr)\.$|\b(?:of|to|for|the|and|on|from|with)$/i.test(above)) return true;
  if (/^\d/.test(line) && findLabel(above.split(' ').at(-1) ?? '')) return true;
  const underValue = indent > 3 && (above.includes(':') || BULLET.test(above));
  return (
    underValue || (above.length >= MIN_WRAPPED_LENGTH && /[a-z]{2} [a-z]{2,} /.test(above) && !/[.।]$/.test(above))
  );
}

/** OCR puts an empty line between the lines of a widely spaced letter, also in mid-sentence. */
const isSplitSentence = (above: string, below: string) =>
  above.length >= MIN_WRAPPED_LENGTH && /[a-z,]$/.test(above) && /^[a-z]{2,}[ ,]/.test(below);

/** Justified text has wide gaps between its words, and they part no columns. */
const isSentence = (line: string) => !/[|\t]| {4}|:/.test(line.trim()) && /[a-z,.] {2,3}[a-z]/.test(line);

/** Cuts a letter into paragraphs, lines and cells, with its tables found and its wrapped lines joined. */
export function textBoxes(text: string, element?: Element): Box {
  const written = cleanText(text)
    .replace(/^>/m, `${QUOTED_MAIL}\n\n>`)
    .split(/\r\n|[\n\r\f]/)
    .map((line) =>
      line
        .replace(/^(?:> ?)+|\*\*/g, '')
        .replace(LETTER_SPACED, closeUp)
        .replace(FIGURE_SHAPE, mendFigure)
        .replace(LEADER, ' : ')
        .replace(GAPPED_WORDS, closeLabel)
        .trimEnd(),
    );
  const lines = commasToTabs(written);
  const paragraphs: Box[][] = [[]];
  let zone: Zone = 'body';
  let open: Box | undefined;
  let openStart = 0;

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const paragraph = paragraphs.at(-1) ?? [];
    if (!line && open && isSplitSentence(open.text, lines[at + 1] ?? '')) continue;
    const found = textTableAt(lines, at);
    if (found || !line || RULE.test(line)) {
      if (found) paragraphs.push([found.table]);
      if (found || paragraph.length > 0) paragraphs.push([]);
      if (paragraph.length > 1 || (paragraph[0]?.text.length ?? 0) >= MIN_WRAPPED_LENGTH) zone = 'body';
      at = found ? found.next - 1 : at;
      open = undefined;
      continue;
    }
    if (line.length < MIN_WRAPPED_LENGTH && NOTICE_HEADING.test(line.trim())) zone = 'notice';
    if (NOTICE_OPENING.test(line.trim())) zone = 'notice';
    const cells = cellsOf(isSentence(line) ? line.replace(/(?<=\S) +/g, ' ') : line).filter((cell) => cell.text);
    const [first] = cells;
    const underLastCell =
      openStart > 0 &&
      Math.abs((first?.start ?? 0) - openStart) <= 2 &&
      !findLabel(first?.text ?? '') &&
      !/:/.test(line);
    if (open && first && cells.length === 1 && (underLastCell || continues(open.text, first.text, first.start))) {
      open.text =
        /[a-z]-$/.test(open.text) || (/\d[/-]$/.test(open.text) && /^\d/.test(first.text))
          ? open.text + first.text
          : `${open.text} ${first.text}`;
      continue;
    }
    const boxes = cells.map((cell) => leaf(cell.text, zone, element));
    if (boxes[0]) paragraph.push(boxes.length === 1 ? boxes[0] : group(boxes));
    open = boxes.at(-1);
    openStart = cells.length > 1 ? (cells.at(-1)?.start ?? 0) : 0;
  }
  return group(paragraphs.filter(({ length }) => length > 0).map((paragraph) => group(paragraph)));
}
