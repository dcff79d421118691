/** The environment that gives a test a ledger of its own: on SQLite, unless a PostgreSQL server is named. */
export async function ledgerEnv(serverUrl = process.env.TEST_POSTGRES_URL) {
  if (!serverUrl) return {};
  const { newDatabase } = await import('./postgres-server');
  return { DATABASE_URL: await newDatabase(serverUrl) };
}

/** A test that opens its desk a second time, by the data folder alone, finds no ledger there and is skipped. */
export const IS_POSTGRES = Boolean(process.env.TEST_POSTGRES_URL);
