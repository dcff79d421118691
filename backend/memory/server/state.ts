import { randomBytes } from 'node:crypto';
import { appendFileSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import type { Address } from '../hindsight/caller';

const OWNER_ONLY = { mode: 0o600 };
const MAX_LOG_BYTES = 2_000_000;

const Secrets = z.object({ apiKey: z.string(), password: z.string() });
const Announcement = z.object({
  url: z.string(),
  apiKey: z.string(),
  pid: z.number(),
  database: z.string().optional(),
});

/** Where a desk's own server keeps its things. All of it can be rebuilt from the ledger. */
export function placesIn(dataFolder: string, env: NodeJS.ProcessEnv) {
  const folder = resolve(dataFolder, 'hindsight');
  return {
    folder,
    home: resolve(env.CLAIMSHIELD_HINDSIGHT_HOME || join(folder, 'programs')),
    cluster: join(folder, 'database'),
    secrets: join(folder, 'secrets.json'),
    address: join(folder, 'address.json'),
    lock: join(folder, 'server.lock'),
    log: join(folder, 'server.log'),
  };
}

export type Places = ReturnType<typeof placesIn>;

function read<Value>(file: string, shape: z.ZodType<Value>): Value | null {
  try {
    return shape.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return null;
  }
}

function write(file: string, value: object) {
  writeFileSync(`${file}.new`, JSON.stringify(value), { ...OWNER_ONLY, flush: true });
  renameSync(`${file}.new`, file);
}

export function secretsOf(places: Places): z.infer<typeof Secrets> {
  const kept = read(places.secrets, Secrets);
  if (kept) return kept;
  // A database whose password is lost cannot be opened. It is only an index, and the ledger fills a new one.
  rmSync(places.cluster, { recursive: true, force: true });
  const secrets = { apiKey: randomBytes(32).toString('hex'), password: randomBytes(32).toString('hex') };
  write(places.secrets, secrets);
  return secrets;
}

/** Tells other commands on this data folder where the server is. */
export const announce = (places: Places, address: Address, database: string): void =>
  write(places.address, { ...address, database, pid: process.pid });

export const withdraw = (places: Places): void => rmSync(places.address, { force: true });

/** The server that a live process has announced, if any. */
export function announced(places: Places): Address | null {
  const found = read(places.address, Announcement);
  try {
    return found && process.kill(found.pid, 0) ? { url: found.url, apiKey: found.apiKey } : null;
  } catch {
    return null;
  }
}

export const announcedDatabase = (places: Places): string | undefined =>
  announced(places) ? read(places.address, Announcement)?.database : undefined;

export function record({ log }: Places, output: string): void {
  try {
    appendFileSync(log, stripVTControlCharacters(output), OWNER_ONLY);
    if (statSync(log).size > MAX_LOG_BYTES) renameSync(log, `${log}.old`);
  } catch {
    // A full disk must not bring the desk down over a log.
  }
}
