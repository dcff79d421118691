import { InputError } from '@shared/input-error';
import { resetPassword as reset } from '../../../platform/people/accounts';
import { findByUsername } from '../../../platform/people/people';
import { withDataFolder } from '../../../server/service/open-data-folder';
import { type Options, print } from '../../terminal/options';

export const resetPassword = (typed: string, options: Options): Promise<void> =>
  withDataFolder(options, async ({ ledger, keys, operator, path }) => {
    const row = await findByUsername(ledger.db, typed.trim().toLowerCase());
    if (!row) throw new InputError(`Nobody has the user name "${typed}" in ${path}.`);
    const given = await ledger.write({ ...operator, desk: row.desk }, (change) => reset(change, keys, row.id));
    print(
      options,
      { username: row.username, ...given },
      ({ code }) =>
        `${row.name} is signed out everywhere. Within a day, they choose "I have a one-time code" in the side panel and enter ${code}`,
    );
  });
