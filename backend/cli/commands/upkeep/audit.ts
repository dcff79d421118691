import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type AuditEntry, type AuditFilter, auditFilter, type Verification } from '@shared/api/audit';
import { InputError } from '@shared/input-error';
import { describeIssues } from '@shared/schema/issues';
import type { DeskData } from '../../../memory/stores';
import { entriesAsCsv, namer, readEntries } from '../../../platform/audit/entries';
import { reseal } from '../../../platform/audit/signed-head';
import { verifyAudit } from '../../../platform/audit/verify';
import type { Db } from '../../../platform/database/connect';
import { withDataFolder } from '../../../server/service/open-data-folder';
import { type Options, print } from '../../terminal/options';

type AuditOptions = Options & AuditFilter & { csv: boolean };

const describeEntry = ({ seq, at, desk, actorName, action, subject, subjectName, detail }: AuditEntry) =>
  [seq, at, desk, actorName, action, subjectName ?? subject, detail].join('  ').replace(/\p{Cc}/gu, ' ');

function describeVerification({ intact, entries, signed }: Verification): string {
  if (!intact) return 'The audit log does NOT verify.';
  const unsigned = entries > signed ? `; the last ${entries - signed} will be signed with the next change` : '';
  return `The audit log is whole: ${entries} entries${unsigned}.`;
}

async function* entriesAsLines(db: Db, filter: AuditFilter, json: boolean) {
  const named = await namer(db);
  for await (const rows of readEntries(db, filter)) {
    yield rows.map((row) => `${json ? JSON.stringify(named(row)) : describeEntry(named(row))}\n`).join('');
  }
}

const ACTIONS = {
  async verify(folder: DeskData, options: AuditOptions) {
    const verification = await verifyAudit(folder);
    print(options, verification, describeVerification);
    if (verification.fault) throw new InputError(verification.fault);
  },

  async export({ ledger: { db } }: DeskData, options: AuditOptions) {
    const { data: filter, error } = auditFilter.safeParse(options);
    if (error) throw new InputError(describeIssues(error));
    const lines = options.csv ? entriesAsCsv(db, filter) : entriesAsLines(db, filter, options.json);
    await pipeline(Readable.from(lines), process.stdout, { end: false });
  },

  async reseal(folder: DeskData, options: AuditOptions) {
    print(options, await reseal(folder), ({ seq }) => `The log is signed as it stands. Entry ${seq} records that.`);
  },
};

export const audit = (action: keyof typeof ACTIONS, options: AuditOptions): Promise<void> =>
  withDataFolder(options, (folder) => ACTIONS[action](folder, options));
