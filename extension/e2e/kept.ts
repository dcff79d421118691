import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unseal } from '../worker/store/seal';

/** All that someone at a PC could get at: its storage, and each sealed row that a key on the PC opens. */
export async function keptOn(view) {
  const { keyFiles, outbox, kept, ...rest } = await view.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('claimshield-lockers'));
    const all = { local: await chrome.storage.local.get(), session: await chrome.storage.session.get(), keyFiles: {} };
    for (const name of db.objectStoreNames) all[name] = await result(db.transaction(name).objectStore(name).getAll());
    db.close();
    for await (const [name, file] of await navigator.storage.getDirectory()) {
      all.keyFiles[name] = await file.getFile().then(
        (found) => found.text(),
        () => '',
      );
    }
    return all;
  });
  const opened = (rows) =>
    Promise.all(
      rows.map(({ lockerId, sealed }) =>
        keyFiles[lockerId] ? unseal(sealed, JSON.parse(keyFiles[lockerId])) : 'locked',
      ),
    );
  const on = (name) => opened(kept.filter(({ shelf }) => shelf === name));
  return {
    ...rest,
    keys: Object.values(keyFiles).flatMap((text) => (text ? JSON.parse(text).d : [])),
    outbox: await opened(outbox),
    replies: await on('replies'),
    drafts: await on('drafts'),
    corrections: await on('corrections'),
  };
}

/** The files under a folder whose bytes hold any of these words, in any encoding that a browser stores. */
export function filesHolding(folder, words) {
  const forms = words.flatMap((word) => [
    Buffer.from(word),
    Buffer.from(word, 'utf16le'),
    Buffer.from(word, 'utf16le').swap16(),
  ]);
  return readdirSync(folder, { recursive: true }).filter((name) => {
    try {
      const bytes = readFileSync(join(folder, name));
      return forms.some((form) => bytes.includes(form));
    } catch (error) {
      // A folder, a socket, or a file that the running browser has just removed.
      if (['EISDIR', 'ENOENT', 'ENXIO'].includes(error.code)) return false;
      throw error;
    }
  });
}
