import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@shared/input-error';
import type { Logger } from 'pino';
import { explained } from '../database/storage-fault';
import { type Backup, backUp, DRAFT_ENDING, type Source } from './back-up';

export interface Schedule {
  folder: string;
  everyHours: number;
  keep: number;
}

const HOUR_MS = 3_600_000;
const LOOK_EVERY_MS = 60_000;
const ID_LENGTH = 8;
const ENDING = '.jsonl.gz';

/** Sorts by time, and has no colon, which Windows forbids. */
export const backupName = (at: Date, prefix = 'claimshield'): string =>
  `${prefix}-${at.toISOString().replace(/:|\.\d+/g, '')}${ENDING}`;

/**
 * Makes a backup if the folder's newest is too old, and only then removes the oldest. The names say whose they are, so
 * that another desk's, and those made by hand, are never removed.
 */
export async function backUpIfDue(
  source: Source & { ledgerId: string },
  { folder, everyHours, keep }: Schedule,
  now = new Date(),
): Promise<Backup | null> {
  const prefix = `scheduled-${source.ledgerId.slice(0, ID_LENGTH)}`;
  const own = (await readdir(folder).catch(() => [])).filter((name) => name.startsWith(prefix)).sort();
  const name = backupName(now, prefix);
  // One dated ahead, from a clock that was wrong, must not put off the rest.
  const earlier = own.filter((other) => other.endsWith(ENDING) && other <= name);
  const dueUpTo = backupName(new Date(Math.max(0, now.getTime() - everyHours * HOUR_MS)), prefix);
  if (earlier.some((other) => other > dueUpTo)) return null;

  const backup = await backUp(source, join(folder, name), now);
  const abandoned = own.filter((other) => other.endsWith(DRAFT_ENDING) && other < dueUpTo);
  for (const old of [...[...earlier, name].slice(0, -keep), ...abandoned]) await rm(join(folder, old), { force: true });
  return backup;
}

/** Keeps to the schedule until the returned function is called. It looks often, as a desk's PC sleeps and restarts. */
export function startBackups(source: Source & { ledgerId: string }, schedule: Schedule, log: Logger) {
  const stop = new AbortController();
  async function loop() {
    while (!stop.signal.aborted) {
      try {
        const backup = await backUpIfDue(source, schedule);
        if (backup) log.info(backup, 'backed up');
      } catch (failure) {
        const error = explained(failure as Error);
        log.error({ kind: error.name, cause: error instanceof InputError ? error.message : null }, 'backup failed');
      }
      await sleep(Math.min(LOOK_EVERY_MS, schedule.everyHours * HOUR_MS), null, stop).catch(() => {});
    }
  }
  const running = loop();
  return (): Promise<void> => {
    stop.abort();
    return running;
  };
}
