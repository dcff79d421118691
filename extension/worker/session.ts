import type { Session } from '@shared/api/people';
import browser from 'webextension-polyfill';
import { followEvents, stopFollowing } from './events';
import { cancelSignOut, clearDesk } from './forget';
import { enqueue } from './outbox';
import { callService } from './service';
import { remember, setting, store } from './store';

/** Another ledger has other rules, cases and version numbers, so nothing kept from the last one holds. */
async function pin({ ledgerId, bundleKey }: Session): Promise<void> {
  const pinned = await setting('pinned');
  if (pinned && pinned.ledgerId !== ledgerId) {
    await browser.storage.local.remove(['rulebook', 'profiles']);
    await Promise.all([
      store.sessions.clear(),
      store.edits.clear(),
      store.settings.bulkDelete(['lastEventSeq', 'erasedUpTo']),
    ]);
    await store.outbox.toCollection().modify({ refusal: 'It was meant for another ClaimShield service.' });
  }
  await remember('pinned', { ledgerId, bundleKey });
}

export async function startSession(session: Session): Promise<void> {
  const personId = session.person.id;
  stopFollowing();
  if ((await setting('personId')) !== personId) await signOut();
  await pin(session);
  // Not while the outbox is delivering, or this person's last sign-out could end the new session.
  const replaced = await navigator.locks.request('outbox', async () => {
    const earlier = await store.sessions.get(personId);
    await cancelSignOut(personId);
    await store.sessions.put(session);
    return earlier;
  });
  await remember('personId', personId);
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
