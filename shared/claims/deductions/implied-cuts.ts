import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE, sumOf } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Reason } from '../../vocabulary/reasons';
import { type Cut, type HeadedLine, OFF_THE_CLAIM, type Settlement } from './bill-line';
import type { Head } from './heads';
import { groundOf } from './judge-line';
import { isNonPayable } from './listed-cuts';
import { type PolicyTerms, roomRatio } from './policy-terms';
import { toWholeRupee } from './shares';

/** Standing terms name co-pay and sub-limits without applying one. */
const IN_GENERAL = /\b(?:wherever|where|if|as) (?:applicable|any)\b/i;
const DITTO = /^\W*(?:do|ditto|(?:same )?as above|same)\W*$/i;

/** The decision's grounds that no line carries. The reader counts co-pay and the deductible as a sub-limit. */
function openGrounds({ reasons = [], denialText }: Settlement, cuts: Cut[]): Reason[] {
  const carried = new Set(
    cuts.map((cut) => (['co_pay', 'deductible'].includes(cut.head) ? 'sub_limit' : groundOf(cut))),
  );
  for (const { head, reason } of cuts) if (head === 'discount') carried.add(reason);
  if (cuts.some(isNonPayable)) carried.add('non_payable_items');
  const inTerms = (denialText ?? '').split('\n').filter((words) => findReasons(words).includes('sub_limit'));
  if (inTerms.length > 0 && inTerms.every((words) => IN_GENERAL.test(words))) carried.add('sub_limit');
  return reasons.filter((reason) => reason !== 'other' && !carried.has(reason));
}

/** A line with no ground of its own takes that of the line above it, or the one that the remarks leave for it. */
export function withGrounds(cuts: Cut[], decision: Settlement): Cut[] {
  const open = openGrounds(decision, cuts);
  const carried = (decision.reasons ?? []).filter(
    (reason) => reason === 'room_rent_cap' || reason === 'non_payable_items',
  );
  // Where no line has a remark, the remarks may have gone unread, so the payer cannot be said to cite nothing.
  const isUnworded = cuts.length > 1 && cuts.every(({ wording }) => !wording);
  const [ground = isUnworded ? 'other' : null, another] = open.length > 0 ? open : carried.toSorted().slice(-1);
  let above: Cut | undefined;
  return cuts.map((cut) => {
    const { item, head, reason, wording } = cut;
    const isDitto = above && DITTO.test(wording ?? '');
    above = isDitto ? { ...cut, reason: above?.reason ?? null, wording: above?.wording ?? null } : cut;
    const isFromProse = wording?.includes(item);
    const isBare =
      !reason && !isNonPayable(cut) && (isFromProse || (!wording && (head !== 'other' || open.length > 0)));
    if (!isBare || OFF_THE_CLAIM.includes(head) || groundOf(cut)) return above;
    if (!ground) return above;
    if (another) return { ...cut, reason: 'other', wording: decision.denialText ?? null };
    return {
      ...cut,
      reason: ground,
      wording: ground === 'tariff' || ground === 'sub_limit' ? (decision.denialText ?? null) : wording,
    };
  });
}

/** The part of a short payment that no line of the payer's shows, as the cuts that its remarks and the bill imply. */
export function impliedCuts(
  restPaise: Paise,
  cuts: Cut[],
  rows: HeadedLine[],
  decision: Settlement,
  terms: PolicyTerms,
) {
  const implied: Cut[] = [];
  let left = restPaise;
  const add = (item: string, head: Head, paise: Paise, reason: Reason | null = null, wording: string | null = null) => {
    if (paise <= ROUNDING_PAISE || paise > left + ROUNDING_PAISE) return;
    implied.push({ item, head, billedPaise: null, deductedPaise: Math.min(paise, left), reason, wording });
    left -= Math.min(paise, left);
  };
  const percent = cuts.some(({ head }) => head === 'co_pay') ? 0 : (terms.coPayPercent ?? 0);
  add('Co-pay', 'co_pay', toWholeRupee(((decision.approvedPaise ?? 0) * percent) / (100 - percent)));

  const isScaled = (roomRatio(terms) ?? 1) < 1;
  if (!cuts.some(isNonPayable) && (isScaled || decision.reasons?.includes('non_payable_items')))
    add(
      'Non-medical items',
      'non_medical',
      sumOf(rows.filter(isNonPayable), ({ billedPaise }) => billedPaise),
      'non_payable_items',
    );

  const open = openGrounds(decision, [...cuts, ...implied]);
  const isOnlyRoom =
    open.length === 0 && isScaled && !cuts.some((cut) => cut.head !== 'room' && groundOf(cut) === 'room_rent_cap');
  const ground = isOnlyRoom ? 'room_rent_cap' : open.length === 1 ? open[0] : null;
  const item = cuts.length + implied.length > 0 ? 'Rest of the short payment' : 'The short payment';
  add(item, 'other', left, ground, ground && cuts.length === 0 && implied.length === 0 ? decision.denialText : null);
  return implied;
}
