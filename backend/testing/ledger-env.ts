/** The environment that gives a test a ledger of its own: on SQLite, unless a PostgreSQL server is named. */
export async function ledgerEnv(serverUrl = process.env.TEST_POSTGRES_URL) {
  if (!serverUrl) return {};
  const { newDatabase } = await import('./postgres-server');
  return { DATABASE_URL: await newDatabase(serverUrl) };
}

/** For skipping a test that reopens its desk by the data folder alone, or expects calls made at once to end in order. */
export const IS_POSTGRES = Boolean(process.env.TEST_POSTGRES_URL);
