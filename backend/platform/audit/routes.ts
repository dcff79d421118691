import type { AuditFilter, auditApi } from '@shared/api/audit';
import type { Person } from '@shared/api/people';
import type { Routes } from '../calls/route';
import { countRows } from '../database/count-rows';
import { Refusal } from '../refusal';
import { entriesAsCsv, matching, namer } from './entries';
import { verifyAudit } from './verify';

const PAGE = 30;
/** The panel holds an export in memory. The command streams any number. */
const MAX_EXPORTED = 50_000;

const seenBy = ({ roles, desk }: Person, filter: AuditFilter) =>
  roles.includes('admin') ? filter : { ...filter, desk };

export const auditRoutes: Routes<typeof auditApi> = {
  async auditLog({ input: { before = Number.MAX_SAFE_INTEGER, ...filter }, person, db }) {
    const rows = await matching(db, seenBy(person, filter))
      .selectAll()
      .where('seq', '<', before)
      .orderBy('seq', 'desc')
      .limit(PAGE + 1)
      .execute();
    const entries = rows.slice(0, PAGE).map(await namer(db));
    return { entries, older: rows.length > PAGE ? (entries.at(-1)?.seq ?? null) : null };
  },

  async exportAudit({ input, person, db, write }) {
    const filter = seenBy(person, input);
    const entries = await countRows(matching(db, filter));
    if (entries > MAX_EXPORTED) {
      throw new Refusal(
        413,
        `${entries} entries match, and the limit is ${MAX_EXPORTED}. Choose fewer days, or run "claimshield audit export".`,
      );
    }
    let csv = '';
    for await (const lines of entriesAsCsv(db, filter)) csv += lines;
    await write((change) => change.audit('audit.export', person.desk, { entries }));
    return { csv };
  },

  verifyAudit: ({ service }) => verifyAudit(service),
};
