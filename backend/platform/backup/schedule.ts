import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup, Schedule } from '@shared/api/backups';
import { InputError } from '@shared/input-error';
import { MS_PER_HOUR } from '@shared/text/dates';
import type { Logger } from 'pino';
import { explained } from '../database/storage-fault';
import type { DataFolder } from '../folder/data-folder';
import { keepJournal } from '../folder/journal';
import { repeat, type Stop } from '../repeat';
import { backUp, DRAFT_ENDING } from './back-up';

/** In the data folder, unless another place is named. */
export const BACKUPS_FOLDER = 'backups';

const LOOK_EVERY_MS = 60_000;
const ID_LENGTH = 8;

/** Sorts by time, and has no colon, which Windows forbids. */
export const backupName = (at: Date, prefix = 'claimshield'): string =>
  `${prefix}-${at.toISOString().replace(/:|\.\d+/g, '')}.jsonl.gz.age`;

/**
 * Makes a backup if the folder's newest is too old, and only then removes the oldest. They are kept by count, so a wrong
 * clock costs none. The names say whose they are, so that another desk's, and those made by hand, are never removed.
 */
export async function backUpIfDue(source: DataFolder, { folder, everyHours, keep }: Schedule): Promise<Backup | null> {
  const now = source.ledger.now();
  const prefix = `scheduled-${source.ledger.id.slice(0, ID_LENGTH)}`;
  const own = (await readdir(folder).catch(() => [])).filter((name) => name.startsWith(prefix)).sort();
  const name = backupName(now, prefix);
  const whole = own.filter((other) => !other.endsWith(DRAFT_ENDING));
  // One dated ahead, by a clock that was wrong, must neither put off the rest nor outlive them.
  const [earlier, ahead] = [whole.filter((other) => other <= name), whole.filter((other) => other > name)];
  const dueUpTo = backupName(new Date(Math.max(0, now.getTime() - everyHours * MS_PER_HOUR)), prefix);
  if (earlier.some((other) => other > dueUpTo)) return null;

  const backup = await backUp(source, join(folder, name), now);
  const abandoned = own.filter((other) => other.endsWith(DRAFT_ENDING) && other < dueUpTo);
  const surplus = [...new Set([...ahead, ...earlier, name])].slice(0, -keep);
  for (const old of [...surplus, ...abandoned]) await rm(join(folder, old), { force: true });
  return backup;
}

/** Keeps to a schedule until it is stopped. It looks often, as a desk's PC sleeps and restarts. */
export class Backups {
  /** Held in memory, as the cause may be a full disk. After a restart the first look finds it again. */
  failure: { at: string; cause: string } | null = null;
  readonly stop: Stop;

  constructor(
    private readonly source: DataFolder,
    readonly schedule: Schedule,
    private readonly log: Logger,
  ) {
    this.stop = repeat(() => this.look().then(() => Math.min(LOOK_EVERY_MS, schedule.everyHours * MS_PER_HOUR)));
  }

  private async look(): Promise<void> {
    try {
      const unjournalled = await keepJournal(this.source);
      const backup = await backUpIfDue(this.source, this.schedule);
      if (backup) this.log.info(backup, 'backed up');
      if (unjournalled) throw unjournalled;
      this.failure = null;
    } catch (failure) {
      const error = explained(failure as Error);
      // Any other error's message may quote a claim.
      const cause = error instanceof InputError ? error.message : 'Run `claimshield backup` to see the cause.';
      this.failure = { at: this.source.ledger.now().toISOString(), cause };
      this.log.error({ kind: error.name, cause }, 'backup failed');
    }
  }
}
