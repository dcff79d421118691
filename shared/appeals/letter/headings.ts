import { formatRupees } from '../../text/rupees';
import type { DraftPoint } from './draft';
import { listOf } from './paper-names';
import { inQuotes } from './quoting';
import { needed } from './sentences';

const ASKED = 'Asked:';

/** The payer's words, under its number if it has others. */
export function headingOf(
  { sort, payerSays, lines }: Pick<DraftPoint, 'sort' | 'payerSays' | 'lines'>,
  number: string | null,
): string {
  const items = lines.length > 0 && `${listOf(lines.map(({ item, paise }) => `${item} (${formatRupees(paise)})`))}.`;
  const lead = sort === 'question' && !items ? ASKED : 'The reason given is:';
  const words = payerSays
    ? `${lead} ${inQuotes(payerSays)}`
    : !items && needed({ what: "the payer's reason, in its own words", from: 'desk' }).text;
  return [number && `${number}.`, items, words].filter(Boolean).join(' ');
}
