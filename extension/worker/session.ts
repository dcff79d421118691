import type { Session } from '@shared/api/people';
import browser from 'webextension-polyfill';
import { followEvents, stopFollowing } from './events';
import { enqueue } from './outbox';
import { remember, setting, store } from './store';

async function forgetPatients(): Promise<void> {
  await Promise.all([store.replies.clear(), store.work.clear(), browser.storage.session.clear()]);
}

/** Another ledger has other rules, cases and version numbers, so nothing kept from the last one holds. */
async function pin({ ledgerId, bundleKey }: Session): Promise<void> {
  const pinned = await setting('pinned');
  if (pinned && pinned.ledgerId !== ledgerId) {
    await browser.storage.local.remove(['rulebook', 'profiles']);
    await Promise.all([store.sessions.clear(), store.edits.clear(), store.settings.delete('lastEventSeq')]);
    await store.outbox.toCollection().modify({ refusal: 'It was meant for another ClaimShield service.' });
  }
  await remember('pinned', { ledgerId, bundleKey });
}

export async function startSession(session: Session): Promise<void> {
  const personId = session.person.id;
  stopFollowing();
  if ((await setting('personId')) !== personId) await forgetPatients();
  await pin(session);
  await store.outbox.filter((unsent) => unsent.endpoint === 'signOut' && unsent.personId === personId).delete();
  await store.sessions.put(session);
  await remember('personId', personId);
  followEvents();
}

/** The session itself ends last in the outbox, so that this person's unsent work still goes in their name. */
export async function signOut(): Promise<void> {
  stopFollowing();
  if (await setting('personId')) await enqueue('signOut', {});
  await remember('personId', null);
  await forgetPatients();
  await browser.action.setBadgeText({ text: '' });
}
