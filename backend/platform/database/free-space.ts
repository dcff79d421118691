import { statfs } from 'node:fs/promises';

/** Below this, one large write may not fit. */
export const LEAST_FREE_BYTES = 20_000_000;

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
