import { ENDPOINTS, type EndpointName, type InputOf, type OutputOf } from '@shared/api/endpoints';
import { isOffline } from '../messages/answer';
import { callService } from './service';
import { keep, kept, onShelf } from './store/shelves';
import { setting } from './store/store';

const MAX_KEPT = 500;

async function keepReply(key: string, value: unknown): Promise<void> {
  await keep('replies', key, value);
  if ((await onShelf('replies').count()) > MAX_KEPT) await onShelf('replies').limit(1).delete();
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
    if (asked === (await moment())) await keepReply(`${name} ${key}`, value);
    return value;
  } catch (error) {
    const last = isOffline(error) && (await kept('replies', `${name} ${key}`));
    // An earlier release may have kept it in another shape.
    const answer = last && ENDPOINTS[name].output.safeParse(last.value).data;
    if (answer) return answer as OutputOf<Name>;
    throw error;
  }
}
