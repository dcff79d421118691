import { findRupees } from '../../claims/parse-rupees';
import { toRupees } from '../../claims/rupees';
import { paiseOfWords, SUM_IN_WORDS } from '../../claims/rupees-in-words';

const MONTH = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|t|ober)?\b/.source;
const DAY = /\d{1,2}(?:st|nd|rd|th)?\b/.source;
const YEARLESS_DAY = new RegExp(`\\b(?:${DAY}(?: of)?[ -]${MONTH}|${MONTH} ${DAY})(?![,. '-]{1,2}\\d\\d|:)`, 'gi');
/** Grouped like money, and not a platelet count. */
const UNMARKED_SUM = /(?<![\d,./-]|(?:rs|inr|रु)\.? ?|₹ ?)\d{1,3}(?:,\d\d)*,\d{3}(?:\.\d\d)?(?![\d/]|,\d| ?(?:\/|per|cells|rupees|रुप))/gi;
const CLINICAL = /platelet|count|wbc|tlc/i;
const YEAR = /\b20\d\d\b(?![/-]\d{3})/;

/** Writes a sentence's sums and dates in full: "30 August" gets its year, and "3,10,000" or a sum in words its "Rs". */
export function spellOut(sentence: string, year: string | undefined): string {
  const inFigures = findRupees(sentence).length > 0;
  return sentence
    .replace(SUM_IN_WORDS, (words, at) => (inFigures && /\(|\) ?$|only$/.test(`${sentence[at - 1]}${words}`) ? '' : `Rs ${toRupees(paiseOfWords(words))}`))
    .replace(UNMARKED_SUM, (figure) => (CLINICAL.test(sentence) ? figure : `Rs ${figure}`))
    .replace(YEARLESS_DAY, (day, at, whole) => `${day} ${YEAR.exec(whole.slice(at))?.[0] ?? year ?? ''}`);
}
