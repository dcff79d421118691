import type { Payer } from '@shared/claims/payers';
import type { Db } from '../database/connect';
import type { OutcomeRow } from '../history/outcome-rows';

export const memoryIdOf = (row: Pick<OutcomeRow, 'payer' | 'claim_key' | 'decided_on'>): string =>
  `outcome:${row.payer}:${row.decided_on}:${encodeURIComponent(row.claim_key)}`;

/** What Hindsight should hold under this id, or `null` when the ledger no longer has it. */
export async function loadOutcomeDocument(db: Db, id: string) {
  const [, payer, decidedOn = '', key = ''] = id.split(':');
  const row = await db
    .selectFrom('outcomes')
    .selectAll()
    .where((outcome) =>
      outcome.and({ payer: payer as Payer, decided_on: decidedOn, claim_key: decodeURIComponent(key) }),
    )
    .executeTakeFirst();
  if (!row) return null;
  return {
    id,
    text: row.argument ?? row.reason,
    tags: [`payer:${row.payer}`, `reason:${row.reason}`],
    on: row.decided_on,
  };
}
