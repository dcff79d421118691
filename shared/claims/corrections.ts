import type { Claim, ClaimField } from './claim';
import { isBlank, isSame } from './claim';

/** What a clerk changed, beside what the page said then. */
export type Corrections = { [Field in ClaimField]?: { was: Claim[Field]; now: Claim[Field] } };

/** A correction holds while the page says what it said then, or nothing. Once the payer changes the value, the page wins. */
export function corrected(read: Claim, corrections: Corrections): Claim {
  const holding = Object.entries(corrections).filter(([field, { was }]) => {
    const value = read[field as ClaimField];
    return isSame(value, was) || isBlank(value);
  });
  return { ...read, ...Object.fromEntries(holding.map(([field, { now }]) => [field, now])) };
}
