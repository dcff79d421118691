import { cleanText } from '../../text/clean-text';
import { findLabel } from '../../vocabulary/find-label';

const LETTER_SPACED = /(?<!\S)(?:[A-Z] ){3,}[A-Z](?: {2,3}(?:[A-Z] )+[A-Z])*(?!\S)/g;
/** What a font without the rupee sign prints in its place. */
const LOST_RUPEE_SIGN = /(?<![\w.])(?:[■□¹`\uFFFD]|n(?=\d| \d+,\d)|(?<=[\s:(]|^)[?%¥€£](?= ?\d+,\d))(?= ?\d)/g;
/** A date or a grouped sum, in which OCR may have taken a digit for a letter. Claim numbers are never mended. */
const FIGURE_SHAPE =
  /(?<![\w/-])(?:[\dOIl]{2}[/.-](?:[\dOIl]{2}|[A-Z][a-z]{2})[/.-]2[\dOIl]{3}|\d[\dOIl]?(?:,[\dOIl]{2,3}){1,3})(?![\w/]\w)/g;
/** The dots that lead the eye from a label to its value. A long label leaves room for only one. */
const LEADER = /(?<=[a-z)])\.?(?: \.{2,}|\.{4,}| \.(?= \d)|(?: \.){2,}) ?:? *(?=[^\s.])/gi;
/** Justified or scanned print can put a wide gap inside a label: "Claim  No :". */
const GAPPED_WORDS = /(?<=^| {2})[a-z]+(?: [a-z]+){0,2} {2,3}[a-z.]+(?: [a-z]+){0,2}(?= *:)/gi;
/** Word's bullets reach a PDF as characters of a symbol font. */
const BULLET_SIGN = /^(\s*)[•●○◦▪■‣·\uF0A7\uF0B7](?=\s|$)/;

const closeUp = (spaced: string) =>
  spaced
    .split(/ {2,}/)
    .map((word) => word.replaceAll(' ', ''))
    .join(' ');

const mendFigure = (figure: string) => figure.replace(/O(?!ct)/g, '0').replace(/I|(?<!u)l/g, '1');

function closeLabel(words: string): string {
  const closed = words.replace(/ +/g, ' ');
  return findLabel(closed) && !findLabel(words.split(/ {2,}/)[1] ?? '') ? closed : words;
}

const BOX = /([☐☑☒✓✔]|\[ ?[xX✓✔√]? ?\]|\( \)|\([✓✔√]\))/;
const isTicked = (box = '') => /[☑☒✓✔√x]/i.test(box);

/** A form prints every choice, and says only the ones that are ticked. Its boxes stand before them, or after. */
function withoutUnticked(line: string): string {
  const [lead = '', ...rest] = line.split(BOX);
  if (rest.length === 0) return line;
  const boxesFollow = !rest.at(-1)?.replace(/[|\s]/g, '');
  const label = boxesFollow ? lead.slice(0, lead.indexOf(':') + 1) : lead;
  const choices = [lead.slice(label.length), ...rest];
  const ticked = choices.flatMap((box, at) => (at % 2 && isTicked(box) ? choices[boxesFollow ? at - 1 : at + 1] : []));
  return `${label.replace(/^[|\s]+$/, '')} ${ticked.map((words) => words?.replace(/^[|\s]+|[|\s]+$/g, '')).join(', ')}`;
}

/** Undoes, on one line, what typesetting, a missing font or OCR did to its words. */
export const mendPrint = (line: string): string =>
  cleanText(withoutUnticked(line).replace(BULLET_SIGN, '$1-').replace(LOST_RUPEE_SIGN, '₹'))
    .replaceAll('**', '')
    .replace(/^\s*\([ivx]{1,5}\)(?=[A-Z])/, '$& ')
    .replace(LETTER_SPACED, closeUp)
    .replace(FIGURE_SHAPE, mendFigure)
    .replace(LEADER, ' : ')
    .replace(GAPPED_WORDS, closeLabel)
    .trimEnd();
