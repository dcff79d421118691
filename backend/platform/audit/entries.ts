import { setImmediate } from 'node:timers/promises';
import type { AuditEntry, AuditFilter } from '@shared/api/audit';
import { addDays, type Day } from '@shared/text/dates';
import { stringify } from 'csv-stringify/sync';
import type { Db } from '../database/connect';
import type { AuditTables } from '../database/tables/audit';

type Row = AuditTables['audit'];

const ROWS_PER_READ = 1_000;
const LAST_DAY = '9999-12-30';

const startInIndia = (day: Day) => new Date(`${day}T00:00:00+05:30`).toISOString();

export function matching(db: Db, { from, to, desk, actor, action, subject }: AuditFilter) {
  let rows = db.selectFrom('audit');
  if (from) rows = rows.where('at', '>=', startInIndia(from));
  if (to && to < LAST_DAY) rows = rows.where('at', '<', startInIndia(addDays(to, 1)));
  if (desk) rows = rows.where('desk', '=', desk);
  if (subject) rows = rows.where('subject', '=', subject);
  if (actor) {
    const named = db.selectFrom('people').select('id').where('username', '=', actor.toLowerCase());
    rows = rows.where((row) => row.or([row('actor', '=', actor), row('actor', 'in', named)]));
  }
  if (action) {
    // Not LIKE, in which the filter's own % and _ would be wildcards.
    const group = `${action}.`;
    rows = rows.where((row) =>
      row.or([
        row('action', '=', action),
        row(row.fn('substr', ['action', row.lit(1), row.lit(group.length)]), '=', group),
      ]),
    );
  }
  return rows;
}

/** Oldest first, a batch at a time, so that a log of any length neither fills memory nor holds up other requests. */
export async function* readEntries(db: Db, filter: AuditFilter = {}): AsyncGenerator<Row[]> {
  for (let after = Number.MIN_SAFE_INTEGER; ; await setImmediate()) {
    const rows = await matching(db, filter)
      .selectAll()
      .where('seq', '>', after)
      .orderBy('seq')
      .limit(ROWS_PER_READ)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last.seq;
  }
}

/** A function that adds the names of the people, desks, PCs and systems that an entry knows by id. */
export async function namer(db: Db): Promise<(row: Row) => AuditEntry> {
  const names = new Map([['operator', 'ClaimShield']]);
  for (const table of ['desks', 'people', 'pcs', 'webhook_senders'] as const) {
    for (const { id, name } of await db.selectFrom(table).select(['id', 'name']).execute()) names.set(id, name);
  }
  return (row) => ({
    ...row,
    actorName: names.get(row.actor) ?? row.actor,
    subjectName: names.get(row.subject) ?? null,
  });
}

const COLUMNS = ['seq', 'at', 'desk', 'actor', 'actorName', 'action', 'subject', 'subjectName', 'detail', 'hash'];

export async function* entriesAsCsv(db: Db, filter: AuditFilter): AsyncGenerator<string> {
  const named = await namer(db);
  // Without the byte order mark, Excel misreads names in Indian scripts.
  yield stringify([COLUMNS], { bom: true });
  for await (const rows of readEntries(db, filter)) {
    yield stringify(rows.map(named), { columns: COLUMNS, escape_formulas: true });
  }
}
