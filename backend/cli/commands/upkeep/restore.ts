import { resolve } from 'node:path';
import { restore } from '../../../server/upkeep/restore';
import { type Options, print } from '../../terminal/options';

type Restored = Awaited<ReturnType<typeof restore>>;

function describeErasures({ madeAt, erasuresKnown, erasedAgain }: Restored): string {
  const again = `Claims that were erased after this backup, and are now erased again: ${erasedAgain}.`;
  if (erasuresKnown) return again;
  const warning = `WARNING: this computer does not know who was erased after ${madeAt}. Such patients are back: erase them again.`;
  return erasedAgain > 0 ? `${again}\n${warning}` : warning;
}

const describeAccess = ({ admins }: Restored) =>
  [
    'Everyone is signed out. People and hospital systems are kept out until an admin confirms them in the side panel.',
    admins.length > 0
      ? `The admins who can sign in, with the passwords that they had then: ${admins.join(', ')}.`
      : 'No admin can sign in yet. Set the service up, or let one in with `claimshield reset-password USERNAME`.',
  ].join('\n');

export async function restoreBackup(file: string, options: Options & { recoveryKey?: string }): Promise<void> {
  const path = resolve(options.data);
  const restored = await restore(file, { path, databaseUrl: process.env.DATABASE_URL }, options.recoveryKey);
  print(options, { ...restored, data: path }, ({ rows, madeAt, audit }) =>
    [
      `Restored ${rows} records, as they stood at ${madeAt}, to ${path}.`,
      audit.fault
        ? `The audit log did NOT verify when this backup was made. ${audit.fault}`
        : 'The audit log is whole.',
      describeErasures(restored),
      describeAccess(restored),
      "Start the service: it fills Hindsight's memory again by itself.",
    ].join('\n'),
  );
}
