import { connect, using } from '../platform/database/connect';
import { migrate } from '../platform/database/migrate';
import { newDatabase, startPostgres } from './postgres-server';

/** Under `vitest --mode postgresql`, every test service and test desk keeps its ledger in a real PostgreSQL. */
export default async function setUp() {
  const { url, stop } = await startPostgres();
  // Copying the tables is quicker than making them for every test.
  const migrated = await newDatabase(url);
  await using(connect('', migrated), migrate);
  process.env.TEST_POSTGRES_URL = url;
  process.env.TEST_POSTGRES_TEMPLATE = new URL(migrated).pathname.slice(1);
  return stop;
}
