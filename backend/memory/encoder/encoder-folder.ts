import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { withoutLastSlash } from '@shared/api/address';
import { InputError } from '@shared/input-error';
import { ENCODER_FILES, type EncoderFile, MINI_LM } from '@shared/meaning/encoder-files';
import { writeWhole } from '../../platform/write-whole';

const MODEL_HUB = 'https://huggingface.co';
/** A firewall may drop the call without a word, and a command should not hang on that. */
const ANSWER_WITHIN_MS = 8_000;
const DOWNLOAD_WITHIN_MS = 120_000;

type Env = NodeJS.ProcessEnv;

/** The folder that the user chose, or else the user's one cache. Both are laid out as the model is on the hub. */
export const encoderFolder = (env: Env): string =>
  env.CLAIMSHIELD_ENCODER ||
  join(env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache'), 'claimshield', 'encoder');

export const hasEncoder = (env: Env): boolean =>
  Object.values(ENCODER_FILES).every(({ path }) => existsSync(join(encoderFolder(env), path)));

async function download(url: string): Promise<Buffer> {
  const giveUp = new AbortController();
  let timer = setTimeout(() => giveUp.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url, { signal: giveUp.signal });
    if (!response.ok) throw new InputError(`The model hub answered ${response.status}.`);
    clearTimeout(timer);
    timer = setTimeout(() => giveUp.abort(), DOWNLOAD_WITHIN_MS);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The model hub could not be reached.');
  } finally {
    clearTimeout(timer);
    giveUp.abort();
  }
}

/** One of the encoder's files, checked against its pinned hash. A folder that the user chose is never written to. */
export async function encoderFile(file: EncoderFile, env: Env): Promise<Buffer> {
  const { path, sha256 } = ENCODER_FILES[file];
  const isPinned = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex') === sha256;
  const place = join(encoderFolder(env), path);
  const kept = await readFile(place).catch(() => null);
  if (kept && isPinned(kept)) return kept;
  if (env.CLAIMSHIELD_ENCODER) {
    throw new InputError(`${place} ${kept ? `is not the file of ${MINI_LM.name}` : 'is missing'}.`);
  }

  const hub = withoutLastSlash(env.HF_ENDPOINT || MODEL_HUB);
  const fetched = await download(`${hub}/${MINI_LM.name}/resolve/${MINI_LM.revision}/${path}`);
  if (!isPinned(fetched)) throw new InputError(`The model hub sent a ${path} that is not the expected one.`);
  // A cache that cannot be written costs only a download the next time.
  await writeWhole(place, fetched).catch(() => {});
  return fetched;
}

export async function fetchEncoder(env: Env = process.env): Promise<void> {
  if (!hasEncoder(env)) for (const file of ['tokenizer', 'weights'] as const) await encoderFile(file, env);
}
