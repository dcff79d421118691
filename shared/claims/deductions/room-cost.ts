import type { Paise } from '../../text/rupees';
import { type PolicyTerms, roomRatio } from './policy-terms';
import { toWholeRupee } from './shares';

/** The stay as it is expected. `chargesPaise` is the sum of the heads, besides the rent, that go with the room. */
interface Expected {
  days: number | null;
  chargesPaise: Paise | null;
}

/** What a room above the policy's limit will cost the family. `null` until the rent and the limit are both known. */
export function roomCost(terms: PolicyTerms, { days, chargesPaise }: Expected) {
  const ratio = roomRatio(terms);
  if (ratio === null) return null;
  const dailyPaise = toWholeRupee((terms.roomRatePaise ?? 0) * (1 - ratio));
  const isScaled = terms.pricesVaryByRoom && terms.scaledHeads.some((head) => head !== 'room');
  const share = isScaled ? 1 - ratio : 0;
  const isKnown = days !== null && (chargesPaise !== null || share === 0);
  const totalPaise = isKnown ? dailyPaise * days + toWholeRupee((chargesPaise ?? 0) * share) : null;
  return { dailyPaise, share, totalPaise };
}
