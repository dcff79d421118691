import { asciiDigits } from './phrases';

/** UTF-8 that was once read as Windows-1252, as mail gateways and old portals do. */
const MISREAD: Record<string, string> = { 'â‚¹': '₹', 'â€“': '-', 'â€”': '-', 'â€™': "'", 'â€¢': '•', Â: '' };
const ANY_MISREAD = new RegExp(Object.keys(MISREAD).join('|'), 'g');
/** Soft hyphens, zero-width marks, a terminal's colour codes, and control characters that are not spacing. */
const INVISIBLE = /[\u00AD\u200B-\u200F\u2060\uFEFF]|(?!\s)\p{Cc}(?:\[[\d;]{1,12}m)?/gu;
/** Everything but the signs of a measurement. Folding would turn 10³ into 103, and 1½ into 11⁄2. */
const FOLDABLE = /[^µ²³¹⁰⁴-⁻¼-¾⅐-⅞]+/g;

/** One form for each letter and digit: ligatures, full-width signs and Devanagari digits become plain ones. */
export const foldCharacters = (text: string): string =>
  asciiDigits(text.replaceAll('₨', '₹').replace(FOLDABLE, (run) => run.normalize('NFKC')));

/** Removes what copying, printing and mailing add to text. Spacing is kept, since columns depend on it. */
export function cleanText(text: string): string {
  if (!/[^ -~\t\r\n₹]/.test(text)) return text;
  const repaired = text.replace(ANY_MISREAD, (found) => MISREAD[found] ?? '').replace(INVISIBLE, '');
  return foldCharacters(repaired)
    .replace(/[‐-―−]/g, '-')
    .replaceAll('’', "'");
}
