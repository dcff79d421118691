import type { Session } from '@shared/api/people';
import browser from 'webextension-polyfill';
import { remember, setting, store } from './store';

export async function forgetPatients(): Promise<void> {
  await Promise.all([store.replies.clear(), store.work.clear(), browser.storage.session.clear()]);
}

/** Leaves nobody at this PC, and no patient on it. Unsent work stays. */
export async function clearDesk(): Promise<void> {
  await remember('personId', null);
  await forgetPatients();
  await browser.action.setBadgeText({ text: '' });
}

export const cancelSignOut = (personId: string) =>
  store.outbox.filter((unsent) => unsent.endpoint === 'signOut' && unsent.personId === personId).delete();

/** For a session that expired or was revoked. A late answer about it must not end a newer one of the same person. */
export async function forgetSession({ person, token }: Session): Promise<void> {
  const ended = await store.sessions.filter((kept) => kept.token === token).delete();
  if (ended === 0) return;
  await cancelSignOut(person.id);
  if ((await setting('personId')) === person.id) await clearDesk();
}
