import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';
import type { Deed } from '@shared/claims/life/case-event';
import { addDays, type Day } from '@shared/text/dates';
import { idsOf } from '@shared/vocabulary/catalogue';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { PAYERS } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { addEvents } from '../../backend/desk/cases/add-events';
import { toRow } from '../../backend/memory/records/outcome-rows';
import { batchesOf } from '../../backend/platform/database/batches';
import type { Change } from '../../backend/platform/database/change';

export const nth = <Item>(items: Item[], n: number) => items[n % items.length] as Item;
export const patternOf = (n: number) => ({
  payer: nth(idsOf(PAYERS), n),
  reason: nth(idsOf(REASONS), n >> 2),
  diagnosisGroup: nth(idsOf(DIAGNOSIS_GROUPS), n >> 5),
});

export function claimNumbered(n: number, today: Day): Claim {
  const { reason, ...pattern } = patternOf(n);
  return {
    ...BLANK_CLAIM,
    ...{ ...pattern, claimNumber: `SYN/${n}`, reasons: [reason], claimType: 'cashless' },
    ...{ patientName: `Patient ${n}`, policyNumber: `P/${n}` },
    status: nth(['denied', 'query', 'partly_paid', 'pending'], n % 7),
    claimedPaise: 2_000_000 + (n % 997) * 10_000,
    approvedPaise: 1_000_000,
    decidedOn: addDays(today, -(n % 61)),
    denialText: 'The need for hospitalisation is not established by the documents submitted. '.repeat(3),
  };
}

/** Opens cases of so many events, the last of them the payer's, and adds as many past outcomes. */
export async function fill(change: Change, from: number, to: number, events = 1): Promise<void> {
  const { db, today, actor } = change;
  const deeds = Array.from(
    { length: events - 1 },
    (_, step): Deed => ({ type: 'sent', what: 'query_reply', on: addDays(today, -62 - step) }),
  );
  for (const batch of batchesOf(Array.from({ length: to - from }, (_, n) => from + n))) {
    await addEvents(
      change,
      batch.map((n) => ({ claim: claimNumbered(n, today), from: 'register', deeds })),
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
          appealedOn: addDays(today, -(n % 700) - (n % 45)),
          result: nth(['overturned', 'partial', 'rejected'], n),
        },
        actor.desk,
      ),
    );
    await db
      .insertInto('outcomes')
      .values(outcomes.map((row) => ({ ...row, owner_assumed: 0, doubted: 0 })))
      .execute();
  }
}
