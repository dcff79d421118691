import type { Claim } from '@shared/claims/claim';
import { paiseAtStake } from '@shared/claims/contested';
import { type Day, dayOf, daysBetween } from '@shared/text/dates';
import type { Paise } from '@shared/text/rupees';
import type { Result } from '@shared/vocabulary/claim-terms';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { Payer } from '@shared/vocabulary/payers';
import type { Reason } from '@shared/vocabulary/reasons';
import { outcomesOfDesk } from '../../memory/records/outcome-rows';
import type { Db } from '../../platform/database/connect';
import { claimOf } from '../cases/find-case';

/** One claim that was denied or paid short. */
export interface Denial {
  caseId: string | null;
  claimNumber: string;
  payer: Payer;
  reason: Reason | 'unknown';
  diagnosisGroup: DiagnosisGroup | null;
  /** The day of its latest result, or of the denial while it has none. */
  on: Day;
  result: Result | null;
  claimedPaise: Paise | null;
  recoveredPaise: Paise | null;
  /** From the sending of the appeal to its result. */
  days: number | null;
  /** An earlier claim had the same payer, reason and diagnosis group. */
  isRepeat: boolean;
}

const DENIED: Claim['status'][] = ['denied', 'partly_paid'];

async function decidedClaims(db: Db, desk: string): Promise<Denial[]> {
  const rows = await outcomesOfDesk(db, desk)
    .leftJoin('cases', (join) =>
      join
        .on('cases.desk', '=', desk)
        .onRef('cases.payer', '=', 'outcomes.payer')
        .onRef('cases.claim_key', '=', 'outcomes.claim_key'),
    )
    .select([
      'cases.id as caseId',
      'outcomes.claim_number as claimNumber',
      'outcomes.payer',
      'outcomes.reason',
      'outcomes.diagnosis_group as diagnosisGroup',
      'outcomes.decided_on as on',
      'outcomes.appealed_on as appealedOn',
      'outcomes.result',
      'outcomes.claimed_paise as claimedPaise',
      'outcomes.recovered_paise as recoveredPaise',
    ])
    .select(({ selectFrom }) =>
      selectFrom('appeals')
        .select(({ fn }) => fn.max('sent_on').as('day'))
        .whereRef('appeals.case_id', '=', 'cases.id')
        .whereRef('appeals.sent_on', '<=', 'outcomes.decided_on')
        .as('sentOn'),
    )
    .execute();
  return rows.map((row) => {
    const sentOn = row.sentOn ?? row.appealedOn;
    return Object.assign(row, {
      days: sentOn && sentOn <= row.on ? daysBetween(sentOn, row.on) : null,
      isRepeat: false,
    });
  });
}

async function undecidedClaims(db: Db, desk: string): Promise<Denial[]> {
  const rows = await db
    .selectFrom('cases')
    .selectAll()
    .where('desk', '=', desk)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('outcomes')
            .select('result')
            .where('outcomes.owner', '=', desk)
            .whereRef('outcomes.claim_key', '=', 'cases.claim_key')
            .whereRef('outcomes.payer', '=', 'cases.payer'),
        ),
      ),
    )
    .execute();
  return rows.flatMap((row) => {
    const claim = claimOf(row);
    if (!DENIED.includes(claim.status)) return [];
    return {
      ...{ caseId: row.id, payer: row.payer, result: null, recoveredPaise: null, days: null, isRepeat: false },
      claimNumber: claim.claimNumber ?? row.claim_key,
      reason: claim.reasons[0] ?? 'unknown',
      diagnosisGroup: claim.diagnosisGroup,
      on: claim.decidedOn ?? dayOf(new Date(row.opened_at)),
      claimedPaise: paiseAtStake(claim),
    };
  });
}

/** Claims that share only "other" or "not known" are not the same denial. */
export const patternOf = ({ payer, reason, diagnosisGroup }: Denial): string | null =>
  [reason, diagnosisGroup ?? 'unknown'].some((part) => part === 'other' || part === 'unknown')
    ? null
    : `${payer} ${reason} ${diagnosisGroup}`;

const byText = (a: string, b: string) => +(a > b) - +(a < b);

/** Each of the desk's denied claims once, the newest first. */
export async function denialsOf(db: Db, desk: string): Promise<Denial[]> {
  const denials = [...(await decidedClaims(db, desk)), ...(await undecidedClaims(db, desk))];
  const seen = new Set<string | null>();
  for (const denial of denials.sort((a, b) => byText(a.on, b.on) || byText(a.claimNumber, b.claimNumber))) {
    const pattern = patternOf(denial);
    denial.isRepeat = pattern !== null && seen.has(pattern);
    seen.add(pattern);
  }
  return denials.reverse();
}
