import type { PostedVerdict } from '@shared/api/webhooks';
import { claimKey } from '@shared/claims/claim-key';
import { paiseAtStake } from '@shared/claims/contested';
import { usualRecovery } from '@shared/claims/outcome';
import { withoutPatient } from '@shared/privacy/redact';
import { formatDay } from '@shared/text/dates';
import { formatRupees, paiseOf } from '@shared/text/rupees';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { type Case, findCaseOf } from '../../desk/cases/find-case';
import { recordResult, refuseImpossible } from '../../desk/cases/record-result';
import { reworkClaims } from '../../desk/cases/rework-cases';
import { proposeFromOutcomes } from '../../desk/proposing/propose-from-outcomes';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import type { NewOutcome } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';

export async function takeVerdict(change: Change, verdict: PostedVerdict): Promise<void> {
  const known = await findCaseOf(change.db, change.actor.desk, verdict);
  const { result, decidedOn, recoveredAmount, argument, documents } = verdict;
  const given = { result, decidedOn, recoveredPaise: paiseOf(recoveredAmount) };
  refuseImpossible(change.today, given, known);
  const appeal = known?.life.refusal?.appeal ?? known?.life.rounds.at(-1)?.appeal;
  const tellsMore = !appeal?.letterId && (argument !== null || documents.length > 0);
  if (known && appeal && !tellsMore && appeal.on <= decidedOn) await recordResult(change, known, given);
  else await recordOutsideAppeal(change, verdict, known);
}

function refusalIn({ life }: Case) {
  const refusal = life.heard.findLast(({ claim }) => claim.status === 'denied' || claim.status === 'partly_paid');
  const { status, approvedPaise, reasons, denialText } = life.refusal ? life.claim : (refusal?.claim ?? life.claim);
  return { status, approvedPaise, reasons, denialText };
}

/** What the message does not say comes from the case, where there is one. */
function outcomeOf(verdict: PostedVerdict, desk: string, known?: Case): NewOutcome {
  const claim = known && { ...known.claim, ...refusalIn(known) };
  const { payer, claimNumber, decidedOn, result, documents, argument } = verdict;
  const reason = verdict.reason ?? claim?.reasons[0];
  if (!reason) {
    throw new Refusal(
      409,
      "This desk knows no denial of that claim. Post the claim first, or give the denial's `reason`.",
    );
  }
  const claimedPaise = paiseOf(verdict.claimedAmount) ?? (claim ? paiseAtStake(claim) : null);
  return {
    payer,
    claimNumber,
    desk,
    reason,
    decidedOn,
    result,
    documents,
    claimedPaise,
    diagnosisGroup: verdict.diagnosisGroup ?? claim?.diagnosisGroup ?? null,
    claimType: verdict.claimType ?? claim?.claimType ?? null,
    recoveredPaise: paiseOf(verdict.recoveredAmount) ?? usualRecovery(result, claimedPaise),
    argument: argument && withoutPatient(withoutPatient(argument, verdict), known?.claim ?? verdict),
    denialText: claim?.denialText ?? null,
  };
}

/** An appeal that was not sent through ClaimShield joins the history as an imported one does. */
async function recordOutsideAppeal(change: Change, verdict: PostedVerdict, known?: Case): Promise<void> {
  const outcome = outcomeOf(verdict, change.actor.desk, known);
  const { payer, diagnosisGroup, result, decidedOn, recoveredPaise } = outcome;
  if (recoveredPaise && recoveredPaise > (known?.claim.claimedPaise ?? outcome.claimedPaise ?? Infinity)) {
    throw new Refusal(400, `${formatRupees(recoveredPaise)} is more than was claimed.`);
  }
  if ((await recordOutcomes(change, [outcome])).length === 0) return;

  await change.audit('outcome.record', known?.id ?? change.actor.desk, { result, decidedOn });
  if (known) {
    const says = `Recorded: ${RESULTS[result].name.toLowerCase()} on ${formatDay(decidedOn)}, by an appeal sent elsewhere.`;
    await change.say(known.id, change.actor.name, says);
    await reworkClaims(change, [claimKey(verdict.claimNumber)]);
  }
  await proposeFromOutcomes(change, [{ payer, diagnosisGroup }], known?.id);
}
