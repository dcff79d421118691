import type { Day } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE, sumOf } from '../../text/rupees';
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
  /** `null` when the payer says that it paid, and not how much. Below zero when it took money back. */
  receivedPaise: Paise | null;
}

export const taxIn = (payments: Payment[]): Paise => sumOf(payments, ({ taxPaise }) => taxPaise);
export const receivedIn = (payments: Payment[]): Paise => sumOf(payments, ({ receivedPaise }) => receivedPaise);

/** Before tax. */
export const paidIn = (payments: Payment[]): Paise => taxIn(payments) + receivedIn(payments);

export const tellsOfPayment = ({ claim }: Message): boolean =>
  claim.stage === 'payment' || claim.utr !== null || Boolean(claim.receivedPaise);

export const takesBack = ({ receivedPaise }: { receivedPaise: Paise | null }): boolean => (receivedPaise ?? 0) < 0;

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

/** A register may leave the bank's letters off a UTR, or give the sum before tax. */
function isSamePayment(known: Payment, told: Payment, isFromRegister: boolean): boolean {
  const isSameSum = known.receivedPaise === told.receivedPaise;
  if (known.utr && told.utr) {
    const [one, other] = [claimKey(known.utr), claimKey(told.utr)];
    return one === other || (isSameSum && (one.endsWith(other) || other.endsWith(one)));
  }
  const isGross = isFromRegister && told.taxPaise === 0 && told.receivedPaise === paidIn([known]);
  return known.receivedPaise === null || told.receivedPaise === null || isSameSum || isGross;
}

/** The payments, with the one that this message tells of, unless it is known. A claim's page shows running totals. */
export function withPayment(known: Payment[], message: Placed<Message>, billedPaise: Paise | null): Payment[] {
  const told = paymentIn(message);
  const last = known.at(-1);
  const isOverBill = paidIn([...known, told]) > (billedPaise ?? Infinity) + ROUNDING_PAISE;
  // Instalments may be equal, and have no UTR to tell them apart.
  const isNextInstalment = last?.isInstalment && last.on < told.on && message.from === 'letter' && !isOverBill;
  if (isNextInstalment && !last.utr && !told.utr && told.receivedPaise) return [...known, told];
  const credits = known.filter((payment) => !takesBack(payment));
  const same = credits.find((payment) => isSamePayment(payment, told, message.from === 'register'));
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

/** The payments, less what this message takes back, unless that is known or is more than was paid. */
export function withTakeBack(known: Payment[], message: Placed<Message>): Payment[] {
  const told = paymentIn(message);
  const isKnown = known.some(
    ({ utr, on, receivedPaise }) =>
      receivedPaise === told.receivedPaise && (utr && told.utr ? claimKey(utr) === claimKey(told.utr) : on === told.on),
  );
  return isKnown || paidIn([...known, told]) < -ROUNDING_PAISE ? known : [...known, told];
}
