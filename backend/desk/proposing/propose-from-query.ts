import { claimKey } from '@shared/claims/claim-key';
import { papersAskedFor } from '@shared/documents/papers-asked-for';
import { nameOfPayer } from '@shared/vocabulary/payers';
import type { Change } from '../../platform/database/change';
import type { Case } from '../cases/find-case';
import { pastPackets } from './past-packets';
import { proposePaper } from './propose-paper';

const MIN_QUERIES = 3;

/** Notes the papers that a query asks for, and proposes any that this payer keeps asking for. */
async function proposeFromQuery(change: Change, { id: caseId, claim, life }: Case): Promise<void> {
  const { payer, claimNumber } = claim;
  if (claim.status !== 'query' || !claimNumber || life.currentMessage?.from === 'register') return;
  const { desk } = change.actor;
  for (const kind of papersAskedFor(claim.denialText ?? '')) {
    const fresh = await change.db
      .insertInto('queried_papers')
      .values({ desk, payer, kind, claim_key: claimKey(claimNumber), diagnosis_group: claim.diagnosisGroup })
      .onConflict((conflict) => conflict.doNothing())
      .returning('kind')
      .executeTakeFirst();
    if (!fresh) continue;
    const queries = await change.db
      .selectFrom('queried_papers')
      .selectAll()
      .where((row) => row.and({ desk, payer, kind }))
      .execute();
    if (queries.length < MIN_QUERIES) continue;

    const isOneIllness = queries.every(({ diagnosis_group }) => diagnosis_group === claim.diagnosisGroup);
    const evidence = `${nameOfPayer(payer)} raised a query for it on ${queries.length} claims`;
    const [sent] = await pastPackets(change.db, { desk, payer, claimNumber });
    await proposePaper(change, {
      ...{ kind, evidence, caseId, source: 'queries', why: `${evidence}.`, packet: sent?.packet },
      scope: { payer, diagnosisGroup: (isOneIllness && claim.diagnosisGroup) || undefined },
      claimNumbers: queries.map(({ claim_key }) => claim_key),
    });
  }
}

export async function proposeFromQueries(change: Change, cases: Case[]): Promise<void> {
  for (const found of cases) await proposeFromQuery(change, found);
}
