import { InputError } from '@shared/input-error';
import { withDataFolder } from '../../data-folder';
import { resetPassword as reset } from '../../people/accounts';
import { findByUsername } from '../../people/people';
import { type Options, print } from '../options';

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
