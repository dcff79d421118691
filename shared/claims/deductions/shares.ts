import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE } from '../../text/rupees';

/** Where a rupee of a short payment falls. Tax withheld is a credit, and is in none of them. */
export const SHARES = {
  contestable: { name: 'Contestable' },
  patient: { name: "Patient's share" },
  hospital: { name: "Hospital's loss" },
};
export type Share = keyof typeof SHARES;

/** `unclear` is what could not be worked. */
export type Split = Record<Share | 'unclear', Paise>;

export const NO_SPLIT: Split = { contestable: 0, patient: 0, hospital: 0, unclear: 0 };

export type Issue =
  | 'uncut'
  | 'decided'
  | 'co_pay'
  | 'deductible'
  | 'discount'
  | 'listed'
  | 'covered'
  | 'unlisted'
  | 'scaled'
  | 'scaled_as_one'
  | 'not_scalable'
  | 'same_price'
  | 'within_room_limit'
  | 'sub_limit'
  | 'sum_insured'
  | 'tariff'
  | 'ground'
  | 'unexplained';

export interface Judgement {
  issue: Issue;
  /** They add up to the cut. */
  shares: Split;
  /** The shares that the unclear part may fall in. */
  mayBe: Share[];
  why: string;
}

export const toWholeRupee = (paise: number): Paise => Math.round(paise / 100) * 100;

/** The payer may keep what is `due`, to each share in turn. The rest of the cut is contestable. */
export function judged(cutPaise: Paise, issue: Issue, why: string, due: Partial<Split> = {}): Judgement {
  const shares = { ...NO_SPLIT, contestable: cutPaise };
  for (const share of ['patient', 'hospital', 'unclear'] as const) {
    const owed = Math.max(0, due[share] ?? 0);
    shares[share] = owed > 0 && shares.contestable - owed <= ROUNDING_PAISE ? shares.contestable : owed;
    shares.contestable -= shares[share];
  }
  return { issue, shares, mayBe: shares.unclear > 0 ? ['contestable', 'patient'] : [], why };
}

/** A cut that could not be worked. `why` says what would settle it. */
export const unclear = (cutPaise: Paise, issue: Issue, why: string, ...mayBe: Share[]): Judgement => ({
  issue,
  shares: { ...NO_SPLIT, unclear: cutPaise },
  mayBe: mayBe.length > 0 ? mayBe : ['contestable', 'patient', 'hospital'],
  why,
});
