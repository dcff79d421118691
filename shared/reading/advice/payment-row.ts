import type { Claim } from '../../claims/claim';
import { hasDigit } from '../../text/phrases';
import { ROUNDING_PAISE } from '../../text/rupees';
import { findReasons } from '../../vocabulary/find-reasons';
import { MORE_TO_COME } from '../fields/stated-sums';
import type { RowReader } from '../registers/row-reader';
import { receivedOf } from '../registers/row-sums';

const WORDED = ['status', 'stepStatus', 'result', 'reason', 'denialText', 'remarks'] as const;

export const wordsOf = (row: RowReader): string[] => WORDED.flatMap((column) => row.all(column));

/** The payer's reasons for what it withholds. */
export const remarksOf = (row: RowReader): string[] =>
  (['reason', 'denialText', 'remarks'] as const).flatMap((column) => row.prose(column) ?? []);

/** What the payer says by one row, or `null` if it neither pays, denies nor queries. `more` is from a sheet of deductions. */
export function saidBy(row: RowReader, more: string[], isTakenBack: boolean): Partial<Claim> | null {
  const [receivedPaise, taxWithheldPaise] = [receivedOf(row), row.amountIfAny('taxWithheld')];
  const [claimed, stated] = [row.amountIfAny('claimedAmount'), row.amountIfAny('approvedAmount')];
  const denialText = [...remarksOf(row), ...more].join('\n') || null;
  const grounds = { denialText, reasons: [...findReasons(denialText ?? '')] };
  const decidedOn = row.dayIfAny('paidOn') ?? row.dayIfAny('decidedOn') ?? row.dayIfAny('statusOn');
  if (!receivedPaise) {
    const standings = wordsOf(row).map((words) => row.table.glossary('status', words));
    if (standings.includes('query')) return { status: 'query', stage: 'claim', decidedOn, ...grounds };
    const isDenied = standings.some((standing) => standing?.startsWith('denied'));
    return isDenied ? { status: 'denied', stage: 'claim', approvedPaise: 0, decidedOn, ...grounds } : null;
  }
  const utr = hasDigit(row.text('utr')) ? row.text('utr') : null;
  if (isTakenBack) {
    const sums = { receivedPaise: -receivedPaise, taxWithheldPaise: taxWithheldPaise ? -taxWithheldPaise : 0 };
    return { status: 'partly_paid', stage: 'payment', decidedOn, utr, ...sums, ...grounds };
  }
  const gross = receivedPaise + (taxWithheldPaise ?? 0);
  const isInstalment = wordsOf(row).some((words) => MORE_TO_COME.test(words)) || null;
  // What a settlement withholds is a cut, unless it is to follow or may be tax that no column shows.
  const approvedPaise = isInstalment || !row.table.places.taxWithheld ? Math.max(stated ?? 0, gross) : gross;
  const isCut = !isInstalment && approvedPaise < Math.max(claimed ?? 0, stated ?? 0) - ROUNDING_PAISE;
  return {
    ...{ status: isCut ? 'partly_paid' : 'approved', stage: 'payment', decidedOn, isInstalment, utr },
    ...{ claimedPaise: claimed ?? stated, approvedPaise, taxWithheldPaise, receivedPaise },
    ...((isCut || row.amountIfAny('disputedAmount')) && grounds),
  };
}
