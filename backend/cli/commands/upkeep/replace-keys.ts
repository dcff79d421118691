import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import { reseal } from '../../../platform/audit/signed-head';
import { connect, using } from '../../../platform/database/connect';
import { holdsLedger } from '../../../platform/database/migrate';
import { makeDataFolder, refuseNoLedger } from '../../../platform/folder/data-folder';
import { keepJournal } from '../../../platform/folder/journal';
import { KEYS_FILE, loadKeys } from '../../../platform/folder/keys';
import { withDataFolder } from '../../../server/service/open-data-folder';
import { type Options, print } from '../../terminal/options';

const LOST = [
  'The ledger has new keys, and its audit log is signed afresh. Cases, history, rules and passwords are as they were.',
  "Set again: PINs, hospital systems' secrets, and the words taught for registers.",
  'Lost: the links between new claims and earlier ones in fraud triage, and the list of erased claim numbers.',
  'Earlier letters now print from their redacted text.',
].join('\n');

export async function replaceKeys(options: Options): Promise<void> {
  const [path, databaseUrl] = [resolve(options.data), process.env.DATABASE_URL];
  if (!(await holdsLedger(path, databaseUrl))) return refuseNoLedger(path, databaseUrl);
  if (existsSync(join(path, KEYS_FILE))) {
    throw new InputError(`${path} has a ${KEYS_FILE}. If it is damaged or another's, move it away first.`);
  }
  await using(connect(path, databaseUrl), async (db) => {
    await db.updateTable('ledger_head').set({ keys_print: null }).execute();
    await db.updateTable('people').set({ pin_hash: null }).execute();
  });
  await makeDataFolder(path);
  await loadKeys(path);
  await withDataFolder(options, async (folder) => {
    const { ledger } = folder;
    // Marks made with one set of keys say nothing to a backup that holds another.
    const failure = await keepJournal(folder, [{ kind: 'gap', id: ledger.id, at: ledger.now().toISOString() }]);
    print(options, await reseal(folder), () => LOST);
    if (failure) throw failure;
  });
}
