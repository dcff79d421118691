import { existsSync } from 'node:fs';
import { refuseInsecureUrl } from '../platform/tls-rule';
import type { Bank, Match, Search } from './hindsight/bank';
import { connect } from './hindsight/connection';
import { type MemoryStatus, statusOf } from './hindsight/status';
import { announced, placesIn } from './server/state';
import { USE_ANOTHER, whyUnsupported } from './server/unsupported';

export interface MemoryOptions {
  dataFolder: string;
  /** No underscores. */
  bank: string;
  /**
   * `manage` uses `HINDSIGHT_URL`, or else installs and runs the desk's own server.
   * `attach` uses `HINDSIGHT_URL` or the desk's own server if that is running, and starts nothing.
   */
  mode: 'manage' | 'attach' | 'off';
  log?: (line: string) => void;
  env?: NodeJS.ProcessEnv;
}

/** Hindsight, as the rest of the service sees it. All but `search` throw `MemoryUnavailable` while it is not up. */
export interface Memory extends Omit<Bank, 'create' | 'search'> {
  /** It is at `HINDSIGHT_URL`, so its files are not the desk's. */
  isOutside: boolean;
  status(): MemoryStatus;
  /** Resolves once Hindsight is up (`true`) or known to be unavailable (`false`). */
  settled(): Promise<boolean>;
  /** Best first; `null` when Hindsight cannot answer. */
  search(search: Search): Promise<Match[] | null>;
  /** Clears what was forgotten out of the files of the desk's own server. Resolves to whether that could be done now. */
  shred(known: { hasForgotten: boolean }): Promise<boolean>;
  close(): Promise<void>;
}

const CHECK_THE_URL =
  'Start that server, or correct HINDSIGHT_URL; a certificate of your own needs NODE_EXTRA_CA_CERTS. Unset HINDSIGHT_URL to let ClaimShield run its own.';
const WAIT_FOR_RESTART = 'It is started again by itself if it does not recover.';

/** Returns at once: connecting, installing and starting go on in the background, and `status()` tells how far. */
export function openMemory({ dataFolder, bank, mode, log = () => {}, env = process.env }: MemoryOptions): Memory {
  if (mode !== 'off' && env.HINDSIGHT_URL) refuseInsecureUrl('hindsight', env.HINDSIGHT_URL, env);
  const connection = connect(bank, env.HINDSIGHT_URL ? CHECK_THE_URL : WAIT_FOR_RESTART, log);
  const { ask, at, away } = connection;
  const places = placesIn(dataFolder, env);
  let stopped: Promise<void> | undefined;
  const unsupported = whyUnsupported();

  if (mode === 'off') away(statusOf('off', 'Hindsight is switched off.', 'Start without --no-hindsight to use it.'));
  else if (env.HINDSIGHT_URL) at({ url: env.HINDSIGHT_URL, apiKey: env.HINDSIGHT_API_KEY || null });
  else if (unsupported) away(statusOf('off', unsupported, USE_ANOTHER));
  else if (mode === 'manage')
    // Loaded only here, so that a file command does not pay for the installer.
    stopped = import('./server/own-server').then(({ keepOwnServer }) =>
      keepOwnServer(places, env, connection.closing, connection),
    );
  else {
    const address = announced(places);
    if (address) at(address);
    else
      away(statusOf('off', "The desk's Hindsight is not running.", 'Run `claimshield serve`, or set HINDSIGHT_URL.'));
  }

  const isOutside = Boolean(env.HINDSIGHT_URL);
  return {
    isOutside,
    status: connection.status,
    settled: connection.settled,
    retain: (items) => ask((bank) => bank.retain(items)),
    forget: (ids) => ask((bank) => bank.forget(ids)),
    search: (search) => ask((bank) => bank.search(search)).catch(() => null),
    count: (tags) => ask((bank) => bank.count(tags)),
    list: (tags) => ask((bank) => bank.list(tags)),
    reflect: (reflection) => ask((bank) => bank.reflect(reflection), { slow: true }),
    reset: () => ask((bank) => bank.reset()),
    drop: () => ask((bank) => bank.drop()),
    async shred({ hasForgotten }) {
      const { shredRunning, shredStopped } = await import('./server/shred');
      if (isOutside || connection.status().state === 'off') return shredStopped(places);
      if (!existsSync(places.cluster)) return true;
      return hasForgotten && shredRunning(places, connection.closing);
    },
    async close() {
      connection.close();
      await stopped;
    },
  };
}
