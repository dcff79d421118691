import { claimKey } from '@shared/claims/claim-key';
import type { Outcome } from '@shared/claims/outcome';
import type { Day } from '@shared/text/dates';
import type { Selectable } from 'kysely';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/connect';
import type { HistoryTables } from '../../platform/database/tables/history';
import { fromJson, toJson } from '../../platform/database/tables/json';

export type OutcomeRow = Selectable<HistoryTables['outcomes']>;

/** Whether a record is synthetic is a fact about its ledger, so it is not given when writing one. */
export type NewOutcome = Omit<Outcome, 'synthetic'>;

export const NOT_RELEASED = { released_argument: null, released_as: null };

/** All of it, which is for its own desk alone. */
export const toOutcome = (row: OutcomeRow, synthetic: boolean): Outcome => ({
  claimNumber: row.claim_number,
  payer: row.payer,
  reason: row.reason,
  diagnosisGroup: row.diagnosis_group,
  claimType: row.claim_type,
  desk: row.desk,
  decidedOn: row.decided_on,
  appealedOn: row.appealed_on ?? undefined,
  result: row.result,
  claimedPaise: row.claimed_paise,
  recoveredPaise: row.recovered_paise,
  documents: fromJson(row.documents),
  argument: row.argument,
  denialText: row.denial_text,
  synthetic,
});

type KeptApart = 'superseded_on' | 'owner_assumed' | 'case_id' | 'doubted' | 'lesson_steps' | 'lesson_retired';

export const toRow = (outcome: NewOutcome, owner: string): Omit<OutcomeRow, KeptApart | keyof typeof NOT_RELEASED> => ({
  payer: outcome.payer,
  claim_key: claimKey(outcome.claimNumber),
  decided_on: outcome.decidedOn,
  appealed_on: outcome.appealedOn ?? null,
  claim_number: outcome.claimNumber,
  desk: outcome.desk,
  owner,
  reason: outcome.reason,
  diagnosis_group: outcome.diagnosisGroup,
  claim_type: outcome.claimType,
  result: outcome.result,
  claimed_paise: outcome.claimedPaise,
  recovered_paise: outcome.recoveredPaise,
  documents: toJson([...new Set(outcome.documents)]),
  argument: outcome.argument,
  denial_text: outcome.denialText,
});

export const outcomesOfDesk = (db: Db, desk: string) =>
  db.selectFrom('outcomes').where('outcomes.superseded_on', 'is', null).where('outcomes.owner', '=', desk);

/** Each claim's latest decision as things stood on that day. */
export const outcomesAsOf = (db: Db, on: Day) =>
  db
    .selectFrom('outcomes')
    // Given a plain range of days, SQLite would read all of a payer's outcomes, and not just those of one pattern.
    .where(sql`decided_on || ''`, '<=', on)
    .where((row) => row.or([row('superseded_on', 'is', null), row('superseded_on', '>', on)]));
