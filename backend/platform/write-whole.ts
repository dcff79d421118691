import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Writes a file for its owner alone. It is moved into place by `publish`, so no reader or power cut finds half of it. */
export async function writeWhole(path: string, content: string | Buffer, publish = rename): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await publish(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Makes a file that only its owner can read, unless it exists. */
export async function writeOnce(path: string, content: () => Promise<string>): Promise<void> {
  if (existsSync(path)) return;
  // Linking is atomic and fails if the file exists, so two processes that start at once end with the same keys.
  await writeWhole(path, await content(), (draft) =>
    link(draft, path).catch((error) => (error.code === 'EEXIST' ? undefined : Promise.reject(error))),
  );
}
