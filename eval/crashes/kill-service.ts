import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DeskData } from '../../backend/memory/stores';
import { verifyAudit } from '../../backend/platform/audit/verify';
import { lastBackup, type Source } from '../../backend/platform/backup/last-backup';
import { RECOVERY_KEY_FILE } from '../../backend/platform/backup/recovery-key';
import { connect, using } from '../../backend/platform/database/connect';
import { withDataFolder } from '../../backend/server/service/open-data-folder';
import { restore } from '../../backend/server/upkeep/restore';
import { bundleCommand, newClerk, serveArguments, startServer } from '../served';
import { type Kind, posting, untilCut, Writer } from './writer';

const WRITERS = [...'ABCD'];
/** Longer than the audit head waits to be signed, so that kills land in that too. */
const LONGEST_LIFE_MS = 400;
/** One backup follows another. */
const BACKUPS = ['--backup-every', '0.00001', '--backup-keep', '2'];
/** Every so many lives last until a backup is whole, so that kills also land in its renaming and pruning. */
const LONG_LIFE_EVERY = 8;
const READ_EVERY_MS = 200;

/** Another program, which opens the ledger, runs one `select` and closes it. It also watches the backups come. */
class Onlooker {
  reads = 0;
  readonly backups = new Set<string>();
  private isLooking = true;
  private readonly looking: Promise<void>;

  constructor(source: Source) {
    this.looking = this.look(source);
  }

  private async look({ path, databaseUrl }: Source): Promise<void> {
    for (; this.isLooking; await sleep(READ_EVERY_MS)) {
      await using(connect(path, databaseUrl), (db) => db.selectFrom('cases').select('id').limit(1).execute());
      this.reads++;
      const last = await lastBackup(path);
      if (last) this.backups.add(last.madeAt);
    }
  }

  async nextBackup(): Promise<void> {
    for (const { size } = this.backups; this.backups.size === size; )
      await Promise.race([sleep(READ_EVERY_MS), this.looking]);
  }

  stop(): Promise<void> {
    this.isLooking = false;
    return this.looking;
  }
}

async function count(folder: DeskData, writers: Writer[]) {
  const { db } = folder.ledger;
  const acknowledged = writers.flatMap((writer) => writer.acknowledged);
  const ofKind = (wanted: Kind) => acknowledged.filter(({ kind }) => kind === wanted);
  const entries = async (action: string) =>
    (await db.selectFrom('audit').select('seq').where('action', '=', action).execute()).length;
  const stored = [
    ...(await db.selectFrom('cases').select('claim_key as key').execute()),
    ...(await db.selectFrom('notes').select('text as key').execute()),
  ].map(({ key }) => key);
  const distinct = new Set(stored);
  const extraExports = (await entries('history.export')) - ofKind('export').length;
  const listed = (await db.selectFrom('work').select('case_id').execute()).length;
  return {
    acknowledged: acknowledged.length,
    lost:
      [...ofKind('case'), ...ofKind('note')].filter(({ key }) => !distinct.has(key)).length +
      Math.max(0, -extraExports),
    doubled: stored.length - distinct.size + Math.max(0, extraExports),
    /** Cases without their audit entry or their place on the worklist, or the other way round. */
    torn: Math.abs((await entries('case.open')) - listed) + Math.abs(listed - ofKind('case').length),
    audit: await verifyAudit(folder),
  };
}

async function lastBackupRestores(path: string): Promise<boolean> {
  const last = await lastBackup(path);
  const restored = last && (await restore(last.file, { path: join(path, 'restored') }, join(path, RECOVERY_KEY_FILE)));
  return restored?.audit.intact ?? false;
}

/** Kills the real `serve` outright at random moments under writes. What went unanswered is sent again, as a PC would. */
export async function killService(kills: number, env: NodeJS.ProcessEnv = {}) {
  const command = await bundleCommand();
  const data = mkdtempSync(join(tmpdir(), 'claimshield-crashes-'));
  const writers = WRITERS.map((name) => new Writer(name));
  const token = await withDataFolder({ data, env }, (folder) => newClerk(folder, 'clerk'));
  const onlooker = new Onlooker({ path: data, databaseUrl: env.DATABASE_URL });
  try {
    for (let life = 0; life <= kills; life++) {
      const service = startServer([...serveArguments(command.program, data), ...BACKUPS], {
        ...env,
        CLAIMSHIELD_LOG: 'error',
      });
      try {
        const url = await service.url;
        if (!url) throw new Error(`The service did not start after ${life} kills.`);
        const post = posting(url, token);
        // Each life first settles what the last left unanswered, so that even a slow machine kills under writes.
        await Promise.all(writers.map((writer) => writer.next(post)));
        if (life === kills) break;
        const living = life % LONG_LIFE_EVERY === 0 ? onlooker.nextBackup() : Promise.resolve();
        const killing = living.then(() => sleep(Math.random() * LONGEST_LIFE_MS)).then(service.kill);
        await Promise.all([...writers.map((writer) => untilCut(writer, post)), killing]);
      } finally {
        await service.kill();
      }
    }
    await onlooker.stop();
    return {
      ...{ kills, backups: onlooker.backups.size, secondReads: onlooker.reads },
      ...(await withDataFolder({ data, env }, (folder) => count(folder, writers))),
      lastBackupRestores: await lastBackupRestores(data),
    };
  } finally {
    await onlooker.stop();
    command.remove();
    rmSync(data, { recursive: true, force: true });
  }
}
