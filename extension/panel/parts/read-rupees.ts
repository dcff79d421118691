import { parseRupees } from '@shared/text/parse-rupees';
import type { Paise } from '@shared/text/rupees';
import { formatRupees } from '@shared/text/rupees';

/** A sum as a clerk types it into a form; `null` when left empty. */
export function readRupees(typed: string | null): Paise | null {
  const paise = typed === null ? null : parseRupees(typed);
  if (typed !== null && paise === null)
    throw new Error(`"${typed}" is not an amount. Write it like 1,45,000 or 1.2 lakh.`);
  return paise;
}

export const typedRupees = (paise: Paise | null | undefined) => (typeof paise === 'number' ? formatRupees(paise) : '');
