import type { Session } from '@shared/api/people';
import browser from 'webextension-polyfill';
import { followEvents, stopFollowing } from './events';
import { cancelSignOut, clearDesk } from './forget';
import { enqueue } from './outbox';
import { callService } from './service';
import { openLockerOf, ownerHere } from './store/lockers';
import { remember, setting, store } from './store/store';

/** Another ledger has other rules, people and version numbers. Work for the last one stays in its lockers. */
async function pin({ ledgerId, bundleKey }: Session): Promise<void> {
  const pinned = await setting('pinned');
  if (pinned && pinned.ledgerId !== ledgerId) {
    await browser.storage.local.remove(['rulebook', 'profiles', 'payers']);
    await Promise.all([store.sessions.clear(), store.settings.bulkDelete(['lastEventSeq', 'erasedUpTo'])]);
  }
  await store.lockers.filter((locker) => locker.ledgerId === null).modify({ ledgerId });
  await remember('pinned', { ledgerId, bundleKey });
}

export async function startSession(session: Session): Promise<void> {
  const { ledgerId, person } = session;
  const secrets = await callService('lockerSecrets', {}, { session });
  stopFollowing();
  const here = await ownerHere();
  if (here.personId !== person.id || here.ledgerId !== ledgerId) await signOut();
  // Not while the outbox is delivering, or this person's last sign-out could end the new session.
  const replaced = await navigator.locks.request('outbox', async () => {
    await pin(session);
    const earlier = await store.sessions.get(person.id);
    await cancelSignOut(session);
    await openLockerOf({ ledgerId, personId: person.id }, secrets);
    await store.sessions.put(session);
    await remember('personId', person.id);
    return earlier;
  });
  followEvents();
  // Should this fail, the old token, which is kept nowhere now, runs out within the day.
  if (replaced) await callService('signOut', {}, { session: replaced }).catch(() => {});
}

/** The session itself ends last in the outbox, so that this person's unsent work still goes in their name. */
export async function signOut(): Promise<void> {
  stopFollowing();
  if (await setting('personId')) await enqueue('signOut', {});
  await clearDesk();
}
