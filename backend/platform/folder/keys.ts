import { createHmac, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { newSigningKeys } from '@shared/rules/bundle';
import type { Db } from '../database/connect';
import { writeOnce } from '../write-whole';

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

const KEYS_CURE =
  `Copy ${KEYS_FILE} here from another copy of the service, or from a backup restored into a new folder; ` +
  'if every copy is lost, run `claimshield replace-keys`.';

function parseKeys(text: string, path: string): Keys {
  try {
    const keys: Keys = JSON.parse(text);
    if (keys.secret && keys.bundle.privateJwk) return keys;
  } catch {
    // The parser's own message would quote the keys.
  }
  throw new InputError(`${path} is damaged. ${KEYS_CURE}`);
}

/** The data folder's keys, made on first use. */
export async function loadKeys(dataFolder: string): Promise<Keys> {
  const path = join(dataFolder, KEYS_FILE);
  await writeOnce(path, async () => {
    const keys: Keys = { bundle: await newSigningKeys(), secret: randomBytes(32).toString('base64url') };
    return JSON.stringify(keys);
  });
  return parseKeys(await readFile(path, 'utf8'), path);
}

const printOf = (keys: Keys) => keyedHash(keys, 'keys-print', '');

const knownPrint = async (db: Db) =>
  (await db.selectFrom('ledger_head').select('keys_print').executeTakeFirst())?.keys_print;

/** With other keys the service would sign rules that browsers refuse, and know no PIN, fraud link or erasure. */
export async function refuseOtherKeys(db: Db, keys: Keys, dataFolder: string): Promise<void> {
  const known = await knownPrint(db);
  if (!known || known === printOf(keys)) return;
  throw new InputError(
    `${dataFolder} does not hold the keys of this ledger: its ${KEYS_FILE} is another's. ${KEYS_CURE}`,
  );
}

/** For a ledger that exists, which must never be given new keys unasked. */
export function refuseMissingKeys(dataFolder: string): void {
  if (existsSync(join(dataFolder, KEYS_FILE))) return;
  throw new InputError(`${dataFolder} does not hold the keys of this ledger: ${KEYS_FILE} is missing. ${KEYS_CURE}`);
}

/** The first to open a ledger gives it its keys. */
export async function bindKeys(db: Db, keys: Keys, dataFolder: string): Promise<void> {
  // Asked first, so that opening a ledger does not wait for another program's long write.
  if (!(await knownPrint(db))) {
    await db.updateTable('ledger_head').set('keys_print', printOf(keys)).where('keys_print', 'is', null).execute();
  }
  await refuseOtherKeys(db, keys, dataFolder);
}

const MARK_LENGTH = 22;

/** Hashes identifiers for fraud links. One phone number gives each desk another hash, so no link crosses desks. */
export function markHash({ secret }: Pick<Keys, 'secret'>, desk: string): (text: string) => string {
  const key = createHmac('sha256', secret).update(`triage:${desk}`).digest();
  return (text) => createHmac('sha256', key).update(text).digest('base64url').slice(0, MARK_LENGTH);
}
