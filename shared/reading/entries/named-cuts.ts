import { cutsInWords } from '../../claims/deductions/cuts-in-words';
import { findListedItem } from '../../claims/deductions/find-listed-item';
import { headOf } from '../../claims/deductions/heads';
import { parseRupees, unsigned } from '../../text/parse-rupees';
import { findLabel } from '../../vocabulary/find-label';
import { findReasons } from '../../vocabulary/find-reasons';
import { type Entry, looseWords, type Statement } from './entry';
import { afterColon } from './values';

type NamedCut = Statement & Pick<Entry, 'deduction'>;

const MAX_NAME_LENGTH = 120;
const FIGURE = /^\W*(?:(?:rs|inr)\W*)?(?:[\d,.]+ ?%?\W*|nil|none|no|n\/?a|-+)$/i;
const LESS = /^less\b\W*/i;
/** "Less: the cap of Rs 40,000 : 9,500", as one run of words. */
const TAKEN_OFF = /^(less\b.{3,120}?)[ :]+((?:\(-\) ?|-)?(?:₹|rs\.?|inr)? ?[\d,]+(?:\.\d\d)?(?:\/-)?)$/i;
const LIST_ITEM = /^(?:\(?\w{1,3}[.)]|[-*]) (?=[^:]{3,70}(?::| [-–]) (?:₹|rs\b|inr\b))/i;

/** "Consumables" beside "3,250" is a deduction, and beside "0" or "Nil" it is none. */
export function namedCut(words: string, figure: string): NamedCut | null {
  if (words.length > MAX_NAME_LENGTH || !FIGURE.test(figure)) return null;
  const [reason = null] = findReasons(words);
  const isTakenOff =
    LESS.test(words) || /^\W*-\W*\d/.test(figure) || (headOf(words) === 'discount' && !findLabel(words));
  if (!reason && (!isTakenOff || headOf(words) === 'tax')) return null;
  const deductedPaise = parseRupees(unsigned(afterColon(figure)));
  const deduction = { item: words.replace(LESS, '').trim(), billedPaise: null, deductedPaise, reason, wording: null };
  return deductedPaise
    ? { field: 'item', label: '', text: words, rank: 0, deduction }
    : { ...looseWords(words), field: 'other' };
}

/** A cut on a line of its own: "Less co-pay 3,250", or "(a) Gloves: Rs 480 (not covered)". */
export function cutOnLine(line: string): NamedCut | null {
  const [, words, figure = ''] = TAKEN_OFF.exec(line) ?? [];
  if (words) return namedCut(words, figure);
  const [deduction, another] = LIST_ITEM.test(line) ? cutsInWords(line.replace(LIST_ITEM, '')) : [];
  const isCut =
    deduction &&
    !another &&
    headOf(deduction.item) !== 'tax' &&
    (deduction.reason || findListedItem(deduction.item) || /deduct|discount/i.test(deduction.item));
  return isCut ? { field: 'item', label: '', text: line, rank: 0, deduction } : null;
}
