import { randomUUID } from 'node:crypto';
import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';
import { USUAL_LENGTHS } from '@shared/claims/work/clocks';
import { addDays } from '@shared/text/dates';
import { idsOf } from '@shared/vocabulary/catalogue';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { PAYERS } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { toCase } from '../../backend/desk/cases/find-case';
import { standingColumns } from '../../backend/desk/worklist/track-case';
import { placed } from '../../backend/desk/worklist/work-rows';
import { toRow } from '../../backend/memory/records/outcome-rows';
import { batchesOf } from '../../backend/platform/database/batches';
import type { Change } from '../../backend/platform/database/change';
import type { CaseTables } from '../../backend/platform/database/tables/cases';
import { toJson } from '../../backend/platform/database/tables/json';

export const nth = <Item>(items: Item[], n: number) => items[n % items.length] as Item;
export const patternOf = (n: number) => ({
  payer: nth(idsOf(PAYERS), n),
  reason: nth(idsOf(REASONS), n >> 2),
  diagnosisGroup: nth(idsOf(DIAGNOSIS_GROUPS), n >> 5),
});

function caseRow(n: number, { actor, at, today }: Change): CaseTables['cases'] {
  const { reason, ...pattern } = patternOf(n);
  const reading: Claim = {
    ...BLANK_CLAIM,
    ...{ ...pattern, claimNumber: `SYN/${n}`, reasons: [reason], claimType: 'cashless' },
    status: nth(['denied', 'query', 'partly_paid', 'pending'], n % 7),
    claimedPaise: 2_000_000 + (n % 997) * 10_000,
    approvedPaise: 1_000_000,
    decidedOn: addDays(today, -(n % 61)),
    denialText: 'The need for hospitalisation is not established by the documents submitted. '.repeat(3),
  };
  return {
    ...{ id: randomUUID(), desk: actor.desk, payer: pattern.payer, claim_key: `SYN/${n}` },
    ...{ patient_name: `Patient ${n}`, policy_number: `P/${n}`, reading: toJson(reading), corrections: toJson({}) },
    ...{ seen_at: at, noted_at: null, earlier_denial: null, opened_at: at, updated_at: at },
  };
}

export const standingOfRow = (row: CaseTables['cases']) =>
  standingColumns({ ...toCase(row), sent: null, decision: null }, USUAL_LENGTHS);

/** Writes in bulk the rows that opening each case would. */
export async function fill(change: Change, from: number, to: number): Promise<void> {
  const { db, at, today, actor } = change;
  for (const batch of batchesOf(Array.from({ length: to - from }, (_, n) => from + n))) {
    const cases = batch.map((n) => caseRow(n, change));
    const work = cases.map((row) =>
      placed({
        ...{ case_id: row.id, desk: row.desk, payer: row.payer, reason: toCase(row).claim.reasons[0] ?? null },
        ...{ ...standingOfRow(row), closed: 0, owner_id: null, remind_ms: null, changed_at: at },
      }),
    );
    const outcomes = batch.map((n) =>
      toRow(
        {
          ...{ ...patternOf(n), claimNumber: `OLD/${n}`, desk: actor.desk, decidedOn: addDays(today, -(n % 700)) },
          ...{
            claimType: null,
            claimedPaise: null,
            recoveredPaise: null,
            documents: [],
            argument: null,
            denialText: null,
          },
          result: nth(['overturned', 'partial', 'rejected'], n),
        },
        actor.desk,
      ),
    );
    await db.insertInto('cases').values(cases).execute();
    await db.insertInto('work').values(work).execute();
    await db
      .insertInto('outcomes')
      .values(outcomes.map((row) => ({ ...row, owner_assumed: 0 })))
      .execute();
  }
}
