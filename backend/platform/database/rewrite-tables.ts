import { setTimeout as sleep } from 'node:timers/promises';

const WAIT_FOR_READERS_MS = 5_000;
const POLL_MS = 100;

export type Query = (statement: string) => Promise<object[]>;

/** PostgreSQL keeps a deleted row, even through a vacuum, for any transaction that began before it was deleted. */
async function outwaitReaders(query: Query): Promise<void> {
  const [{ now }] = (await query('select pg_current_xact_id()::xid::text as now')) as [{ now: string }];
  const older = `
    select 1 from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid() and age(backend_xmin) >= age('${now}'::xid)`;
  for (const started = performance.now(); (await query(older)).length > 0; await sleep(POLL_MS))
    if (performance.now() - started > WAIT_FOR_READERS_MS) throw new Error('An older transaction is still open.');
}

/** Writes PostgreSQL's tables afresh, without their deleted rows: these, or else all. Throws if it cannot now. */
export async function rewriteTables(query: Query, tables: string[] = []): Promise<void> {
  await outwaitReaders(query);
  await query(`vacuum (full, analyze) ${tables.join(', ')}`);
}
