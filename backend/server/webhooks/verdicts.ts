import type { PostedVerdict } from '@shared/api/webhooks';
import { paiseAtStake } from '@shared/claims/contested';
import { withoutPatient } from '@shared/privacy/redact';
import { formatDay } from '@shared/text/dates';
import { formatRupees, paiseOf } from '@shared/text/rupees';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { courseOf } from '../../desk/cases/course';
import { type Case, findCaseRow, toCase } from '../../desk/cases/find-case';
import { recordOutcomeOfCase } from '../../desk/cases/outcome-of-case';
import { proposeFromOutcomes } from '../../desk/proposing/propose-from-outcomes';
import { trackCase } from '../../desk/worklist/track-case';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import type { NewOutcome } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import { Refusal } from '../../platform/refusal';

export async function takeVerdict(change: Change, verdict: PostedVerdict): Promise<void> {
  const row = await findCaseRow(change.db, change.actor.desk, verdict);
  const known = row && toCase(row);
  const contest = known && (await courseOf(change.db, known)).contest;
  const tellsMore = !contest?.argument && (verdict.argument !== null || verdict.documents.length > 0);
  if (!known || !contest || tellsMore) return recordOutsideAppeal(change, verdict, known);
  const { result, decidedOn, recoveredAmount } = verdict;
  await recordOutcomeOfCase(change, known, { result, decidedOn, recoveredPaise: paiseOf(recoveredAmount) });
}

/** What the message does not say comes from the case, where there is one. */
function outcomeOf(verdict: PostedVerdict, desk: string, known?: Case): NewOutcome {
  const claim = known?.earlierDenial?.claim ?? known?.claim;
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
    ...{ payer, claimNumber, desk, reason, decidedOn, result, documents, claimedPaise },
    diagnosisGroup: verdict.diagnosisGroup ?? claim?.diagnosisGroup ?? null,
    claimType: verdict.claimType ?? claim?.claimType ?? null,
    recoveredPaise:
      paiseOf(verdict.recoveredAmount) ?? { overturned: claimedPaise, partial: null, rejected: 0 }[result],
    argument: argument && withoutPatient(withoutPatient(argument, verdict), known?.claim ?? verdict),
    denialText: claim?.denialText ?? null,
  };
}

/** An appeal that was not sent through ClaimShield joins the history as an imported one does. */
async function recordOutsideAppeal(change: Change, verdict: PostedVerdict, known?: Case): Promise<void> {
  const outcome = outcomeOf(verdict, change.actor.desk, known);
  const { payer, reason, diagnosisGroup, result, decidedOn, recoveredPaise } = outcome;
  if (decidedOn > change.today) throw new Refusal(400, 'The day of the decision is in the future.');
  if (recoveredPaise && recoveredPaise > (known?.claim.claimedPaise ?? outcome.claimedPaise ?? Infinity)) {
    throw new Refusal(400, `${formatRupees(recoveredPaise)} is more than was claimed.`);
  }
  if ((await recordOutcomes(change, [outcome])).length === 0) return;

  await change.audit('outcome.record', known?.id ?? change.actor.desk, { result, decidedOn });
  if (known) {
    const says = `Recorded: ${RESULTS[result].name.toLowerCase()} on ${formatDay(decidedOn)}, by an appeal sent elsewhere.`;
    await change.say(known.id, change.actor.name, says);
    await trackCase(change, known.id);
  }
  await proposeFromOutcomes(change, { payer, reason, diagnosisGroup }, known?.id);
}
