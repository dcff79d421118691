import type { Session } from '@shared/api/people';
import browser from 'webextension-polyfill';
import { compactSoon } from './store/compact';
import { findLocker, lockOthers } from './store/lockers';
import { inTurn, onShelf } from './store/shelves';
import { remember, setting, store } from './store/store';

export async function forgetPatients(): Promise<void> {
  await inTurn(() =>
    Promise.all((['replies', 'corrections', 'pages', 'files'] as const).map((shelf) => onShelf(shelf).delete())),
  );
  await browser.storage.session.clear();
  compactSoon();
}

/** Leaves nobody at this PC, and no patient on it. Drafts and unsent work stay, locked. */
export async function clearDesk(): Promise<void> {
  await remember('personId', null);
  // The guard drops an override that waits in a tab, which would be logged under the next person.
  await browser.storage.local.set({ shift: crypto.randomUUID() });
  await forgetPatients();
  await lockOthers();
  await browser.action.setBadgeText({ text: '' });
}

export async function cancelSignOut({ ledgerId, person }: Session): Promise<void> {
  const locker = await findLocker({ ledgerId, personId: person.id });
  await store.outbox.filter(({ endpoint, lockerId }) => endpoint === 'signOut' && lockerId === locker?.id).delete();
}

/** For a session that expired or was revoked. A late answer about it must not end a newer one of the same person. */
export async function forgetSession(session: Session): Promise<void> {
  const { person, token } = session;
  const ended = await store.sessions.filter((kept) => kept.token === token).delete();
  if (ended === 0) return;
  await cancelSignOut(session);
  if ((await setting('personId')) === person.id) await clearDesk();
}
