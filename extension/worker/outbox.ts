import type { EndpointName, InputOf } from '@shared/api/endpoints';
import type { Session } from '@shared/api/people';
import { DeskError } from '../messages/answer';
import { followErasures, forgetErasedIn, reportFollowed } from './erasures';
import { callService, prepare } from './service';
import { writeKeyFile } from './store/key-files';
import { findLocker, lockerHere, lockerOf, lockOthers, type OpenLocker, ownerHere, unlock } from './store/lockers';
import { seal, unseal } from './store/seal';
import { currentSession, setting, store, type Unsent } from './store/store';

/** How often a write may fail, on a service that answers other calls, before it is set aside. */
const MAX_FAILURES = 3;
/** Too many calls, the ledger away, the disk full: no fault of the write, so it waits for as long as that lasts. */
const NOT_NOW = [429, 503, 507];
const ERASED_PATIENT = 410;
const RETRY_MS = 2_000;

/** Keeps a write until the service has it. Safe offline, with nobody signed in, and across a browser restart. */
export async function enqueue<Name extends EndpointName>(endpoint: Name, input: InputOf<Name>): Promise<void> {
  const checked = prepare(endpoint, input);
  await navigator.locks.request('enqueue', async () => {
    const { id, publicKey } = await lockerOf(await ownerHere());
    await store.outbox.add({
      key: crypto.randomUUID(),
      lockerId: id,
      by: (await currentSession())?.person.name,
      endpoint,
      sealed: await seal(checked, publicKey),
      at: new Date().toISOString(),
    });
  });
  void flushOutbox();
}

/** An open locker, and the session in whose name its writes go. */
type Sender = { locker: OpenLocker; session: Session };

let retry: ReturnType<typeof setTimeout> | undefined;

async function noteFailure({ seq, endpoint, failures = 0 }: Unsent, error: DeskError): Promise<'go on' | 'stop'> {
  // A sign-out holds nothing up, and must not be given up.
  if (endpoint === 'signOut') return 'go on';
  if (!NOT_NOW.includes(error.status ?? 0)) {
    if (failures + 1 >= MAX_FAILURES) {
      await store.outbox.update(seq, { refusal: error.status ? error.message : 'The service gave it no answer.' });
      return 'go on';
    }
    await store.outbox.update(seq, { failures: failures + 1 });
  }
  clearTimeout(retry);
  retry = setTimeout(flushOutbox, RETRY_MS);
  return 'stop';
}

async function deliver(unsent: Unsent, { locker, session }: Sender): Promise<'go on' | 'stop'> {
  const { seq, key, endpoint, sealed } = unsent;
  try {
    await callService(endpoint, await unseal<InputOf<EndpointName>>(sealed, locker.privateKey), { session, key });
    await store.outbox.delete(seq);
    if (endpoint === 'signOut') await store.sessions.delete(session.person.id);
  } catch (thrown) {
    const error = thrown instanceof DeskError ? thrown : new DeskError('It was damaged on this PC.');
    if (error.trouble === 'offline') return noteFailure(unsent, error);
    if (error.status === ERASED_PATIENT) await store.outbox.delete(seq);
    else if (error.trouble === 'refused') await store.outbox.update(seq, { refusal: error.message });
  }
  return 'go on';
}

/** A session opens its person's locker, and that of whoever is signed in also opens the one for nobody. */
async function lockersFor(session: Session): Promise<OpenLocker[]> {
  const { ledgerId, person } = session;
  const isHere = (await ownerHere()).personId === person.id;
  const opened: OpenLocker[] = [];
  for (const personId of isHere ? [person.id, null] : [person.id]) {
    const locker = await findLocker({ ledgerId, personId });
    if (!locker) continue;
    const isEmpty = (await store.outbox.where({ lockerId: locker.id }).count()) === 0;
    if (personId === null && locker.lockedKey && isEmpty) {
      // The guard's next write is newer than any erasure so far.
      await store.lockers.update(locker.id, { erasedUpTo: (await setting('erasedUpTo')) ?? null });
      continue;
    }
    const here = personId && locker.lockedKey ? await lockerHere() : undefined;
    const open =
      here?.id === locker.id ? here : await unlock(locker, await callService('lockerSecrets', {}, { session }));
    if (open) opened.push(open);
    if (open && isHere && personId && !here) await writeKeyFile(open.id, open.privateKey);
  }
  return opened;
}

/** A person who has signed out keeps their session until their work has gone. Nobody, while the service is away. */
async function findSenders(): Promise<Sender[]> {
  const senders: Sender[] = [];
  for (const session of await store.sessions.toArray()) {
    try {
      const erasedUpTo = await followErasures(session);
      for (const locker of await lockersFor(session)) {
        await forgetErasedIn(locker, erasedUpTo, session);
        await reportFollowed(locker, erasedUpTo, session);
        senders.push({ locker, session });
      }
    } catch (error) {
      if (!(error instanceof DeskError)) throw error;
      if (error.trouble === 'offline') return [];
    }
  }
  return senders;
}

/** Delivers in order, each write in the name of the person who made it. */
export const flushOutbox = (): Promise<void> =>
  navigator.locks.request('outbox', async () => {
    const senders = await findSenders();
    await lockOthers();
    for (const unsent of await store.outbox.toArray()) {
      const sender = senders.find(({ locker }) => locker.id === unsent.lockerId);
      if (sender && !unsent.refusal && (await deliver(unsent, sender)) === 'stop') return;
    }
  });

/** Gives a write that was set aside a fresh start. */
export async function tryAgain(seq: number): Promise<void> {
  await store.outbox.update(seq, { refusal: undefined, failures: 0 });
  await flushOutbox();
}
