import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { recoveryFolder } from '../folder/journal';
import { writeOnce } from '../write-whole';

export const RECOVERY_KEY_FILE = 'recovery-key.txt';

export interface RecoveryKey {
  /** Opens backups. */
  secret: string;
  /** What they are encrypted to. */
  recipient: string;
}

/** The standard `age` tool takes this with `-i`. */
export const keyFileOf = ({ secret, recipient }: RecoveryKey): string =>
  `# ClaimShield recovery key. It opens this service's backups, so keep it apart from them.\n# public key: ${recipient}\n${secret}\n`;

export async function readRecoveryKey(file: string): Promise<RecoveryKey> {
  const text = await readFile(file, 'utf8').catch(({ code }) => {
    throw new InputError(`The recovery key ${file} cannot be read (${code}). Check the file's name and rights.`);
  });
  const secret = /AGE-SECRET-KEY-1\w+/.exec(text)?.[0] ?? '';
  try {
    return { secret, recipient: await identityToRecipient(secret) };
  } catch {
    throw new InputError(`${file} holds no recovery key, or a damaged one. Use the copy that the admin saved.`);
  }
}

/** The data folder's recovery key, made on first use. It has nothing to do with the other keys, which older backups show. */
export async function recoveryKeyOf(dataFolder: string): Promise<RecoveryKey> {
  const file = join(dataFolder, RECOVERY_KEY_FILE);
  await writeOnce(file, async () => {
    const secret = await generateX25519Identity();
    return keyFileOf({ secret, recipient: await identityToRecipient(secret) });
  });
  return readRecoveryKey(file);
}

export const keptCopyOf = ({ recipient }: RecoveryKey): string => join(recoveryFolder(), `${recipient}.txt`);

/** So that a restore on this computer needs no typing, even after the data folder is lost. */
export async function keepCopy(key: RecoveryKey): Promise<void> {
  await mkdir(recoveryFolder(), { recursive: true, mode: 0o700 });
  await writeOnce(keptCopyOf(key), async () => keyFileOf(key));
}

/** The keys that this computer has kept, and that of a data folder. */
export async function keysAtHand(dataFolder: string): Promise<RecoveryKey[]> {
  const kept = (await readdir(recoveryFolder()).catch(() => [])).filter((name) => name.endsWith('.txt'));
  const files = [join(dataFolder, RECOVERY_KEY_FILE), ...kept.map((name) => join(recoveryFolder(), name))];
  const read = await Promise.allSettled(files.map(readRecoveryKey));
  return read.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
