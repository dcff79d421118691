import { foldCharacters } from '../../text/clean-text';
import { findRupees, parseRupees } from '../../text/parse-rupees';
import { type Paise, toPaise } from '../../text/rupees';

const UNITS: [RegExp, string][] = [
  [/\b(?:lakhs?|lacs?)\b|लाख|\((?:rs\.? |₹ ?)?L\)/i, 'lakh'],
  [/\b(?:crores?|cr)\b/i, 'crore'],
  [/\bthousands?\b|['’(]000|\b000s\b/i, 'thousand'],
];

/** The unit that a header such as `Claimed (Rs in lakhs)` gives its column. */
export const unitIn = (header: string): string | undefined => UNITS.find(([words]) => words.test(header))?.[1];

const NIL = /^(?:rs\.? ?|₹ ?)?(?:nil+|zero|nothing|none|शून्य)\.?(?:\/-)?$/i;
const FIGURE = /\d(?:[\d.,'’ ]*\d)?/;
/** Groups parted by full stops, spaces or apostrophes, or a decimal comma: `1.45.000`, `1 45 000`, `38400,50`. */
const FOREIGN = /^(?:\d{1,3}(?:[.'’ ]\d{2,3})*[.'’ ]\d{3}(?:,\d\d?)?|(?:\d{3,}|0),\d\d?)$/;
/** Thirty-eight thousand in some countries, and thirty-eight here. */
const EITHER_WAY = /^\d{1,3}\.\d{3}$/;

/** The one sum that a cell states, or `null` where it could be read in more than one way or in none. */
export function amountInCell(cell: string, unit?: string): Paise | null {
  // Most cells of a long register are bare digits.
  if (!unit && `${Number.parseInt(cell, 10)}` === cell && cell.length < 9 && cell[0] !== '-')
    return toPaise(Number(cell));
  const text = foldCharacters(cell)
    .replace(/\s+/g, ' ')
    .replace(/^\?(?= ?\d)/, '₹');
  if (NIL.test(text)) return 0;
  // `1.45000E+05` still has every digit. `1.45E+05` may have lost some.
  const [, digits = '', power] = /^\d\.(\d+)e\+(\d+)$/i.exec(text) ?? [];
  if (power && !unit) return digits.length >= Number(power) ? toPaise(Number(text)) : null;
  const figure = FIGURE.exec(text)?.[0] ?? '';
  const scaled = /\d ?(?:l|k|cr|thousand|लाख)/i.test(text);
  if (/^[^\d]*[-−(][^\d]*\d|\d ?[-+] ?\d/.test(text) || findRupees(text).length > 1) return null;
  if (scaled || (unit && figure)) return parseRupees(scaled ? text : `${figure} ${unit}`);
  if (EITHER_WAY.test(figure)) return null;
  return parseRupees(
    FOREIGN.test(figure) ? text.replace(figure, figure.replace(/[.'’ ]/g, '').replace(',', '.')) : text,
  );
}
