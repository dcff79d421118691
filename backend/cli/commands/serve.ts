import { join, resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import { BACKUPS_FOLDER } from '../../platform/backup/schedule';
import { hasPeople } from '../../platform/people/people';
import { createApp } from '../../server/http/app';
import { type Exposure, planExposure } from '../../server/http/exposure';
import { listen } from '../../server/http/listen';
import { openService } from '../../server/service/service';
import { type Options, print } from '../terminal/options';
import { untilStopped } from '../terminal/until-stopped';

export interface ServeOptions extends Options {
  port: number;
  hindsight: boolean;
}

interface BackupOptions {
  backupTo?: string;
  backupEvery: number;
  backupKeep: number;
}

/** The line that scripts wait for. It starts with `Ready`, also inside its JSON form. */
export const sayReady = (options: Options, message: string, details: object) =>
  print(options, { message: `Ready: ${message}`, ...details }, (line) => line.message);

export const tell = (options: Options) => (message: string) => print(options, { message }, () => message);

export const serve = (options: ServeOptions & BackupOptions & Exposure): Promise<void> =>
  untilStopped(async (onStop) => {
    const { host, behindProxy, backupEvery: everyHours, backupKeep: keep } = options;
    const backups = { folder: resolve(options.backupTo ?? join(options.data, BACKUPS_FOLDER)), everyHours, keep };
    // A log on a full disk must not bring the desk down.
    process.stderr.on('error', () => {});
    const { tls, loopbackOnly } = await planExposure(options);
    const memory = options.hindsight ? 'manage' : 'off';
    const service = await openService({ ...options, memory, backups, log: tell(options) });
    onStop(service.close);
    if (service.ledger.synthetic && !loopbackOnly) {
      throw new InputError(`${service.path} holds the demo, whose password is public. It is served on loopback only.`);
    }
    const { url, close } = await listen(createApp(service, { loopbackOnly, behindProxy }), options.port, { host, tls });
    onStop(close);
    if (!(await hasPeople(service.ledger.db))) {
      tell(options)(
        `Nobody has set this service up yet. In the side panel, enter the set-up code ${service.setUpCode}.`,
      );
    }
    tell(options)(`To install or update the extension on a PC, open the service's address in its browser.`);
    sayReady(options, `the service is at ${url}, with its data in ${service.path}`, { url });
  });
