import type { AdviceRow, Posted } from '@shared/api/book';
import { duesOf } from '@shared/claims/book/dues';
import { type Claim, isSame } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { corrected } from '@shared/claims/corrections';
import { agree } from '@shared/claims/life/allowed';
import { type Payment, paidIn, takesBack } from '@shared/claims/life/payments';
import { ROUNDING_PAISE } from '@shared/text/rupees';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { Keys } from '../../platform/folder/keys';
import { erasureGate } from '../../privacy/arrivals';
import { type Arrival, type Arrived, addEvents, enter, saveWithWaiting } from '../cases/add-events';
import { CasesInHand } from '../cases/cases-in-hand';
import type { Recorder } from '../cases/event-ids';
import type { Case } from '../cases/find-case';
import { keepUnposted } from './unposted';

const paymentsOf = (found: Case | null) => found?.life.payments.filter(({ receivedPaise }) => receivedPaise) ?? [];

const hasPayment = (
  found: Case,
  { utr, receivedPaise, taxPaise }: Pick<Payment, 'utr' | 'receivedPaise' | 'taxPaise'>,
) =>
  paymentsOf(found).some(
    (paid) =>
      agree(paid.receivedPaise, receivedPaise) &&
      (!taxPaise || agree(paid.taxPaise, taxPaise)) &&
      (!paid.utr || !utr || claimKey(paid.utr) === claimKey(utr)),
  );

/** A known sum again, which takes the case past its approval, is most likely one payment under two references. */
function paysTwice(was: Case, now: Case, { receivedPaise, taxWithheldPaise }: Claim): boolean {
  const { authorisedPaise, approvedPaise, payments } = was.life;
  const gross = (receivedPaise ?? 0) + (taxWithheldPaise ?? 0);
  const limit = Math.max(authorisedPaise ?? 0, approvedPaise ?? 0, paidIn(payments)) + ROUNDING_PAISE;
  const repeats = paymentsOf(was).some(
    (paid) => agree(paid.receivedPaise, receivedPaise) || agree(paidIn([paid]), gross),
  );
  return repeats && paymentsOf(now).length > paymentsOf(was).length && paidIn(now.life.payments) > limit;
}

const isOverBill = ({ life: { isBilled, claimedPaise, approvedPaise } }: Case, { receivedPaise }: Claim) =>
  isBilled && (receivedPaise ?? 0) > Math.max(claimedPaise ?? Infinity, approvedPaise ?? 0) + ROUNDING_PAISE;

function postingOf(hand: CasesInHand, { caseId, clash, changed }: Arrived, { claim, opens }: AdviceRow): Posted {
  const held = caseId ? hand.heldAs(caseId) : undefined;
  const isNew = !held?.was && !held?.absorbed.length;
  if (takesBack(claim) && !clash && !(held && hasPayment(held.now, { ...claim, taxPaise: 0 })))
    return { posting: 'unpaid', isNew, shortPaise: 0 };
  if (!held || (isNew && !opens)) return { posting: clash ? 'clash' : 'unmatched', isNew, shortPaise: 0 };
  const { was, now } = held;
  const own = claim.receivedPaise ? [{ ...claim, taxPaise: claim.taxWithheldPaise ?? 0 }] : [];
  const fits =
    [...paymentsOf(was), ...own].every((paid) => hasPayment(now, paid)) &&
    !(was && (paysTwice(was, now, claim) || isOverBill(was, claim)));
  const isKnown = own.length > 0 && fits && isSame(paymentsOf(was), paymentsOf(now));
  const posting = !changed || isKnown ? 'posted' : fits ? 'fresh' : 'differs';
  return { posting, isNew, shortPaise: own.length > 0 && posting !== 'differs' ? duesOf(now.life).shortPaise : 0 };
}

/** Tries each row on its case, in memory. */
export async function previewAdvice(db: Db, keys: Keys, by: Recorder, rows: AdviceRow[]) {
  const [gate, hand] = [await erasureGate(db, keys), new CasesInHand(db, by.actor.desk)];
  const kept = new Map<AdviceRow, Arrival>();
  for (const row of rows) {
    const patient = corrected(row.claim, row.corrections);
    if (await gate.erasedAt(patient)) continue;
    const { claim, corrections } = gate.cleaned(row, patient);
    kept.set(row, { claim, corrections, from: 'letter' });
  }
  const arrived = new Map<AdviceRow, Arrived | undefined>();
  for (const batch of batchesOf([...kept])) {
    const entered = await enter(
      hand,
      batch.map(([, arrival]) => arrival),
      by,
    );
    for (const [at, [row]] of batch.entries()) arrived.set(row, entered[at]);
  }
  const tried = rows.map((row) => {
    const one = arrived.get(row);
    const posted: Posted = one ? postingOf(hand, one, row) : { posting: 'erased', isNew: false, shortPaise: 0 };
    return { row, posted, arrival: kept.get(row), held: one?.caseId ? hand.heldAs(one.caseId) : undefined };
  });
  return { hand, tried, postings: tried.map(({ posted }) => posted) };
}

/**
 * Posts the rows that have a case, or are to open one. One that is to open a case, and names no insurer,
 * waits until one has its number. The rest are kept for a person.
 */
export async function postAdvice(change: Change, keys: Keys, rows: AdviceRow[]) {
  const first = await previewAdvice(change.db, keys, change, rows);
  // A row that its case cannot take has changed that in memory, so the rest are tried again without it.
  const rest = rows.filter((_, at) => !['differs', 'unpaid'].includes(first.postings[at]?.posting ?? ''));
  const { hand, tried } = rest.length < rows.length ? await previewAdvice(change.db, keys, change, rest) : first;
  const going = tried.filter(({ row, posted: { posting } }) =>
    posting === 'unmatched' ? row.opens : posting === 'fresh' || posting === 'posted',
  );
  const changed = [...new Set(going.flatMap(({ held }) => (held && held.now !== held.was ? held : [])))];
  for (const batch of batchesOf(changed)) await saveWithWaiting(change, hand, batch);
  await addEvents(
    change,
    going.flatMap(({ held, arrival }) => (!held && arrival) || []),
  );
  const gone = new Set(going.map(({ row }) => row));
  const left = first.tried.filter(({ row, arrival }) => arrival && !gone.has(row));
  await keepUnposted(
    change,
    left.map(({ row, arrival, posted }) => [(arrival ?? row).claim, posted.posting]),
    [...gone].map(({ claim }) => claim),
  );
  if (changed.length === 0) await change.announce('cases');
  else await change.audit('case.advice', change.actor.desk, { changed: changed.length });
  const touched = going.map(({ row, held }) => ({ claim: row.claim, caseId: held?.now.id ?? null }));
  return { postings: first.postings, touched };
}
