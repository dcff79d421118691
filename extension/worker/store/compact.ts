import { Dexie } from 'dexie';

/** The browser carries out a deletion a little after it has answered. */
const SETTLE_MS = 3_000;

/** Has the browser write its database files afresh, without the deleted rows. Deleting any database makes Chromium do so. */
export function compactSoon(): void {
  const compact = async () => {
    const scratch = new Dexie('claimshield-scratch');
    scratch.version(1).stores({ nothing: '' });
    await scratch.table('nothing').put(0, 0);
    await scratch.delete();
  };
  setTimeout(() => navigator.locks.request('compact', compact), SETTLE_MS);
}
