import { historyLine } from '@shared/history/history-line';
import { withDataFolder } from '../../data-folder';
import { importHistory } from '../../history/import-history';
import { readJsonLines } from '../json-lines';
import { type Options, print } from '../options';

export async function importFiles(files: string[], options: Options): Promise<void> {
  const lines = (await Promise.all(files.map((file) => readJsonLines(file, historyLine)))).flat();
  const counts = await withDataFolder(options, ({ ledger, operator }) =>
    ledger.write(operator, (change) => importHistory(change, lines)),
  );
  print(options, counts, ({ imported, unchanged }) => `${imported} imported, ${unchanged} unchanged.`);
}
