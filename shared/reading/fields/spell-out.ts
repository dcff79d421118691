import { findRupees } from '../../text/parse-rupees';
import { toRupees } from '../../text/rupees';
import { paiseOfWords, SUM_IN_WORDS } from '../../text/rupees-in-words';

const MONTH = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|t|ober)?\b/
  .source;
const DAY = /\d{1,2}(?:st|nd|rd|th)?\b/.source;
const YEARLESS_DAY = new RegExp(`\\b(?:${DAY}(?: of)?[ -]${MONTH}|${MONTH} ${DAY})(?![,. '-]{1,2}\\d\\d|:)`, 'gi');
/** Grouped like money, and not a platelet count. */
const UNMARKED_SUM =
  /(?<![\d,./-]|(?:rs|inr|रु)\.? ?|₹ ?)\d{1,3}(?:,\d\d)*,\d{3}(?:\.\d\d)?(?![\d/]|,\d| ?(?:\/|per|cells|rupees|रुप))/gi;
const CLINICAL = /platelet|\bcounts?\b|wbc|tlc/i;
/** A year that ends a date, and is not part of a claim or policy number. */
export const YEAR = /(?<=\b(?:\d\d?|[a-z]{3,9})(?:[ ./-]|, ))20\d\d\b(?![/-]\w)/i;

/** Writes a sentence's sums and dates in full: "30 August" gets its year, and "3,10,000" or a sum in words its "Rs". */
export function spellOut(sentence: string, year: string | undefined): string {
  return sentence
    .replace(SUM_IN_WORDS, (words, at) =>
      findRupees(sentence).length > 0 && /\(|\) ?$|only$/.test(`${sentence[at - 1]}${words}`)
        ? ''
        : `Rs ${toRupees(paiseOfWords(words))}`,
    )
    .replace(UNMARKED_SUM, (figure) => (CLINICAL.test(sentence) ? figure : `Rs ${figure}`))
    .replace(YEARLESS_DAY, (day, at, whole) => `${day} ${YEAR.exec(whole.slice(at))?.[0] ?? year ?? ''}`);
}
