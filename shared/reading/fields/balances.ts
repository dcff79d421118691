import { findSums } from '../../text/parse-rupees';
import { agree, type Paise, ROUNDING_PAISE, toRupees } from '../../text/rupees';
import type { Entry } from '../entries/entry';
import { SUM_FIELDS } from '../entries/values';
import type { StatedSum } from './stated-sums';

/** The rates at which tax is withheld from hospitals. */
const TAX_RATES = [0.1, 0.02];
const MAX_FIGURES = 400;
const WORDS_REACH = 40;
/** Less than any label is worth: it is the arithmetic that makes such a figure win. */
const BARE_WORTH = 0.9;
/** These are often a tenth of a sum too. */
const NO_TAX = /co-?pay|discount|share|bear|borne|rebate|concession|deductible|gst/i;

export const tellsOfTax = (words: string): boolean => /\b(?:tds|tax|i\.t|194 ?j|wht|statutory)\b/i.test(words);
export const isTaxOn = (gross: Paise, tax: Paise): boolean => TAX_RATES.some((rate) => agree(gross * rate, tax));

/** A sum under any label or none, with the words around it. */
export interface Figure extends StatedSum {
  words: string;
}

/** The last sums that a claim's entries hold, where an account is drawn up. */
export function figuresIn(entries: Entry[]): Figure[] {
  const figures = entries.flatMap((entry, at) => {
    const { field, text, label, deduction, zone } = entry;
    if (
      zone !== 'body' ||
      deduction ||
      !(field === null || field === 'reason' || /^balance(?:amount)?$/.test(label) || SUM_FIELDS.includes(field))
    )
      return [];
    return findSums(text).map(({ paise, start, end }) => {
      const name = label || (text.length - (end - start) < 4 ? entries[at - 1]?.text.slice(-WORDS_REACH * 2) : '');
      const words = `${name} ${text.slice(Math.max(0, start - WORDS_REACH), end + WORDS_REACH / 2)}`;
      return { value: paise, entry, words, sure: false, worth: BARE_WORTH };
    });
  });
  return figures.slice(-MAX_FIGURES);
}

/** A sum, the tax on it, and what is left. */
export type Payment = Partial<Record<'approved' | 'tax' | 'net', StatedSum>>;

/**
 * The payment that some figures prove, whatever they are called: one is the tax on another, and a third is what is
 * left. Two are enough where one of them is called the tax.
 */
export function paymentAmong(figures: Figure[], entries: Entry[], statedTax?: StatedSum): Payment {
  const byRupees = new Map(figures.map((figure) => [Math.round(toRupees(figure.value)), figure]));
  const near = (value: Paise, slack: number) =>
    Array.from({ length: slack * 2 + 1 }, (_, step) => byRupees.get(Math.round(toRupees(value)) + step - slack)).find(
      Boolean,
    );
  const hasOtherTenth = entries.some(({ text, zone }) => zone === 'body' && NO_TAX.test(text));
  const taxes = statedTax
    ? [statedTax]
    : figures.filter(({ words }) => !hasOtherTenth || (tellsOfTax(words) && !NO_TAX.test(words))).reverse();
  for (const tax of taxes.filter(({ value }) => value > ROUNDING_PAISE)) {
    for (const rate of TAX_RATES) {
      const slack = Math.ceil(1 / rate);
      const approved = near(tax.value / rate, slack);
      const net = approved ? near(approved.value - tax.value, 1) : near(tax.value / rate - tax.value, slack);
      if ((approved && net) || (statedTax && (approved ?? net))) return { approved, tax, net };
    }
  }
  return {};
}

/** The figure that is an earlier approval and the step on top of it. */
export const totalAmong = (figures: Figure[], before?: StatedSum, step?: StatedSum): StatedSum | undefined =>
  before && step && figures.find(({ value }) => value === before.value + step.value);
