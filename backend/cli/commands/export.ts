import { rm, writeFile } from 'node:fs/promises';
import { issuerOf } from '@shared/history/bulletin';
import { InputError } from '@shared/input-error';
import { TABLE_FORMATS } from '@shared/reading/registers/table';
import { formatDay } from '@shared/text/dates';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { historyFile } from '../../desk/registers/history-file';
import { type ExportedLine, exportHistory } from '../../memory/history/export-history';
import { explained, StorageFault } from '../../platform/database/storage-fault';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

const describe = (line: ExportedLine) =>
  line.type === 'bulletin'
    ? `${formatDay(line.effectiveOn)}  Bulletin  ${issuerOf(line)}: ${line.text}`
    : `${formatDay(line.decidedOn)}  ${line.claimNumber}  ${nameOfPayer(line.payer)}  ${REASONS[line.reason].name}: ${RESULTS[line.result].name}`;

const FORMATS = [...TABLE_FORMATS, 'jsonl'] as const;

async function save(path: string, lines: ExportedLine[]): Promise<void> {
  const format = FORMATS.find((ending) => path.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new InputError(`${path}: the name must end in .${FORMATS.join(', .')}.`);
  await writeFile(path, await historyFile(format, lines), { flag: 'wx' }).catch(
    async (error: NodeJS.ErrnoException) => {
      if (error.code === 'EEXIST')
        throw new InputError(`${path} already exists, and was left as it is. Give a new name.`);
      const fault = explained(error);
      if (fault instanceof StorageFault && error.syscall === 'write') {
        // Half a history would pass for the whole.
        await rm(path, { force: true });
        throw new InputError(`${path} was not written. ${fault.message}`);
      }
      throw new InputError(
        `${path} cannot be written (${error.code}). Check its folder, and that no program has it open.`,
      );
    },
  );
}

export async function exportAll(options: Options & { to?: string; desk?: string }): Promise<void> {
  const lines = await withDataFolder(options, ({ ledger }) => exportHistory(ledger, options.desk));
  if (options.to === undefined) {
    for (const line of lines) print(options, line, describe);
    return;
  }
  await save(options.to, lines);
  print(
    options,
    { exported: lines.length, file: options.to },
    ({ exported, file }) => `${exported} written to ${file}.`,
  );
}
