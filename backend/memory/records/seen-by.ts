import type { Outcome } from '@shared/claims/outcome';
import { type Lesson, lessonOf } from '@shared/history/lesson';
import type { ExpressionBuilder } from 'kysely';
import { fromJson } from '../../platform/database/tables/json';
import type { Tables } from '../../platform/database/tables/tables';
import { type OutcomeRow, toOutcome } from './outcome-rows';

export const ANOTHER_DESK = 'Another desk';

/** An outcome as a desk may know it. What crosses is named field by field, so a new column stays at home. */
export function seenBy(desk: string, row: OutcomeRow, synthetic: boolean): Outcome {
  const retired = row.lesson_retired === 1 && { isRetired: true as const };
  if (row.owner === desk) return { ...toOutcome(row, synthetic), ...retired };
  return {
    ...retired,
    ...{ payer: row.payer, reason: row.reason, diagnosisGroup: row.diagnosis_group },
    ...{ result: row.result, decidedOn: row.decided_on, documents: fromJson(row.documents) },
    ...{ claimNumber: row.released_as ?? ANOTHER_DESK, argument: row.released_argument },
    ...{ desk: '', claimType: null, claimedPaise: null, recoveredPaise: null, denialText: null },
    fromOtherDesk: true,
    synthetic,
  };
}

/** Another desk learns only from the words that were released to it. A retired lesson is retired everywhere. */
export function lessonSeenBy(desk: string, row: OutcomeRow): Lesson {
  const outcome = seenBy(desk, row, false);
  if (outcome.fromOtherDesk) return lessonOf(outcome);
  return { ...lessonOf(outcome, row.lesson_steps?.split('\n')), isReleased: row.released_as !== null };
}

/** The outcomes in which a desk has words to read: its own, and those released. */
export const readableBy = (desk: string) => (row: ExpressionBuilder<Tables, 'outcomes'>) =>
  row.or([row('owner', '=', desk), row('released_argument', 'is not', null)]);
