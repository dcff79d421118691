import { type Logger, pino, stdTimeFunctions } from 'pino';
import { type DataFolder, type DataFolderOptions, openDataFolder } from './data-folder';
import { startOutbox } from './memory/outbox';
import { type Model, openModel } from './model/model';
import { setUpCodeOf } from './people/secrets';
import { startSweeping } from './privacy/retention';
import { EventFeed } from './room/event-feed';

/** A data folder with the parts that run for as long as the service does. */
export interface Service extends DataFolder {
  events: EventFeed;
  /** The optional language model. */
  model: Model | null;
  /** Never given a claim's text. */
  log: Logger;
  /** Printed at start. It proves that whoever sets the service up can see its console. */
  setUpCode: string;
}

export async function openService(options: DataFolderOptions): Promise<Service> {
  const model = openModel(options.env ?? process.env);
  const folder = await openDataFolder(options);
  const events = await EventFeed.open(folder.ledger);
  const log = pino(
    { level: process.env.CLAIMSHIELD_LOG ?? 'info', timestamp: stdTimeFunctions.isoTime },
    process.stderr,
  );
  const stopOutbox = startOutbox(folder.ledger, folder.memory, (line) => log.warn(line));
  const stopSweeping = startSweeping(folder, log);
  return {
    ...folder,
    events,
    model,
    log,
    setUpCode: setUpCodeOf(folder.keys),
    async close() {
      await stopSweeping();
      await stopOutbox();
      await events.close();
      await folder.close();
    },
  };
}
