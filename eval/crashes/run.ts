// npx tsx eval/crashes/run.ts [kills]. With DATABASE_URL naming an empty database, it runs on PostgreSQL.
import { killService } from './kill-service';

const result = await killService(Number(process.argv[2] ?? 200), { DATABASE_URL: process.env.DATABASE_URL ?? '' });
console.log(result);
if (result.lost + result.doubled + result.torn > 0 || !result.audit.intact) process.exitCode = 1;
