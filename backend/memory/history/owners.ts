import { claimKey } from '@shared/claims/claim-key';
import type { Outcome } from '@shared/claims/outcome';
import type { HistoryLine } from '@shared/history/history-line';
import { batchesOf } from '../../platform/database/batches';
import type { Actor, Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { markStale } from '../outbox/outbox';
import { memoryIdOf } from '../outbox/outcome-documents';
import { NOT_RELEASED } from '../records/outcome-rows';

type Decided = Pick<Outcome, 'payer' | 'claimNumber' | 'decidedOn'>;

/** The owner of an old row that no desk can be shown to have imported. Only a command may give it to one. */
export const NO_DESK = '';
const CLAIMS_NAMED = 10;

/** Those of these decisions that would overwrite or outdate a result that another desk has recorded. */
export async function ofOtherDesks<Given extends Decided>(db: Db, actor: Actor, given: Given[]): Promise<Given[]> {
  const found: Given[] = [];
  for (const batch of batchesOf(given)) {
    const keys = batch.map(({ claimNumber }) => claimKey(claimNumber));
    const rows = await db
      .selectFrom('outcomes')
      .select(['payer', 'claim_key', 'decided_on', 'superseded_on'])
      .where('claim_key', 'in', keys)
      .where('owner', 'not in', actor.id === 'operator' ? [actor.desk, NO_DESK] : [actor.desk])
      .execute();
    const taken = new Set(
      rows.map((row) => `${row.payer} ${row.claim_key} ${row.superseded_on ? row.decided_on : 'any day'}`),
    );
    found.push(
      ...batch.filter(({ payer, decidedOn }, at) =>
        [decidedOn, 'any day'].some((day) => taken.has(`${payer} ${keys[at]} ${day}`)),
      ),
    );
  }
  return found;
}

/** Lines by the desk that they name, by its id or its name. Any other label is the register's own, such as a ward. */
export async function linesByDesk<Line extends { desk?: string | null }>(db: Db, ownDesk: string, lines: Line[]) {
  const desks = await db.selectFrom('desks').select(['id', 'name']).execute();
  // Two desks may share a name, and then it means the importer's.
  desks.sort((a, b) => +(a.id === ownDesk) - +(b.id === ownDesk));
  const named = new Map([
    ...desks.map(({ id, name }) => [name.toLowerCase(), id] as const),
    ...desks.map(({ id }) => [id.toLowerCase(), id] as const),
  ]);
  const byDesk = new Map<string, Line[]>([[ownDesk, []]]);
  for (const line of lines) {
    const desk = named.get(line.desk?.toLowerCase() ?? '') ?? ownDesk;
    if (!byDesk.has(desk)) byDesk.set(desk, []);
    byDesk.get(desk)?.push(line);
  }
  return byDesk;
}

/** Parts the lines that a desk may import from those that name another desk, or another desk's claim. */
export async function sortOut(db: Db, actor: Actor, lines: HistoryLine[]) {
  const named = (await linesByDesk(db, actor.desk, lines)).get(actor.desk) ?? [];
  const own = new Set(named);
  const outcomes = named.filter((line) => line.type === 'outcome');
  for (const line of await ofOtherDesks(db, actor, outcomes)) own.delete(line);
  const skipped = lines
    .filter((line) => !own.has(line))
    .map((line) => (line.type === 'outcome' ? line.claimNumber : 'a bulletin'));
  return { own: lines.filter((line) => own.has(line)), skipped };
}

export function describeSkipped(claimNumbers: string[]): string {
  const more = claimNumbers.length - CLAIMS_NAMED;
  const listed = claimNumbers.slice(0, CLAIMS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return `Left out, because the row names another desk, or another desk has recorded that claim's result: ${listed}.`;
}

/** A history may be imported before its desks are set up. A new desk then takes the rows that bear its id, unless they are another's. */
export async function adoptOutcomes(change: Change, desk: string): Promise<void> {
  const rows = await change.db
    .updateTable('outcomes')
    .set({ owner: desk, owner_assumed: 0, ...NOT_RELEASED })
    .where('desk', '=', desk)
    .where((row) => row.or([row('owner', '=', NO_DESK), row('owner_assumed', '=', 1)]))
    .returning(['payer', 'claim_key', 'decided_on'])
    .execute();
  if (rows.length === 0) return;
  for (const batch of batchesOf(rows)) await markStale(change, batch.map(memoryIdOf));
  await change.audit('history.adopt', desk, { rows: rows.length });
  await change.announce('history');
}
