import { type Paise, ROUNDING_PAISE, sumOf } from '../../text/rupees';
import { type Cut, type HeadedLine, isCut, OFF_THE_CLAIM } from './bill-line';
import { findListedItem } from './find-listed-item';
import { groundOf } from './judge-line';
import type { PolicyTerms } from './policy-terms';

const isNear = (one: Paise, other: unknown) => typeof other === 'number' && Math.abs(one - other) <= ROUNDING_PAISE;
const isOpen = (cut: Cut, ...weak: unknown[]) =>
  !OFF_THE_CLAIM.includes(cut.head) && !findListedItem(cut.item) && [null, ...weak].includes(groundOf(cut));

/**
 * Gives each cut the ground that its figures prove, whatever the payer calls it: the same part of a head as of the
 * room, the policy's co-pay or deductible to the rupee, or all that lies above one of its limits.
 */
export function withProvedGrounds(
  lines: HeadedLine[],
  approvedPaise: Paise,
  terms: Partial<PolicyTerms>,
): HeadedLine[] {
  const cuts = lines.filter(isCut);
  const taken = (head: string) => sumOf(cuts, (cut) => (cut.head === head ? cut.deductedPaise : 0));
  const parts = cuts.flatMap((cut) =>
    cut.head === 'room' &&
    cut.billedPaise &&
    cut.deductedPaise < cut.billedPaise &&
    isOpen(cut, 'room_rent_cap', 'sub_limit')
      ? cut.deductedPaise / cut.billedPaise
      : [],
  );
  const ofListed = new Set(cuts.flatMap(({ item, wording }) => (wording && findListedItem(item) ? wording : [])));
  const allowed = approvedPaise + taken('co_pay') + taken('deductible');
  const hasCap = cuts.some((cut) => groundOf(cut) === 'sub_limit');

  return lines.map((line): HeadedLine => {
    if (!isCut(line) || !isOpen(line, 'sub_limit', 'policy_exclusion')) return line;
    const { head, billedPaise, deductedPaise, wording } = line;
    if (billedPaise && parts.some((part) => isNear(deductedPaise, billedPaise * part)))
      return { ...line, reason: 'room_rent_cap' };
    // The payer gives the same reason for this as for an item of the lists.
    if (ofListed.has(wording ?? '') && deductedPaise === (billedPaise ?? deductedPaise))
      return { ...line, reason: 'non_payable_items' };
    if (head !== 'other') return line;
    const coPay = ((approvedPaise + deductedPaise) * (terms.coPayPercent ?? 0)) / 100;
    if (!taken('co_pay') && isNear(deductedPaise, coPay)) return { ...line, head: 'co_pay' };
    if (!taken('deductible') && deductedPaise === terms.deductiblePaise) return { ...line, head: 'deductible' };
    const isAtLimit = [terms.subLimitPaise, terms.coverLeftPaise].some((limit) => isNear(allowed, limit));
    return isAtLimit && !hasCap ? { ...line, reason: 'sub_limit' } : line;
  });
}
