import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CompactSign, compactVerify, importJWK } from 'jose';
import { HEADS_FOLDER } from '../folder/data-folder';
import type { Keys } from '../folder/keys';
import { writeWhole } from '../write-whole';

const ALGORITHM = 'ES256';
const HEAD_FILE = /^\d+\.jws$/;

/** "Entry `seq` of this ledger had this hash." */
export interface Head {
  ledgerId: string;
  seq: number;
  hash: string;
}

interface Place {
  path: string;
  keys: Keys;
}

const fileOf = ({ path }: Place, seq: number) => join(path, HEADS_FOLDER, `${seq}.jws`);

const unlessMissing = (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error));

async function headNumbers({ path }: Place): Promise<number[]> {
  const names = (await readdir(join(path, HEADS_FOLDER)).catch(unlessMissing)) ?? [];
  return names.filter((name) => HEAD_FILE.test(name)).map((name) => Number.parseInt(name, 10));
}

/** Another process may replace the head between the listing and the reading. */
const READ_TRIES = 3;

export async function readHead(place: Place, tries = READ_TRIES): Promise<Head | 'missing' | 'forged'> {
  const seq = Math.max(...(await headNumbers(place)));
  const jws = await readFile(fileOf(place, seq), 'utf8').catch(unlessMissing);
  if (jws === undefined) return tries > 1 ? readHead(place, tries - 1) : 'missing';
  const key = await importJWK(place.keys.bundle.publicJwk, ALGORITHM);
  const verified = await compactVerify(jws.trim(), key, { algorithms: [ALGORITHM] }).catch(() => null);
  const head: Head | null = verified && JSON.parse(new TextDecoder().decode(verified.payload));
  return head?.seq === seq ? head : 'forged';
}

/** Removes the older heads once the new one is safely on disk; with `replaceAll`, any later ones too. */
export async function writeHead(place: Place, head: Head, { replaceAll = false } = {}): Promise<void> {
  const jws = await new CompactSign(new TextEncoder().encode(JSON.stringify(head)))
    .setProtectedHeader({ alg: ALGORITHM, typ: 'audit-head' })
    .sign(await importJWK(place.keys.bundle.privateJwk, ALGORITHM));
  await writeWhole(fileOf(place, head.seq), jws);
  for (const seq of await headNumbers(place)) {
    if (seq < head.seq || (replaceAll && seq > head.seq)) await rm(fileOf(place, seq), { force: true });
  }
}
