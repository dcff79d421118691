import type { DoubtedWin } from '@shared/api/insights';
import { claimKey } from '@shared/claims/claim-key';
import { removeOutcomes } from '../../memory/history/record-outcomes';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { reworkClaims } from '../cases/rework-cases';

/** Wins from before a win needed an appeal behind it, which have none on record. */
export const doubtedWins = (db: Db, desk: string): Promise<DoubtedWin[]> =>
  db
    .selectFrom('outcomes')
    .select([
      'payer',
      'claim_number as claimNumber',
      'decided_on as decidedOn',
      'result',
      'recovered_paise as recoveredPaise',
    ])
    .where((row) => row.and({ owner: desk, doubted: 1 }))
    .orderBy('decided_on', 'desc')
    .execute();

type WhichWin = Pick<DoubtedWin, 'payer' | 'claimNumber' | 'decidedOn'>;

export async function settleDoubts(change: Change, wins: WhichWin[], areReal: boolean): Promise<void> {
  for (const { payer, claimNumber, decidedOn } of wins) {
    const key = { payer, claim_key: claimKey(claimNumber), decided_on: decidedOn };
    const settled = await change.db
      .updateTable('outcomes')
      .set({ doubted: 0 })
      .where((row) => row.and({ ...key, owner: change.actor.desk, doubted: 1 }))
      .returning('payer')
      .executeTakeFirst();
    if (settled && !areReal) await removeOutcomes(change, [key]);
  }
  await reworkClaims(
    change,
    wins.map(({ claimNumber }) => claimKey(claimNumber)),
  );
  await change.audit('outcome.doubts', change.actor.desk, { wins: wins.length, areReal });
  await change.announce('history');
}
