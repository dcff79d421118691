// npx tsx eval/crashes/run.ts [kills] [postgresql]. The second word starts a PostgreSQL to keep the ledger in.
import { packaged } from '../../backend/platform/package-root';
import { newDatabase, startPostgres } from '../../backend/testing/postgres-server';
import { killService } from './kill-service';

process.env.CLAIMSHIELD_RECOVERY = packaged('.cache/recovery');
const [kills = 200, kind] = process.argv.slice(2);
const postgres = kind === 'postgresql' ? await startPostgres() : null;
try {
  const result = await killService(Number(kills), { DATABASE_URL: postgres ? await newDatabase(postgres.url) : '' });
  console.log(result);
  const faults = result.lost + result.doubled + result.torn;
  if (faults > 0 || !result.audit.intact || !result.lastBackupRestores) process.exitCode = 1;
} finally {
  await postgres?.stop();
}
