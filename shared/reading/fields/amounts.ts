import type { Status } from '../../claims/claim';
import { parseRupees } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { isSumInWords, paiseOfWords } from '../../text/rupees-in-words';
import type { Field } from '../../vocabulary/labels';
import type { Entry } from '../entries/entry';
import { type Found, firstOf, under, unsure } from './finding';

/** Payers round tax, and sometimes the payment, to the rupee. */
export const ROUNDING_PAISE = 100;
/** The rates at which tax is withheld from hospitals. */
const TAX_RATES = [0.1, 0.02];

const IN_FULL =
  /\bin full\b(?! and)|\b(?:entire|full|whole) (?:claimed )?(?:amount|sum|bill|rs|inr|₹)|without (?:any )?deduction/i;

function parseSum(text: string): Paise | null {
  if (/^nil\b/i.test(text)) return 0;
  return isSumInWords(text) ? paiseOfWords(text) : parseRupees(text);
}

export const sumUnder = (entries: Entry[], field: Field): Found<Paise> => firstOf(under(entries, field), parseSum);

/** What the payer approved, before tax was withheld. */
export function findApproved(entries: Entry[], claim: Found<Paise>, status: Status | null): Found<Paise> {
  const claimed = claim?.value;
  const [approved, settled, net, tax] = (['approved', 'settled', 'netPaid', 'tax'] as const).map((field) =>
    sumUnder(entries, field),
  );
  const paid = settled ?? net;
  const withheld = tax?.value ?? 0;
  const isAfterTax = (sum: Paise) =>
    withheld > 0 &&
    (sum + withheld === claimed ||
      TAX_RATES.some((rate) => Math.abs((sum + withheld) * rate - withheld) <= ROUNDING_PAISE));

  let found = approved && !(paid?.sure && !approved.sure) ? approved : paid;
  if (found && (found === net || isAfterTax(found.value)) && withheld > 0)
    found = { ...found, value: found.value + withheld, sure: false };
  else if (found && found === net) found = { ...found, sure: found.value === claimed };
  if (!found && status === 'approved') found = sumUnder(entries, 'provisional');
  if (!found && status === 'approved' && entries.some(({ text }) => IN_FULL.test(text))) found = unsure(claim);
  if (!found) return null;
  // An undecided claim shows 0, and a denied one can still show what was approved before.
  if (status === 'pending' || status === 'query')
    return found.value === 0 || (found.entry.field !== 'approved' && !found.sure) ? null : found;
  return status === 'denied' && found.value > 0 ? null : found;
}
