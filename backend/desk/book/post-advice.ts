import type { AdviceRow, Posted } from '@shared/api/book';
import type { Posting } from '@shared/claims/book/advice';
import { duesOf } from '@shared/claims/book/dues';
import { type Claim, isSame } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { corrected } from '@shared/claims/corrections';
import { agree } from '@shared/claims/life/allowed';
import { type Payment, paidIn, receivedIn, takesBack } from '@shared/claims/life/payments';
import { type Paise, ROUNDING_PAISE } from '@shared/text/rupees';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { Keys } from '../../platform/folder/keys';
import { erasureGate } from '../../privacy/arrivals';
import { type Arrival, type Arrived, addEvents, enter, saveWithWaiting } from '../cases/add-events';
import { CasesInHand } from '../cases/cases-in-hand';
import type { Recorder } from '../cases/event-ids';
import type { Case } from '../cases/find-case';
import { keepUnposted, keptMarks, nameMark } from './unposted';

const TDS_RATE = 0.1;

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

/** A payment past the bill, or on top of an approval that was paid in full and never appealed, is more likely a slip. */
function isBeyondDue({ life }: Case, { receivedPaise, taxWithheldPaise }: Claim): boolean {
  const { final, isBilled, claimedPaise, approvedPaise, payments, refusal, rounds } = life;
  const isPaidUp = paidIn(payments) > 0 && duesOf(life).owedPaise === 0 && life.writtenOffPaise === 0;
  if (isPaidUp && !refusal?.appeal && rounds.length === 0) return true;
  const most = Math.max((isBilled && claimedPaise) || 0, (final && approvedPaise) || 0);
  return most > 0 && (receivedPaise ?? 0) + (taxWithheldPaise ?? 0) > most + ROUNDING_PAISE;
}

/** What a row with no TDS leaves of its case's approval, where that is just the tenth that payers withhold as tax. */
function untoldTax(found: Case | null | undefined, { receivedPaise, taxWithheldPaise, reasons }: Claim): Paise {
  const approved = found?.life.final && found.claim.claimType !== 'reimbursement' && found.life.approvedPaise;
  if (!approved || !receivedPaise || taxWithheldPaise !== null || reasons.length > 0) return 0;
  return agree(approved - receivedPaise, approved * TDS_RATE) ? approved - receivedPaise : 0;
}

const notPosted = (posting: Posting, isNew = false): Posted => ({ posting, isNew, shortPaise: 0, mayBeTaxPaise: 0 });

function postingOf(
  hand: CasesInHand,
  { caseId, clash, changed }: Arrived,
  { claim, opens, isConfirmed }: AdviceRow,
): Posted {
  const held = caseId ? hand.heldAs(caseId) : undefined;
  const isNew = !held?.was && !held?.absorbed.length;
  if (takesBack(claim) && !clash && !(held && hasPayment(held.now, { ...claim, taxPaise: 0 })))
    return notPosted('unpaid', isNew);
  if (!held || (isNew && !opens)) return notPosted(clash ? 'clash' : 'unmatched', isNew);
  const { was, now } = held;
  const own = claim.receivedPaise ? [{ ...claim, taxPaise: claim.taxWithheldPaise ?? 0 }] : [];
  const fits =
    [...paymentsOf(was), ...own].every((paid) => hasPayment(now, paid)) && !(was && paysTwice(was, now, claim));
  const isMore = was && receivedIn(now.life.payments) > receivedIn(was.life.payments);
  if (fits && isMore && !isConfirmed && isBeyondDue(was, claim)) return notPosted('beyond');
  const isKnown = own.length > 0 && fits && isSame(paymentsOf(was), paymentsOf(now));
  const posting = !changed || isKnown ? 'posted' : fits ? 'fresh' : 'differs';
  if (own.length === 0 || posting === 'differs') return notPosted(posting, isNew);
  const mayBeTaxPaise = now.claim.taxWithheldPaise ? 0 : untoldTax(was, claim);
  return { posting, isNew, shortPaise: duesOf(now.life).shortPaise, mayBeTaxPaise };
}

async function tryRows(db: Db, keys: Keys, by: Recorder, rows: AdviceRow[]) {
  const [gate, hand] = [await erasureGate(db, keys), new CasesInHand(db, by.actor.desk)];
  const kept = new Map<AdviceRow, Arrival>();
  for (const row of rows) {
    const patient = corrected(row.claim, row.corrections);
    if (await gate.erasedAt(patient)) continue;
    const { claim, corrections } = gate.cleaned(row, patient);
    kept.set(row, { claim, corrections, from: 'letter' });
  }
  const arrived = new Map<AdviceRow, Arrived | undefined>();
  // A name alone never finds a case, so a row with no number waits for a person to match it.
  const numbered = [...kept].filter(([row]) => row.claim.claimNumber || Object.keys(row.corrections).length > 0);
  for (const batch of batchesOf(numbered)) {
    const entered = await enter(
      hand,
      batch.map(([, arrival]) => arrival),
      by,
    );
    for (const [at, [row]] of batch.entries()) arrived.set(row, entered[at]);
  }
  const markOf = await keptMarks(db, keys, by.actor.desk);
  function isOthers(row: AdviceRow, found?: Case | null): boolean {
    const [own, theirs] = [markOf(row), found?.claim.patientName];
    return Boolean(own && theirs && !row.corrections.patientName && own !== nameMark(keys, theirs));
  }
  const tried = rows.map((row) => {
    const [one, arrival] = [arrived.get(row), kept.get(row)];
    const held = one?.caseId ? hand.heldAs(one.caseId) : undefined;
    if (!one) return { row, arrival, held, posted: notPosted(arrival ? 'unnumbered' : 'erased') };
    return { row, arrival, held, posted: isOthers(row, held?.was) ? notPosted('clash') : postingOf(hand, one, row) };
  });
  return { hand, tried, postings: tried.map(({ posted }) => posted) };
}

/** Tries each row on its case, in memory. What may be TDS is no cut: it stays owed until a person says which it is. */
export async function previewAdvice(db: Db, keys: Keys, by: Recorder, rows: AdviceRow[]) {
  const first = await tryRows(db, keys, by, rows);
  const uncut = first.tried.map(({ row, held }) => {
    const approvedPaise = untoldTax(held?.was, row.claim) && held?.was?.life.approvedPaise;
    return approvedPaise ? { ...row, claim: { ...row.claim, approvedPaise } } : row;
  });
  return uncut.every((row, at) => row === rows[at]) ? first : tryRows(db, keys, by, uncut);
}

/**
 * Posts the rows that have a case, or are to open one. A row with no insurer cannot open one, and waits until a case
 * with its number is opened. The rest are kept for a person.
 */
export async function postAdvice(change: Change, keys: Keys, rows: AdviceRow[]) {
  const first = await previewAdvice(change.db, keys, change, rows);
  // A row that its case cannot take has changed that in memory, so the rest are tried again without it.
  const rest = first.tried.flatMap(({ row, posted }) =>
    ['differs', 'beyond', 'unpaid', 'clash'].includes(posted.posting) ? [] : row,
  );
  const { hand, tried } = rest.length < rows.length ? await tryRows(change.db, keys, change, rest) : first;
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
  const left = first.tried.flatMap(({ row, arrival }) =>
    arrival && !gone.has(row) ? { ...row, claim: arrival.claim } : [],
  );
  await keepUnposted(change, keys, left, [...gone]);
  if (changed.length === 0) await change.announce('cases');
  else await change.audit('case.advice', change.actor.desk, { changed: changed.length });
  const touched = going.map(({ row, held }) => ({ claim: row.claim, caseId: held?.now.id ?? null }));
  return { postings: first.postings, touched };
}
