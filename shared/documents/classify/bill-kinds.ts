import type { DocumentKind } from '../../vocabulary/document-kinds';
import { UNFINISHED } from './money-signs';
import { anyPhrase } from './signs';

const ITEMISED = anyPhrase('itemi[sz]ed, detail(?:ed)?, (?:item|date|day) wise, break (?:up|down), annexure, विस्तृत');
const FINAL = anyPhrase('final, summary, consolidated, अंतिम');
/** `Break-up of the final bill` points to another paper. */
const OF_ANOTHER_BILL = anyPhrase('(?:of|to|for|against|with) (?:the )?final', 'g');
const INTERIM = anyPhrase(`(?:${UNFINISHED}) (?:\\w+ )?(?:bill|invoice|statement), (?:type|status) (?:${UNFINISHED})`);
const FORECAST_TOTAL = anyPhrase('(?:estimated|approx(?:imate)?|expected|likely|tentative) (?:grand )?total');
const INTERIM_WORD = anyPhrase(`(?:${UNFINISHED})(?! diagnosis), estimate, quotation`);
const DATED_CHARGE = /^\W*(?:\d+\W+)?\d\d?[/.-]\w{2,3}\b.*\d\s*$/gm;
const MIN_DATED_CHARGES = 4;
const ENDS_IN_SUM = /\d(?:\.\d\d|,\d{3})$/m;

/** An interim bill or an estimate is no kind. Any other is final, itemised or both, by its heading and its rows. */
export function billKinds({ text, heading }: { text: string; heading: string }): DocumentKind[] {
  const callsItselfFinal = FINAL.test(heading.replace(OF_ANOTHER_BILL, ''));
  const aboveCharges = text.slice(0, Math.max(text.lastIndexOf('\n', text.search(ENDS_IN_SUM)), 0));
  if (INTERIM_WORD.test(heading) || (!callsItselfFinal && (INTERIM.test(aboveCharges) || FORECAST_TOTAL.test(text))))
    return [];
  const isItemised = ITEMISED.test(heading) || (text.match(DATED_CHARGE)?.length ?? 0) >= MIN_DATED_CHARGES;
  if (!isItemised) return ['final_bill'];
  return callsItselfFinal ? ['final_bill', 'itemised_bill'] : ['itemised_bill'];
}
