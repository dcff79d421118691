import { resolve } from 'node:path';
import { verifyAudit } from '../../audit/verify';
import { restore } from '../../backup/restore';
import { withDataFolder } from '../../data-folder';
import { type Options, print } from '../options';

export async function restoreBackup(file: string, options: Options): Promise<void> {
  const path = resolve(options.data);
  const restored = await restore(file, { path, databaseUrl: process.env.DATABASE_URL });
  const audit = await withDataFolder(options, async (folder) => {
    const { ledger, operator } = folder;
    await ledger.write(operator, (change) => change.audit('audit.restore', ledger.id, restored));
    return verifyAudit(folder);
  });
  print(options, { ...restored, data: path, audit }, ({ rows, madeAt }) =>
    [
      `Restored ${rows} records, as they stood at ${madeAt}, to ${path}.`,
      audit.fault
        ? `The audit log did NOT verify when this backup was made. ${audit.fault}`
        : 'The audit log is whole.',
      "Start the service: it fills Hindsight's memory again by itself.",
    ].join('\n'),
  );
}
