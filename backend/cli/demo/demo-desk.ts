import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HEADS_FOLDER } from '../../platform/folder/data-folder';
import { createApp } from '../../server/http/app';
import type { App } from '../../server/http/listen';
import type { DataFolderOptions } from '../../server/service/open-data-folder';
import { openService, type Service } from '../../server/service/service';
import { seedDemo } from './seed';

const RECORDS = ['ledger.sqlite', 'ledger.sqlite-wal', 'ledger.sqlite-shm', HEADS_FOLDER];

async function openSeeded(options: DataFolderOptions) {
  // The demo keeps to its own folder, whatever database the shell's environment names for a real desk.
  const env = { ...process.env, DATABASE_URL: undefined, CLAIMSHIELD_BANK: undefined };
  const service = await openService({ ...options, env, synthetic: true });
  try {
    await seedDemo(service);
  } catch (error) {
    await service.close();
    throw error;
  }
  return { service, app: createApp(service) as App };
}

/** The service on synthetic data. It can be begun again behind the same address. */
export class DemoDesk {
  private constructor(
    private readonly options: DataFolderOptions,
    private current: Promise<{ service: Service; app: App }>,
  ) {}

  /** Refuses a real desk's folder, so `reset` can only ever remove synthetic records. */
  static async open(options: DataFolderOptions): Promise<DemoDesk> {
    return new DemoDesk(options, Promise.resolve(await openSeeded(options)));
  }

  readonly fetch: App['fetch'] = async (...request) => (await this.current).app.fetch(...request);

  async reset(): Promise<void> {
    this.current = this.current.then(async ({ service }) => {
      // A bank that is away keeps the old records, which the new ledger never sees.
      await service.memory.reset().catch(() => {});
      await service.close();
      for (const name of RECORDS) await rm(join(service.path, name), { recursive: true, force: true });
      return openSeeded(this.options);
    });
    await this.current;
  }

  async close(): Promise<void> {
    await (await this.current).service.close();
  }
}
