import { claimKey } from '@shared/claims/claim-key';
import { type Day, earlierOf, formatDay } from '@shared/text/dates';
import { formatRupees, type Paise } from '@shared/text/rupees';
import { RESULTS, type Result } from '@shared/vocabulary/claim-terms';
import { recordOutcomes, removeOutcome } from '../../memory/history/record-outcomes';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { courseOf } from './course';
import type { Case } from './find-case';
import { CASE_MOVED, RESULT_RECORDED } from './happenings';

export interface Decision {
  result: Result;
  decidedOn?: Day;
  recoveredPaise?: Paise | null;
  replaces?: Day;
}

/** A person has dealt with what the payer now shows, so it is not offered again. */
async function noteDecision(change: Change, caseId: string): Promise<void> {
  await change.db.updateTable('cases').set({ noted_at: change.at }).where('id', '=', caseId).execute();
  await change.tell(CASE_MOVED, caseId);
}

/** Records the payer's decision with the argument and the enclosures that were really sent. False if it was known. */
export async function recordOutcomeOfCase(change: Change, found: Case, decision: Decision): Promise<boolean> {
  const { id, claim } = found;
  const { contest: fought, outcome: known } = await courseOf(change.db, found);
  // A result from a register or a webhook has no letter behind it, and can still be corrected.
  const contest = fought ?? (known && { ...known, contestedPaise: known.claimedPaise });
  if (!contest) throw new Refusal(409, 'Mark the appeal sent before recording its result.');
  const { reason, contestedPaise, documents, argument, denialText } = contest;
  const { result, decidedOn = change.today, replaces } = decision;
  if (decidedOn > change.today) throw new Refusal(400, 'The day of the decision is in the future.');
  const recoveredPaise = decision.recoveredPaise ?? { overturned: contestedPaise, partial: null, rejected: 0 }[result];
  if (recoveredPaise !== null && recoveredPaise > (claim.claimedPaise ?? Infinity)) {
    throw new Refusal(400, `${formatRupees(recoveredPaise)} is more than was claimed.`);
  }
  // Two clerks may give the same decision different days.
  if (!replaces && known?.result === result && known.recoveredPaise === recoveredPaise) return false;

  const { payer, claimNumber, diagnosisGroup, claimType } = claim;
  if (replaces && replaces !== decidedOn) {
    await removeOutcome(change, { payer, claim_key: claimKey(claimNumber), decided_on: replaces });
  }
  await recordOutcomes(change, [
    {
      ...{ payer, claimNumber, diagnosisGroup, claimType, decidedOn, result, recoveredPaise },
      ...{ reason, documents, argument, denialText },
      desk: change.actor.desk,
      // A payer sometimes gives back more than the letter asked for.
      claimedPaise: contestedPaise && Math.max(contestedPaise, recoveredPaise ?? 0),
    },
  ]);
  await noteDecision(change, id);

  const recovered = recoveredPaise ? `, ${formatRupees(recoveredPaise)} recovered` : '';
  await change.audit('outcome.record', id, { result, decidedOn, replaces: replaces ?? null });
  await change.say(
    id,
    change.actor.name,
    `Recorded: ${RESULTS[result].name.toLowerCase()} on ${formatDay(decidedOn)}${recovered}.`,
  );
  await change.tell(RESULT_RECORDED, { payer, reason, diagnosisGroup, caseId: id });
  return true;
}

/** Records the decision that the payer's page shows, which the clerk saw as `seen`. False if someone already has. */
export async function recordDecision(change: Change, found: Case, seen: Result): Promise<boolean> {
  const { decision } = await courseOf(change.db, found);
  if (!decision) return false;
  if (decision.result !== seen) throw new Refusal(409, "The payer's decision has just changed. Look at it again.");
  // A payer may date a payment ahead.
  const decidedOn = earlierOf(decision.decidedOn, change.today);
  return recordOutcomeOfCase(change, found, { ...decision, decidedOn });
}

export async function dismissDecision(change: Change, { id }: Case): Promise<void> {
  await noteDecision(change, id);
  await change.audit('outcome.dismiss', id);
  await change.say(id, change.actor.name, "Noted that the payer's latest decision is not the result of an appeal.");
}
