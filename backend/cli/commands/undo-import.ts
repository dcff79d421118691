import { InputError } from '@shared/input-error';
import { counted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { lastImport, undoImport } from '../../desk/registers/undo-import';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

export async function undoLastImport(options: Options & { desk?: string }): Promise<void> {
  const undone = await withDataFolder(options, ({ ledger, operator }) =>
    ledger.write(operator, async (change) => {
      const parts = [];
      for (const row of await lastImport(change.db, options.desk)) parts.push(await undoImport(change, row));
      return parts;
    }),
  );
  if (undone.length === 0) throw new InputError('There is no import to undo.');
  for (const part of undone) {
    print(
      options,
      part,
      ({ at, imported, cases, kept }) =>
        `The import of ${formatDay(dayOf(new Date(at)))} is undone: ${counted(imported - kept, 'row')} of history, and ${counted(cases, 'case')}.${kept > 0 ? ` Left, because someone has changed them since: ${kept}.` : ''}`,
    );
  }
}
