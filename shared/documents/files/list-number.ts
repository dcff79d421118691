/** Word's names for the ways of numbering a list. */
export type NumberStyle = 'decimal' | 'lowerLetter' | 'upperLetter' | 'lowerRoman' | 'upperRoman';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN_TENS = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx', 'xc'];

/** The number that is printed before a list's item. Past the end of its style, or in an unknown one, it is in digits. */
export function listNumber(place: number, style: string): string {
  const tens = ROMAN_TENS[Math.floor(place / 10)];
  const roman = tens === undefined ? undefined : tens + ROMAN_UNITS[place % 10];
  const written = style.endsWith('Letter') ? LETTERS[place - 1] : style.endsWith('Roman') ? roman : undefined;
  return (style.startsWith('upper') ? written?.toUpperCase() : written) ?? String(place);
}
