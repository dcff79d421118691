import { MAX_TABLE_BYTES } from '@shared/reading/registers/table';
import { dayOf } from '@shared/text/dates';
import { loadGlossary } from '../../desk/registers/taught-words';
import { readInput } from '../../platform/read-input';
import { withDataFolder } from '../../server/service/open-data-folder';
import { importClaims } from '../../triage/import-claims';
import { readClaimsFile } from '../../triage/read-claims-file';
import { type Options, print } from '../terminal/options';

export async function importClaimsFile(file: string, options: Options): Promise<void> {
  const bytes = await readInput(file, MAX_TABLE_BYTES);
  const { notes, ...counts } = await withDataFolder(options, async (folder) => {
    const { ledger, operator, keys } = folder;
    const settings = { glossary: await loadGlossary(folder, operator.desk, []), today: dayOf(ledger.now()) };
    const lines = await readClaimsFile(file, bytes, console.error, settings);
    return ledger.write(operator, (change) => importClaims(change, keys, lines));
  });
  for (const note of notes) console.error(note);
  print(options, counts, ({ imported, unchanged }) => `${imported} imported, ${unchanged} unchanged.`);
}
