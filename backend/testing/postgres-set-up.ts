import { startPostgres } from './postgres-server';

/** Under `vitest --mode postgresql`, every test service and test desk keeps its ledger in a real PostgreSQL. */
export default async function setUp() {
  const { url, stop } = await startPostgres();
  process.env.TEST_POSTGRES_URL = url;
  return stop;
}
