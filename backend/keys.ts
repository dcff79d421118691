import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { newSigningKeys } from '@shared/rules/bundle';
import { type Db, isPostgres } from './database/connect';

export interface Keys {
  /** Signs rule bundles. Browsers pin its public half. */
  bundle: Awaited<ReturnType<typeof newSigningKeys>>;
  /** The root of every keyed hash. */
  secret: string;
}

/** A hash that only this data folder can make. Each `purpose` has hashes of its own. */
export const keyedHash = ({ secret }: Keys, purpose: string, value: string | Buffer): string =>
  createHmac('sha256', secret).update(`${purpose}\n`).update(value).digest('base64');

export const KEYS_FILE = 'keys.json';

function parseKeys(text: string, path: string): Keys {
  try {
    const keys: Keys = JSON.parse(text);
    if (keys.secret && keys.bundle.privateJwk) return keys;
  } catch {
    // The parser's own message would quote the keys.
  }
  throw new InputError(`${path} is damaged. Restore a backup into a new folder, and copy its ${KEYS_FILE} here.`);
}

/** The data folder's keys, made on first use in a file that only its owner can read. */
export async function loadKeys(dataFolder: string): Promise<Keys> {
  const path = join(dataFolder, KEYS_FILE);
  const read = async () => parseKeys(await readFile(path, 'utf8'), path);
  try {
    return await read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const keys: Keys = { bundle: await newSigningKeys(), secret: randomBytes(32).toString('base64url') };
  // Linking is atomic and fails if the file exists, so two processes that start at once end with the same keys.
  const draft = `${path}.${randomUUID()}`;
  await writeFile(draft, JSON.stringify(keys), { mode: 0o600, flush: true });
  await link(draft, path).catch((error) => error.code === 'EEXIST' || Promise.reject(error));
  await rm(draft);
  return read();
}

const printOf = (keys: Keys) => keyedHash(keys, 'keys-print', '');

/** A copy of the service with other keys would sign rules that browsers refuse, and know nobody's PIN. */
export async function refuseOtherKeys(db: Db, keys: Keys, dataFolder: string): Promise<void> {
  if (!isPostgres(db)) return;
  const known = await db.selectFrom('ledger_head').select('keys_print').executeTakeFirst();
  if (!known?.keys_print || known.keys_print === printOf(keys)) return;
  throw new InputError(
    `${dataFolder} does not hold the keys of the ledger at DATABASE_URL. ` +
      `Copy ${KEYS_FILE} and audit-head into it from the data folder of the first copy of the service.`,
  );
}

/** The first copy of the service to open a shared ledger gives it its keys. */
export async function bindKeys(db: Db, keys: Keys, dataFolder: string): Promise<void> {
  if (!isPostgres(db)) return;
  await db.updateTable('ledger_head').set('keys_print', printOf(keys)).where('keys_print', 'is', null).execute();
  await refuseOtherKeys(db, keys, dataFolder);
}

const MARK_LENGTH = 22;

/** Hashes identifiers for fraud links. One phone number gives each desk another hash, so no link crosses desks. */
export function markHash({ secret }: Pick<Keys, 'secret'>, desk: string): (text: string) => string {
  const key = createHmac('sha256', secret).update(`triage:${desk}`).digest();
  return (text) => createHmac('sha256', key).update(text).digest('base64url').slice(0, MARK_LENGTH);
}
