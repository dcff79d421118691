import type { Schedule } from '@shared/api/backups';
import { pino, stdTimeFunctions } from 'pino';
import { openModel, type WithModel } from '../../memory/model/model';
import { startOutbox } from '../../memory/outbox/outbox';
import type { DeskData } from '../../memory/stores';
import { Backups } from '../../platform/backup/schedule';
import { EventFeed } from '../../platform/calls/event-feed';
import type { Served } from '../../platform/calls/route';
import { setUpCodeOf } from '../../platform/people/secrets';
import { startFinishing } from '../erasure/finish';
import { startSweeping } from '../erasure/retention';
import { type DataFolderOptions, openDataFolder } from './open-data-folder';

/** A data folder with the parts that run for as long as the service does. */
export interface Service extends DeskData, Served, WithModel {
  events: EventFeed;
  backups: Backups | null;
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
