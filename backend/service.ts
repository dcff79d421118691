import type { Schedule } from '@shared/api/backups';
import { type Logger, pino, stdTimeFunctions } from 'pino';
import { Backups } from './backup/schedule';
import { type DataFolder, type DataFolderOptions, openDataFolder } from './data-folder';
import { startOutbox } from './memory/outbox';
import { type Model, openModel } from './model/model';
import { setUpCodeOf } from './people/secrets';
import { startFinishing } from './privacy/finish';
import { startSweeping } from './privacy/retention';
import { EventFeed } from './room/event-feed';

/** A data folder with the parts that run for as long as the service does. */
export interface Service extends DataFolder {
  events: EventFeed;
  /** The optional language model. */
  model: Model | null;
  backups: Backups | null;
  /** Never given a claim's text. */
  log: Logger;
  /** Printed at start. It proves that whoever sets the service up can see its console. */
  setUpCode: string;
}

interface ServiceOptions extends DataFolderOptions {
  backups?: Schedule;
  /** False in a process that answers one call beside the service, which does the sweeping and delivering. */
  background?: boolean;
}

export async function openService({ background = true, ...options }: ServiceOptions): Promise<Service> {
  const model = openModel(options.env ?? process.env);
  const folder = await openDataFolder(options);
  const events = await EventFeed.open(folder.ledger);
  const log = pino(
    { level: process.env.CLAIMSHIELD_LOG ?? 'info', timestamp: stdTimeFunctions.isoTime },
    process.stderr,
  );
  const stops = background
    ? [
        startSweeping(folder, log),
        startFinishing(folder, log),
        startOutbox(folder.ledger, folder.memory, (line) => log.warn(line)),
      ]
    : [];
  const backups = options.backups ? new Backups(folder, options.backups, log) : null;
  return {
    ...folder,
    events,
    model,
    backups,
    log,
    setUpCode: setUpCodeOf(folder.keys),
    async close() {
      await backups?.stop();
      for (const stop of stops) await stop();
      await events.close();
      await folder.close();
    },
  };
}
