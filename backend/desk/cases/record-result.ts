import { eventsOf } from '@shared/claims/life/case-event';
import { isAwaitingAnswer } from '@shared/claims/life/course';
import { describeResult } from '@shared/claims/life/describe-event';
import { withEvents } from '@shared/claims/life/history-edit';
import { usualRecovery } from '@shared/claims/outcome';
import { type Day, formatDay } from '@shared/text/dates';
import { formatRupees, type Paise } from '@shared/text/rupees';
import type { Result } from '@shared/vocabulary/claim-terms';
import { recordOutcomes, refuseOtherDesks, removeOutcomes } from '../../memory/history/record-outcomes';
import { toOutcome } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';
import { changeCase } from './add-events';
import { recorderFor } from './event-ids';
import { type Case, toCase } from './find-case';
import { RESULT_RECORDED } from './happenings';
import { reworkClaims } from './rework-cases';

export interface GivenResult {
  result: Result;
  decidedOn?: Day;
  recoveredPaise?: Paise | null;
  /** The day of a result that was recorded wrongly. */
  replaces?: Day;
}

export function refuseImpossible(today: Day, { result, decidedOn = today, recoveredPaise }: GivenResult, found?: Case) {
  const { admittedOn, claimedPaise } = found?.claim ?? {};
  const refusedOn = found?.life.refusal?.message.claim.decidedOn;
  if (decidedOn > today) throw new Refusal(400, 'The day of the decision is in the future.');
  // A request for a planned stay is refused, and appealed, before it begins.
  if (admittedOn && decidedOn < admittedOn && !(refusedOn && refusedOn <= decidedOn))
    throw new Refusal(400, `The day of the decision is before the admission, on ${formatDay(admittedOn)}.`);
  if (result === 'rejected' && recoveredPaise)
    throw new Refusal(400, `An appeal that was lost cannot have recovered ${formatRupees(recoveredPaise)}.`);
  if (result !== 'rejected' && recoveredPaise === 0)
    throw new Refusal(400, 'An appeal that recovered nothing was lost.');
  if (recoveredPaise && recoveredPaise > (claimedPaise ?? Infinity))
    throw new Refusal(400, `${formatRupees(recoveredPaise)} is more than was claimed.`);
}

/** An imported result is corrected in the history that holds it. */
async function correctImported(
  change: Change,
  found: Case,
  { result, decidedOn, recoveredPaise, replaces }: GivenResult,
) {
  const row = found.outcomes.find(({ case_id, decided_on }) => case_id !== found.id && decided_on === replaces);
  if (!row) return false;
  const usual = result === row.result ? row.recovered_paise : usualRecovery(result, row.claimed_paise);
  await removeOutcomes(change, [row]);
  await recordOutcomes(
    change,
    [
      {
        ...toOutcome(row, false),
        result,
        decidedOn: decidedOn ?? row.decided_on,
        recoveredPaise: recoveredPaise ?? usual,
      },
    ],
    { moved: [row] },
  );
  await change.audit('outcome.record', found.id, { result, replaces: row.decided_on });
  await reworkClaims(change, [row.claim_key]);
  const { payer, reason, diagnosis_group: diagnosisGroup } = row;
  await change.tell(RESULT_RECORDED, { payer, reason, diagnosisGroup, caseId: found.id });
  return true;
}

/** Takes someone's word for how a case's appeal ended. False if the case knew it. */
export async function recordResult(change: Change, found: Case, given: GivenResult): Promise<boolean> {
  const { claim, life, events } = found;
  const { result, replaces } = given;
  if (!life.refusal?.appeal && life.rounds.length === 0)
    throw new Refusal(409, 'Mark the appeal sent before recording its result.');
  refuseImpossible(change.today, given, found);
  if (await correctImported(change, found, given)) return true;

  const wrong = life.rounds.findLast(({ on }) => on === replaces);
  // The payer's own message keeps its day, and this amends it.
  const on = wrong?.decidedBy === 'payer' ? wrong.on : (given.decidedOn ?? change.today);
  if (claim.claimNumber) await refuseOtherDesks(change, [{ ...claim, claimNumber: claim.claimNumber, decidedOn: on }]);
  const sentOn = wrong ? wrong.appeal?.on : isAwaitingAnswer(life) && life.refusal?.appeal?.on;
  if (sentOn && on < sentOn)
    throw new Refusal(400, `That is before the appeal was sent, on ${formatDay(sentOn)}. Put that day right first.`);

  const recoveredPaise = given.recoveredPaise ?? (wrong?.result === result ? wrong.recoveredPaise : null);
  const told = recorderFor(change)({ type: 'result', on, result, recoveredPaise, at: change.at });
  const struck = eventsOf(events, 'result').filter(({ id }) => id === wrong?.eventId);
  // A second round may end on the same day as the first, and in the same way.
  const changed = [
    ...struck.map((event) => ({ ...event, struck: true })),
    { ...told, id: `${told.id}-${events.length}` },
  ];
  const { rounds, recoveredPaise: inAll } = toCase({ ...found, events: withEvents(events, changed) }).life;
  const isKnown =
    rounds.length === life.rounds.length &&
    inAll === life.recoveredPaise &&
    rounds.at(-1)?.result === life.rounds.at(-1)?.result;
  if (isKnown && !replaces) return false;
  if (inAll > (claim.claimedPaise ?? Infinity))
    throw new Refusal(400, `With the earlier rounds, ${formatRupees(inAll)} is more than was claimed.`);
  await changeCase(change, found, changed);
  await change.say(
    found.id,
    change.actor.name,
    `Recorded: ${describeResult(rounds.at(-1) ?? { result, recoveredPaise })}, on ${formatDay(on)}.`,
  );
  await change.audit('case.result', found.id, { result, decidedOn: on, replaces: replaces ?? null });
  return true;
}
