import { makeDataFolder } from '../platform/folder/data-folder';
import { loadKeys } from '../platform/folder/keys';

/** The environment that gives a test a ledger of its own: on SQLite, unless a PostgreSQL server is named. */
export async function ledgerEnv(serverUrl = process.env.TEST_POSTGRES_URL, template = undefined) {
  if (!serverUrl) return {};
  const { newDatabase } = await import('./postgres-server');
  return { DATABASE_URL: await newDatabase(serverUrl, template) };
}

/** A database that has its tables already is refused beside a folder that has no keys. */
async function migratedFor(folder) {
  const { TEST_POSTGRES_URL, TEST_POSTGRES_TEMPLATE } = process.env;
  if (!TEST_POSTGRES_URL) return {};
  await makeDataFolder(folder);
  await loadKeys(folder);
  return ledgerEnv(TEST_POSTGRES_URL, TEST_POSTGRES_TEMPLATE);
}

const byFolder = new Map();

/** The same for every service and command that a test runs on one data folder. */
export function ledgerEnvOf(folder) {
  if (!byFolder.has(folder)) byFolder.set(folder, migratedFor(folder));
  return byFolder.get(folder);
}
