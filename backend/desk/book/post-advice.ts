import type { AdviceRow, Posted } from '@shared/api/book';
import { duesOf } from '@shared/claims/book/dues';
import type { Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { corrected } from '@shared/claims/corrections';
import { agree } from '@shared/claims/life/allowed';
import { batchesOf } from '../../platform/database/batches';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import type { Keys } from '../../platform/folder/keys';
import { erasureGate } from '../../privacy/arrivals';
import { type Arrival, type Arrived, addEvents, enter } from '../cases/add-events';
import { CasesInHand } from '../cases/cases-in-hand';
import type { Recorder } from '../cases/event-ids';
import type { Case } from '../cases/find-case';

const hasPayment = (found: Case | null, { utr, receivedPaise }: Claim) =>
  found?.life.payments.some(
    (paid) =>
      paid.receivedPaise !== null &&
      agree(paid.receivedPaise, receivedPaise) &&
      (!paid.utr || !utr || claimKey(paid.utr) === claimKey(utr)),
  );

function postingOf(hand: CasesInHand, { caseId, clash, changed }: Arrived, { claim, opens }: AdviceRow): Posted {
  const held = caseId ? hand.heldAs(caseId) : undefined;
  const isNew = !held?.was && !held?.absorbed.length;
  if (!held || (isNew && !opens)) return { posting: clash ? 'clash' : 'unmatched', isNew, owedPaise: 0 };
  const isPaid = claim.receivedPaise !== null;
  const isKnown =
    !changed ||
    (isPaid && hasPayment(held.was, claim) && held.was?.claim.receivedPaise === held.now.claim.receivedPaise);
  const posting = isKnown ? 'posted' : isPaid && !hasPayment(held.now, claim) ? 'differs' : 'fresh';
  return { posting, isNew, owedPaise: duesOf(held.now.life).owedPaise ?? 0 };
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
  return rows.map((row) => {
    const one = arrived.get(row);
    const posted: Posted = one ? postingOf(hand, one, row) : { posting: 'erased', isNew: false, owedPaise: 0 };
    return { row, arrival: kept.get(row), posted };
  });
}

/**
 * Posts the rows that have a case, or are to open one. A payment that its case knows is added too, since a register
 * seldom gives its day. A row that is to open a case, and names no insurer, waits until one has its number.
 */
export async function postAdvice(change: Change, keys: Keys, rows: AdviceRow[]) {
  const tried = await previewAdvice(change.db, keys, change, rows);
  const going = tried.filter(
    ({ row, posted: { posting } }) =>
      posting === 'fresh' || posting === 'posted' || (posting === 'unmatched' && row.opens),
  );
  const arrived = await addEvents(
    change,
    going.flatMap(({ arrival }) => arrival ?? []),
  );
  const changed = arrived.filter((one) => one.changed).length;
  if (changed > 0) await change.audit('case.advice', change.actor.desk, { changed });
  const touched = going.map(({ row }, at) => ({ claim: row.claim, caseId: arrived[at]?.caseId ?? null }));
  return { postings: tried.map(({ posted }) => posted), touched };
}
