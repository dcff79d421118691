import { claimKey } from '@shared/claims/claim-key';
import { type Day, formatDay } from '@shared/claims/dates';
import { formatRupees, type Paise } from '@shared/claims/rupees';
import { RESULTS, type Result } from '@shared/history/outcome';
import type { Case } from '../cases/find-case';
import type { Change } from '../database/change';
import { fromJson } from '../database/json';
import { recordOutcomes, removeOutcome } from '../history/record-outcomes';
import { Refusal } from '../refusal';
import { proposeFromOutcomes } from '../rules/propose-from-outcomes';
import { lastSentAppeal } from './appeals';

export interface Decision {
  result: Result;
  decidedOn?: Day;
  recoveredPaise?: Paise;
  replaces?: Day;
}

/** Records the payer's decision with the argument and the enclosures that were really sent. False if it was known. */
export async function recordOutcomeOfCase(change: Change, { id, claim }: Case, decision: Decision): Promise<boolean> {
  const appeal = await lastSentAppeal(change.db, id);
  if (!appeal) throw new Refusal(409, 'Mark the appeal sent before recording its result.');
  const { result, decidedOn = change.today, replaces } = decision;
  if (decidedOn > change.today) throw new Refusal(400, 'The day of the decision is in the future.');
  const recoveredPaise =
    decision.recoveredPaise ?? { overturned: appeal.contested_paise, partial: null, rejected: 0 }[result];
  if (recoveredPaise !== null && recoveredPaise > (claim.claimedPaise ?? Infinity)) {
    throw new Refusal(400, `${formatRupees(recoveredPaise)} is more than was claimed.`);
  }

  const { payer, claimNumber, diagnosisGroup, claimType } = claim;
  if (replaces && replaces !== decidedOn) {
    await removeOutcome(change, { payer, claim_key: claimKey(claimNumber), decided_on: replaces });
  }
  const [outcome] = await recordOutcomes(change, [
    {
      ...{ payer, claimNumber, diagnosisGroup, claimType, decidedOn, result, recoveredPaise },
      reason: appeal.reason,
      desk: appeal.desk,
      claimedPaise: appeal.contested_paise,
      documents: fromJson(appeal.enclosures).flatMap(({ kinds }) => kinds),
      argument: appeal.text,
      denialText: appeal.denial_text,
    },
  ]);
  if (!outcome && !replaces) return false;

  const recovered = recoveredPaise ? `, ${formatRupees(recoveredPaise)} recovered` : '';
  await change.audit('outcome.record', id, { result, decidedOn, replaces: replaces ?? null });
  await change.say(
    id,
    change.actor.name,
    `Recorded: ${RESULTS[result].name.toLowerCase()} on ${formatDay(decidedOn)}${recovered}.`,
  );
  await proposeFromOutcomes(change, { payer, reason: appeal.reason, diagnosisGroup }, id);
  return true;
}
