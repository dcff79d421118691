import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Address } from '../hindsight/caller';
import { causeOf, type Program, run, type Setting } from './child';
import { hindsightServer, isHealthy } from './hindsight';
import { withoutClaimText } from './log-line';
import { acceptsConnections, databaseUrl, postgresServer } from './postgres';
import { postgresIn } from './postgres-programs';
import { announce, type Places, secretsOf, withdraw } from './state';
import { dropVectorIndexes } from './vector-indexes';

const READY_POLL_MS = 250;
/** A first start compiles Python and creates the tables, perhaps on a slow PC that is busy. */
const START_TIMEOUT_MS = 300_000;
const HEALTH_POLL_MS = 15_000;
/** A server that hangs is as good as dead, but one slow answer is not a hang. */
const MISSED_CHECKS_ALLOWED = 4;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  if (!address || typeof address === 'string') throw new Error('No port is free on this computer.');
  return address.port;
}

/** Runs PostgreSQL and Hindsight until either fails or the signal aborts. Then stops both, and throws the cause. */
export async function serve(places: Places, outer: Setting, onUp: (address: Address) => void): Promise<never> {
  const ended = new AbortController();
  const signal = AbortSignal.any([outer.signal, ended.signal]);
  // Until it is announced, the server has been sent no claim, and all that it says of a failed start is wanted.
  let isAnnounced = false;
  const setting = { ...outer, signal, sift: (line: string) => (isAnnounced ? withoutClaimText(line) : line) };
  const running: Promise<void>[] = [];

  async function start(name: string, program: Program, isReady: () => Promise<boolean>) {
    running.push(run(program, setting).then((ending) => ended.abort(new Error(`${name} stopped: ${causeOf(ending)}`))));
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await isReady())) {
      if (Date.now() > deadline) throw new Error(`${name} did not start in ${START_TIMEOUT_MS / 60_000} minutes.`);
      await sleep(READY_POLL_MS, null, { signal });
    }
  }

  try {
    const programs = postgresIn(places.home);
    if (!programs) throw new Error("PostgreSQL's programs are missing.");
    const { apiKey, password } = secretsOf(places);
    const databasePort = await freePort();
    const database = databaseUrl(password, databasePort);
    const postgres = await postgresServer({ programs, folder: places.cluster, password }, databasePort, setting);
    await start('PostgreSQL', postgres, () => acceptsConnections(database));
    await dropVectorIndexes(database);

    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const hindsight = hindsightServer(places.home, { port, apiKey, databaseUrl: database }, setting);
    await start('Hindsight', hindsight, () => isHealthy(url));
    isAnnounced = true;
    announce(places, { url, apiKey }, database);
    onUp({ url, apiKey });

    for (let missed = 0; missed <= MISSED_CHECKS_ALLOWED; missed = (await isHealthy(url)) ? 0 : missed + 1)
      await sleep(HEALTH_POLL_MS, null, { signal });
    throw new Error('Hindsight stopped answering.');
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    ended.abort();
    await Promise.all(running);
    withdraw(places);
  }
}
