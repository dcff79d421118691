import type { JWK } from 'jose';

// The key of an open locker is a file of its own. The browser's databases keep a deleted row in their logs, and its
// memory would not outlast a restart while the service is away.

const folder = () => navigator.storage.getDirectory();

const unlessAbsent = (error: Error) => (error.name === 'NotFoundError' ? undefined : Promise.reject(error));

export async function writeKeyFile(lockerId: string, privateKey: JWK): Promise<void> {
  const file = await (await (await folder()).getFileHandle(lockerId, { create: true })).createWritable();
  await file.write(JSON.stringify(privateKey));
  await file.close();
}

export async function readKeyFile(lockerId: string): Promise<JWK | undefined> {
  const read = async () => (await (await (await folder()).getFileHandle(lockerId)).getFile()).text();
  const text = await read().catch(unlessAbsent);
  return text ? JSON.parse(text) : undefined;
}

export const removeKeyFile = async (lockerId: string) => (await folder()).removeEntry(lockerId).catch(unlessAbsent);
