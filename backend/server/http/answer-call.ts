import { once } from 'node:events';
import { progressReports } from '../../desk/registers/progress';
import { openService } from '../service/service';
import { createApp } from './app';
import type { HandedCall, Report } from './hand-over';

const tell = (report: Report | 'ready') => process.send?.(report);

/** The whole life of a process that the service hands one long call to. */
export async function answerCall(): Promise<void> {
  // When the service goes, so does this, and an unfinished write is rolled back.
  process.on('disconnect', () => process.exit());
  tell('ready');
  const [{ data, databaseUrl, aheadMs, path, headers, body }] = (await once(process, 'message')) as [HandedCall];
  progressReports.on('progress', (ticket, progress) => tell({ ticket, progress }));

  const now = () => new Date(Date.now() + aheadMs);
  const service = await openService({ data, now, env: { DATABASE_URL: databaseUrl }, background: false });
  const app = createApp(service, { handsOver: false });
  const response = await app.request(path, { method: 'POST', headers, body: new Uint8Array(body) });
  const answer = new Uint8Array(await response.arrayBuffer());
  await service.close();
  tell({ status: response.status, answer });
}
