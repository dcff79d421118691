import { MAX_TABLE_BYTES } from '@shared/reading/registers/table';
import { readInput } from '../../platform/read-input';
import { withDataFolder } from '../../server/service/open-data-folder';
import { importClaims } from '../../triage/import-claims';
import { readClaimsFile } from '../../triage/read-claims-file';
import { type Options, print } from '../terminal/options';

export async function importClaimsFile(file: string, options: Options): Promise<void> {
  const lines = await readClaimsFile(file, await readInput(file, MAX_TABLE_BYTES), console.error);
  const counts = await withDataFolder(options, ({ ledger, operator, keys }) =>
    ledger.write(operator, (change) => importClaims(change, keys, lines)),
  );
  if (counts.note) console.error(counts.note);
  print(options, counts, ({ imported, unchanged }) => `${imported} imported, ${unchanged} unchanged.`);
}
