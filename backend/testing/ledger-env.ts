/** The environment that gives a test a ledger of its own: on SQLite, unless a PostgreSQL server is named. */
export async function ledgerEnv(serverUrl = process.env.TEST_POSTGRES_URL) {
  if (!serverUrl) return {};
  const { newDatabase } = await import('./postgres-server');
  return { DATABASE_URL: await newDatabase(serverUrl) };
}

const byFolder = new Map();

/** The same for every service and command that a test runs on one data folder. */
export function ledgerEnvOf(folder) {
  if (!byFolder.has(folder)) byFolder.set(folder, ledgerEnv());
  return byFolder.get(folder);
}
