import type { EndpointName, InputOf } from '@shared/api/endpoints';
import { isOffline } from '../../messages/answer';
import { lockerHere } from '../../worker/store/lockers';
import { unseal } from '../../worker/store/seal';
import { setting, store } from '../../worker/store/store';
import { send, sendWhenPossible } from './service';

export interface UnsentWrite<Name extends EndpointName> {
  input: InputOf<Name>;
  key: string;
  personId: string | null;
  at: string;
}

/** The signed-in person's writes to an endpoint that still wait in the outbox. */
export async function unsentTo<Name extends EndpointName>(name: Name): Promise<UnsentWrite<Name>[]> {
  const writes = await store.outbox.filter(({ endpoint, refusal }) => endpoint === name && !refusal).toArray();
  const locker = writes.length > 0 && (await lockerHere());
  if (!locker) return [];
  const { id, personId, privateKey } = locker;
  const own = writes.filter(({ lockerId }) => lockerId === id);
  return Promise.all(
    own.map(async ({ sealed, key, at }) => ({
      input: await unseal<InputOf<Name>>(sealed, privateKey),
      key,
      personId,
      at,
    })),
  );
}

/** Sends a change now. It goes to the outbox if the service is away, or if earlier ones wait there, to keep their order. */
export async function sendOrKeep<Name extends EndpointName>(name: Name, input: InputOf<Name>) {
  if ((await setting('online')) !== false && (await unsentTo(name)).length === 0) {
    try {
      return await send(name, input);
    } catch (error) {
      if (!isOffline(error)) throw error;
    }
  }
  await sendWhenPossible(name, input);
  return null;
}
