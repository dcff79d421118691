import { claimKey } from '@shared/claims/claim-key';
import { type Round, recoveredIn } from '@shared/claims/life/course';
import { hasWon } from '@shared/claims/outcome';
import { earlierOf } from '@shared/text/dates';
import { ofOtherDesks } from '../../memory/history/owners';
import { recordOutcomes, removeOutcomes } from '../../memory/history/record-outcomes';
import type { NewOutcome, OutcomeRow } from '../../memory/records/outcome-rows';
import type { Change } from '../../platform/database/change';
import type { Case } from './find-case';
import { RESULT_RECORDED } from './happenings';

async function outcomeOf(change: Change, { id, claim, life }: Case, round: Round): Promise<NewOutcome> {
  const { result, against, appeal, documents, contestedPaise, recoveredPaise } = round;
  const letters = change.db.selectFrom('appeals').select('text').where('case_id', '=', id);
  const letter = appeal?.letterId ? await letters.where('id', '=', appeal.letterId).executeTakeFirst() : undefined;
  const earlier = recoveredIn(life.rounds.slice(0, life.rounds.indexOf(round)));
  const { payer, diagnosisGroup, claimType } = claim;
  return {
    payer,
    diagnosisGroup,
    claimType,
    result,
    documents,
    claimNumber: claim.claimNumber ?? '',
    desk: change.actor.desk,
    reason: appeal?.reason ?? against?.reasons[0] ?? 'other',
    // A payer may date a payment ahead.
    decidedOn: earlierOf(round.on, change.today),
    appealedOn: appeal?.on,
    // A payer sometimes gives back more than the letter asked for.
    claimedPaise: contestedPaise && earlier + Math.max(contestedPaise, recoveredPaise ?? 0),
    recoveredPaise: recoveredPaise === null ? earlier || null : earlier + recoveredPaise,
    argument: letter?.text ?? null,
    denialText: against?.denialText ?? null,
  };
}

async function keepResultsOf(change: Change, found: Case): Promise<void> {
  const { id, claim, life, outcomes } = found;
  const firstWin = life.rounds.findIndex(hasWon);
  // A claim counts by its latest outcome, and a later refusal takes nothing from what an earlier letter won.
  const own = life.rounds.filter(
    ({ decidedBy, result }, at) => decidedBy !== 'import' && (result !== 'rejected' || firstWin < 0 || at < firstWin),
  );
  const byDay = new Map<string, NewOutcome>();
  for (const round of claim.claimNumber ? own : []) {
    const outcome = await outcomeOf(change, found, round);
    byDay.set(outcome.decidedOn, outcome);
  }
  const stands = (row: OutcomeRow) =>
    row.payer === claim.payer && row.claim_key === claimKey(claim.claimNumber ?? '') && byDay.has(row.decided_on);
  const moved = outcomes.filter((row) => row.case_id === id && !stands(row));
  await removeOutcomes(change, moved);
  const theirs = await ofOtherDesks(change.db, change.actor, [...byDay.values()]);
  const ours = [...byDay.values()].filter((outcome) => !theirs.includes(outcome));
  for (const { payer, reason, diagnosisGroup, result, decidedOn } of await recordOutcomes(change, ours, {
    caseId: id,
    moved,
  })) {
    await change.audit('outcome.record', id, { result, decidedOn });
    await change.tell(RESULT_RECORDED, { payer, reason, diagnosisGroup, caseId: id });
  }
}

/** Keeps the desk's history of outcomes in step with how these cases' appeals ended. */
export async function keepResults(change: Change, cases: Case[]): Promise<void> {
  for (const found of cases) {
    const hasOwn = found.outcomes.some(({ case_id }) => case_id === found.id);
    if (hasOwn || found.life.rounds.some(({ decidedBy }) => decidedBy !== 'import')) await keepResultsOf(change, found);
  }
}
