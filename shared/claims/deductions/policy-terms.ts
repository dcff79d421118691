import type { Paise } from '../../text/rupees';
import type { Head } from './heads';

/** What this patient's policy and the hospital's tariff say. `null` means not known, and so is any cut that rests on it. */
export interface PolicyTerms {
  /** The daily rent that the policy allows; `'none'` when it has no cap. */
  roomLimitPaise: Paise | 'none' | null;
  /** The daily rent of the room that was taken. */
  roomRatePaise: Paise | null;
  /** The "associated medical expenses" that a dearer room scales down. Wordings differ, so it is a setting. */
  scaledHeads: Head[];
  /** When the hospital charges the same in every room class, only the rent itself may be cut. */
  pricesVaryByRoom: boolean;
  coPayPercent: number | null;
  /** The cap on this treatment; `'none'` when the policy has none. */
  subLimitPaise: Paise | 'none' | null;
  deductiblePaise: Paise | null;
  /** What was left of the sum insured before this claim. */
  coverLeftPaise: Paise | null;
  /** The rate agreed with this payer for the whole treatment. */
  packagePaise: Paise | null;
  /** An add-on that buys back List I. */
  coversConsumables: boolean;
  /** Items with a term of their own, such as an ambulance up to ₹2,000. */
  payableItems: { item: string; upToPaise: Paise | null }[];
  /** The bill keeps to the tariff agreed with this payer, whatever the payer says. */
  billedAtAgreedTariff: boolean;
}

export const DEFAULT_TERMS: PolicyTerms = {
  roomLimitPaise: null,
  roomRatePaise: null,
  scaledHeads: ['room', 'nursing', 'doctors', 'theatre'],
  pricesVaryByRoom: true,
  coPayPercent: null,
  subLimitPaise: null,
  deductiblePaise: null,
  coverLeftPaise: null,
  packagePaise: null,
  coversConsumables: false,
  payableItems: [],
  billedAtAgreedTariff: false,
};

/** Eligible rent over actual rent, never above 1; `null` when either is not known. */
export function roomRatio({ roomLimitPaise, roomRatePaise }: PolicyTerms): number | null {
  if (roomLimitPaise === 'none') return 1;
  return roomLimitPaise && roomRatePaise ? Math.min(1, roomLimitPaise / roomRatePaise) : null;
}
