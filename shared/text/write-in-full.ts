import { findDays, MONTH_NAME } from './parse-day';
import { findRupees, findSums } from './parse-rupees';
import { toRupees } from './rupees';
import { mayHoldSumInWords, paiseOfWords, SUM_IN_WORDS } from './rupees-in-words';
import { blankOut } from './spans';

const DAY = /\d{1,2}(?:st|nd|rd|th)?\b/.source;
const YEARLESS_DAY = new RegExp(`\\b(?:${DAY}(?: of)?[ -]${MONTH_NAME}|${MONTH_NAME} ${DAY})(?!:)`, 'gi');
const MONTHLESS_DAY = /(?<=\b(?:on|till|until) )the (\d\d?)(?:st|nd|rd|th)(?=[.,;]|$| (?:and|with|after|at|for)\b)/gi;
const GROUPED = /^\d[\d,]*,\d{3}(?:\.\d\d)?$/;
const CLINICAL = /platelet|\bcounts?\b|wbc|tlc|cells/i;

/** The year of the first date in a text. */
export const yearIn = (text: string): string | undefined => findDays(text)[0]?.day.slice(0, 4);

/** Words that repeat a figure are dropped, and any others become one. */
const withoutWords = (sentence: string) =>
  sentence.replace(SUM_IN_WORDS, (words, at) =>
    findRupees(sentence).length > 0 && /\(|\) ?$|only$/.test(`${sentence[at - 1]}${words}`)
      ? ''
      : `Rs ${toRupees(paiseOfWords(words))}`,
  );

/** A number that is grouped like money is money, unless it is a platelet count or a rate. */
const withSigns = (sentence: string) =>
  (/,\d{3}/.test(sentence) && !CLINICAL.test(sentence) ? findSums(sentence) : [])
    .filter(({ start, end }) => GROUPED.test(sentence.slice(start, end)) && !/^ ?(?:\/|per)/.test(sentence.slice(end)))
    .reduceRight((text, { start }) => `${text.slice(0, start)}Rs ${text.slice(start)}`, sentence);

function withYears(sentence: string, year = ''): string {
  if (sentence.search(YEARLESS_DAY) < 0) return sentence;
  const undated = blankOut(sentence, findDays(sentence));
  return sentence.replace(YEARLESS_DAY, (day, at) =>
    undated.startsWith(day, at) ? `${day} ${yearIn(sentence.slice(at)) ?? year}` : day,
  );
}

/** In "admitted on 4 July 2026 and discharged on the 9th" the later day is of the same month. */
const withMonths = (sentence: string) =>
  sentence.replace(MONTHLESS_DAY, (words, date, at) => {
    const last = findDays(sentence.slice(0, at)).at(-1)?.day;
    return last && Number(date) >= Number(last.slice(8)) ? `${last.slice(0, 8)}${date.padStart(2, '0')}` : words;
  });

/** Writes a sentence's sums and dates in full: "30 August" gets its year, and "3,10,000" or a sum in words its "Rs". */
export const writeInFull = (sentence: string, year?: string): string =>
  withMonths(withYears(withSigns(mayHoldSumInWords(sentence) ? withoutWords(sentence) : sentence), year));
