import { formatRupees, type Paise } from '../../text/rupees';
import type { ClaimType } from '../../vocabulary/claim-terms';
import type { BillLine } from './bill-line';
import { findListedItem, type ListedItem, namesItem } from './find-listed-item';
import { HEADS, type Head } from './heads';
import { NON_PAYABLE_LISTS } from './non-payable-lists';
import { type PolicyTerms, roomRatio } from './policy-terms';

/** Where a deducted rupee falls. */
export const SHARES = {
  contestable: { name: 'Contestable' },
  patient: { name: 'Patient owes' },
  hospital: { name: "Hospital's loss" },
  tax_or_co_pay: { name: 'Tax or co-pay' },
  unclear: { name: 'Needs the policy or the bill' },
};
export type Share = keyof typeof SHARES;

export type Issue =
  | 'withheld'
  | 'discount'
  | 'listed'
  | 'covered'
  | 'unlisted'
  | 'scaled'
  | 'not_scalable'
  | 'same_price'
  | 'within_room_limit'
  | 'sub_limit'
  | 'tariff'
  | 'unexplained';

export interface Judgement {
  issue: Issue;
  /** The most that the payer may take off this line. Anything more is contestable. */
  duePaise: Paise;
  /** Who bears what is rightly taken off. */
  bearer: Share;
  why: string;
}

type Line = BillLine & { head: Head };

/** The payer's figure stands, whatever it is. */
const AS_DEDUCTED = Number.POSITIVE_INFINITY;
const ROOM_WORDS = /proportion|pro[- ]?rat|room (?:rent|limit|categor|cap|eligib)|eligible room/i;
const NON_PAYABLE_WORDS =
  /non[- ]?(?:medical|payable|admissible)|not (?:payable|admissible)|\bnme\b|\blist[- ][iv1-4]/i;
const AGREED_RATE_WORDS = /package|\bmou\b|agreed|\bsoc\b|\bppn\b|gipsa|negotiated|contracted/i;

export const toWholeRupee = (paise: number): Paise => Math.round(paise / 100) * 100;

const contest = (issue: Issue, why: string): Judgement => ({ issue, duePaise: 0, bearer: 'patient', why });
const accept = (issue: Issue, bearer: Share, why: string): Judgement => ({ issue, duePaise: AS_DEDUCTED, bearer, why });

function judgeListed(line: Line, listed: ListedItem, terms: PolicyTerms, claimType: ClaimType | null): Judgement {
  const override = terms.payableItems.find(({ item }) => namesItem(line.item, item));
  if (override?.upToPaise) {
    const duePaise = Math.max(0, (line.billedPaise ?? line.deductedPaise ?? 0) - override.upToPaise);
    return { ...contest('covered', `The policy pays up to ${formatRupees(override.upToPaise)} for this.`), duePaise };
  }
  if (override) return contest('covered', 'The policy pays for this item.');
  if (listed.list === 'I') {
    return terms.coversConsumables
      ? contest('covered', 'On List I, but the policy has the consumables add-on.')
      : accept('listed', 'patient', `On List I (${listed.item}): outside cover.`);
  }
  const inside = `On List ${listed.list} (${listed.item}): ${NON_PAYABLE_LISTS[listed.list].meaning}`;
  return claimType === 'reimbursement'
    ? accept('listed', 'patient', `${inside}, so the payer will not refund it separately.`)
    : accept('listed', 'hospital', `${inside}. It may not be billed to the patient: fix the bill.`);
}

function judgeRoomCut({ head, billedPaise }: Line, terms: PolicyTerms): Judgement {
  const ratio = roomRatio(terms);
  if (ratio === 1) return contest('within_room_limit', 'The room is within what the policy allows.');
  if (head === 'other') return accept('scaled', 'unclear', 'Split this into bill heads to see which may be scaled.');
  if (!terms.scaledHeads.includes(head))
    return contest('not_scalable', `${HEADS[head].name} may not be scaled with the room rent.`);
  if (head !== 'room' && !terms.pricesVaryByRoom)
    return contest('same_price', 'The hospital charges the same in every room class.');
  if (ratio === null || billedPaise === null) {
    return accept(
      'scaled',
      'patient',
      'This head may be scaled. Give the room limit, the rent and the sum billed to check by how much.',
    );
  }
  const payable = toWholeRupee(billedPaise * ratio);
  const why = `Scaled with the room rent: ${formatRupees(payable)} of ${formatRupees(billedPaise)} is payable.`;
  return { issue: 'scaled', duePaise: billedPaise - payable, bearer: 'patient', why };
}

function judgeSubLimit({ billedPaise }: Line, { subLimitPaise: limit }: PolicyTerms): Judgement {
  if (limit === 'none') return contest('sub_limit', 'The policy has no such limit.');
  if (limit === null || billedPaise === null)
    return accept('sub_limit', 'patient', 'Above a limit of the policy. Give the limit to check it.');
  const why = `The policy pays up to ${formatRupees(limit)}.`;
  return { issue: 'sub_limit', duePaise: Math.max(0, billedPaise - limit), bearer: 'patient', why };
}

function judgeTariff(words: string, terms: PolicyTerms, claimType: ClaimType | null): Judgement {
  if (terms.billedAtAgreedTariff) return contest('tariff', 'Billed at the agreed tariff.');
  return claimType !== 'reimbursement' && AGREED_RATE_WORDS.test(words)
    ? accept('tariff', 'hospital', 'Above the agreed rate, which may not be passed on to the patient.')
    : contest('tariff', 'Ask the payer for the rates that it compared.');
}

/** How much of one line the payer may keep, and why. */
export function judgeLine(line: Line, terms: PolicyTerms, claimType: ClaimType | null): Judgement {
  const { head, reason } = line;
  const words = `${line.item} ${line.wording ?? ''}`;
  if (head === 'tax') return accept('withheld', 'tax_or_co_pay', 'Tax withheld is a credit, not a loss.');
  if (head === 'deductible') return accept('withheld', 'tax_or_co_pay', "The policy's deductible.");
  if (head === 'discount') return accept('discount', 'hospital', 'The discount agreed with the payer.');

  const calledNonPayable = reason === 'non_payable_items' || NON_PAYABLE_WORDS.test(words);
  const listed = findListedItem(line.item) ?? (calledNonPayable ? findListedItem(line.wording ?? '') : null);
  if (listed) return judgeListed(line, listed, terms, claimType);
  if (head === 'non_medical' || (head === 'consumables' && calledNonPayable && !/suture/i.test(line.item))) {
    return judgeListed(line, { list: 'I', item: 'not itemised' }, terms, claimType);
  }
  if (reason === 'room_rent_cap' || ROOM_WORDS.test(line.wording ?? '')) return judgeRoomCut(line, terms);
  if (reason === 'sub_limit') return judgeSubLimit(line, terms);
  if (reason === 'tariff' || AGREED_RATE_WORDS.test(line.wording ?? '')) return judgeTariff(words, terms, claimType);
  if (calledNonPayable) return contest('unlisted', 'Not on any of the four lists of non-payable items.');
  if (reason === null && (ROOM_WORDS.test(words) || (roomRatio(terms) ?? 1) < 1)) return judgeRoomCut(line, terms);
  return contest(
    'unexplained',
    reason ? 'Answer the ground that the payer gives.' : 'The payer cites no policy term for this.',
  );
}
