import type { EndpointName, InputOf, OutputOf } from '@shared/api/endpoints';
import { DeskError } from '../messages/answer';
import { callService } from './service';
import { setting, store } from './store';

const MAX_KEPT = 500;

async function keep(key: string, value: unknown): Promise<void> {
  await store.replies.put({ key, at: Date.now(), value });
  if ((await store.replies.count()) > MAX_KEPT) await store.replies.orderBy('at').limit(1).delete();
}

const moment = async () => `${await setting('personId')} ${await setting('erasedUpTo')}`;

/** Asks the service, and while it cannot be reached answers as it last did under this key. */
export async function readService<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  key = JSON.stringify(input),
): Promise<OutputOf<Name>> {
  try {
    const asked = await moment();
    const value = await callService(name, input);
    // An answer that arrives after a sign-out or an erasure must not put patients back on this PC.
    if (asked === (await moment())) await keep(`${name} ${key}`, value);
    return value;
  } catch (error) {
    const kept =
      error instanceof DeskError && error.trouble === 'offline' && (await store.replies.get(`${name} ${key}`));
    if (kept) return kept.value as OutputOf<Name>;
    throw error;
  }
}
