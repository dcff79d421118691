import type { LockerSecrets } from '@shared/api/people';
import type { JWK } from 'jose';
import { readKeyFile, removeKeyFile, writeKeyFile } from './key-files';
import { newKeys, seal, unseal } from './seal';
import { type Locker, setting, store } from './store';

export type Owner = Pick<Locker, 'ledgerId' | 'personId'>;
export type OpenLocker = Locker & { privateKey: JWK };

/** It stays open until the service gives the secret that locks it. */
export async function newLocker(owner: Owner, erasedUpTo: string | null): Promise<OpenLocker> {
  const id = crypto.randomUUID();
  const { publicKey, privateKey } = await newKeys();
  await writeKeyFile(id, privateKey);
  return { id, ...owner, publicKey, privateKey, erasedUpTo };
}

export const findLocker = ({ ledgerId, personId }: Owner): Promise<Locker | undefined> =>
  store.lockers.filter((one) => one.ledgerId === ledgerId && one.personId === personId && !one.isLost).first();

export const lockerOf = (owner: Owner): Promise<Locker> =>
  navigator.locks.request('lockers', async () => {
    const found = await findLocker(owner);
    if (found) return found;
    const { privateKey: _, ...locker } = await newLocker(owner, (await setting('erasedUpTo')) ?? null);
    await store.lockers.add(locker);
    return locker;
  });

/** Whoever is at this PC now, which may be nobody. */
export async function ownerHere(): Promise<Owner> {
  const [pinned, personId] = await Promise.all([setting('pinned'), setting('personId')]);
  return { ledgerId: pinned?.ledgerId ?? null, personId: personId ?? null };
}

/** The locker of the person who is signed in. */
export async function lockerHere(): Promise<OpenLocker | undefined> {
  const owner = await ownerHere();
  const locker = owner.personId ? await findLocker(owner) : undefined;
  const privateKey = locker && (await readKeyFile(locker.id));
  return privateKey && { ...locker, privateKey };
}

/** Opens a locker in memory only. Nothing, if the service's keys were replaced since it was locked. */
export async function unlock(locker: Locker, secrets: LockerSecrets): Promise<OpenLocker | undefined> {
  const secret = locker.personId ? secrets.own : secrets.shared;
  const privateKey =
    (await readKeyFile(locker.id)) ?? (await unseal<JWK>(locker.lockedKey ?? '', secret).catch(() => undefined));
  if (!privateKey) return void (await store.lockers.update(locker.id, { isLost: true }));
  const lockedKey = await seal(privateKey, secret);
  await store.lockers.update(locker.id, { lockedKey });
  return { ...locker, lockedKey, privateKey };
}

/** Opens a person's locker for as long as they are signed in. */
export async function openLockerOf(owner: Owner, secrets: LockerSecrets): Promise<void> {
  const open = (await unlock(await lockerOf(owner), secrets)) ?? (await unlock(await lockerOf(owner), secrets));
  if (open) await writeKeyFile(open.id, open.privateKey);
}

/** Takes off this PC the key of every locker that the service can open again, but for the signed-in person's. */
export async function lockOthers(): Promise<void> {
  const here = await ownerHere();
  for (const { id, ledgerId, personId, lockedKey } of await store.lockers.toArray()) {
    const isInUse = personId !== null && personId === here.personId && ledgerId === here.ledgerId;
    if (lockedKey && !isInUse) await removeKeyFile(id);
  }
}
