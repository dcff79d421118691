import type { Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE } from '../../text/rupees';
import { claimKey } from '../claim-key';
import type { Message } from './case-event';
import type { Placed } from './in-order';

export interface Payment {
  on: Day;
  /** `on` is then only where it falls among the claim's events. */
  isUndated: boolean;
  utr: string | null;
  taxPaise: Paise;
  /** Its advice says that more is to come. */
  isInstalment?: boolean;
  /** `null` when the payer says that it paid, and not how much. */
  receivedPaise: Paise | null;
}

export const taxIn = (payments: Payment[]): Paise => payments.reduce((sum, { taxPaise }) => sum + taxPaise, 0);
export const receivedIn = (payments: Payment[]): Paise =>
  payments.reduce((sum, { receivedPaise }) => sum + (receivedPaise ?? 0), 0);

/** Before tax. */
export const paidIn = (payments: Payment[]): Paise => taxIn(payments) + receivedIn(payments);

export const tellsOfPayment = ({ claim }: Message): boolean =>
  claim.stage === 'payment' || claim.utr !== null || Boolean(claim.receivedPaise);

function paymentIn({ claim, day, isDayAssumed }: Placed<Message>): Payment {
  const { utr, taxWithheldPaise, claimType } = claim;
  const approvedPaise = claim.raisedByPaise ?? claim.approvedPaise;
  // No tax is withheld from a patient.
  const taxPaise = taxWithheldPaise ?? (claimType === 'reimbursement' ? 0 : null);
  const worked = approvedPaise === null || taxPaise === null ? null : approvedPaise - taxPaise;
  return {
    on: day,
    isUndated: claim.decidedOn === null || isDayAssumed === true,
    utr,
    isInstalment: claim.isInstalment === true,
    taxPaise: taxPaise ?? 0,
    receivedPaise: claim.receivedPaise ?? worked,
  };
}

/** The payments, with the one that this message tells of, unless it is known. A claim's page shows running totals. */
export function withPayment(known: Payment[], message: Placed<Message>, billedPaise: Paise | null): Payment[] {
  const told = paymentIn(message);
  const last = known.at(-1);
  const isOverBill = paidIn([...known, told]) > (billedPaise ?? Infinity) + ROUNDING_PAISE;
  // Instalments may be equal, and have no UTR to tell them apart.
  const isNextInstalment = last?.isInstalment && last.on < told.on && message.from === 'letter' && !isOverBill;
  if (isNextInstalment && !last.utr && !told.utr && told.receivedPaise) return [...known, told];
  const same = known.find(({ utr, receivedPaise }) =>
    utr && told.utr
      ? claimKey(utr) === claimKey(told.utr)
      : receivedPaise === null || told.receivedPaise === null || receivedPaise === told.receivedPaise,
  );
  if (same) {
    const { utr, taxPaise, receivedPaise } = same;
    const fuller = { utr: utr ?? told.utr, taxPaise: taxPaise || told.taxPaise };
    const day = same.isUndated && { on: told.on, isUndated: told.isUndated };
    return known.with(known.indexOf(same), {
      ...same,
      ...fuller,
      ...day,
      receivedPaise: receivedPaise ?? told.receivedPaise,
    });
  }
  const more = (told.receivedPaise ?? -1) - receivedIn(known);
  if (known.length > 0 && isOverBill && more < 0) return known;
  const isAllSoFar =
    known.length > 0 &&
    more >= 0 &&
    (isOverBill ||
      (message.from !== 'letter' && message.from !== 'webhook' && (more > 0 || !told.utr)) ||
      (more === 0 && !told.utr));
  if (!isAllSoFar) return [...known, told];
  return more === 0
    ? known
    : [...known, { ...told, receivedPaise: more, taxPaise: Math.max(0, told.taxPaise - taxIn(known)) }];
}
