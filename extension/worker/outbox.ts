import type { EndpointName, InputOf } from '@shared/api/endpoints';
import { DeskError } from '../messages/answer';
import { followErasures } from './erasures';
import { callService, prepare } from './service';
import { currentSession, setting, store, type Unsent } from './store';

/** Keeps a write until the service has it. Safe offline, with nobody signed in, and across a browser restart. */
export async function enqueue<Name extends EndpointName>(endpoint: Name, input: InputOf<Name>): Promise<void> {
  await store.outbox.add({
    key: crypto.randomUUID(),
    personId: (await setting('personId')) ?? null,
    endpoint,
    input: prepare(endpoint, input),
    at: new Date().toISOString(),
  });
  void flushOutbox();
}

async function deliver({ seq, key, personId, endpoint, input }: Unsent): Promise<'go on' | 'stop'> {
  const session = personId ? await store.sessions.get(personId) : await currentSession();
  if (!session) return 'go on';
  try {
    await callService(endpoint, input as InputOf<EndpointName>, { session, key });
    await store.outbox.delete(seq);
    if (endpoint === 'signOut') await store.sessions.delete(session.person.id);
  } catch (error) {
    if (!(error instanceof DeskError)) throw error;
    if (error.trouble === 'offline') return 'stop';
    if (error.trouble === 'refused') await store.outbox.update(seq, { refusal: error.message });
  }
  return 'go on';
}

/** Any session will do: a person who has signed out keeps theirs until their work has gone. */
async function knowsOfErasures(): Promise<boolean> {
  for (const session of await store.sessions.toArray()) {
    try {
      await followErasures(session);
      return true;
    } catch (error) {
      if (!(error instanceof DeskError)) throw error;
      if (error.trouble === 'offline') return false;
    }
  }
  return false;
}

/** Delivers in order, each write in the name of the person who made it. */
export const flushOutbox = (): Promise<void> =>
  navigator.locks.request('outbox', async () => {
    if (!(await knowsOfErasures())) return;
    for (const unsent of await store.outbox.toArray()) {
      if (!unsent.refusal && (await deliver(unsent)) === 'stop') return;
    }
  });
