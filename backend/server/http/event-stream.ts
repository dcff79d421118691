import { SIGNED_IN } from '@shared/api/endpoint';
import { streamSSE } from 'hono/streaming';
import { admit, holderOf } from '../../platform/people/sessions';
import type { Service } from '../service/service';
import type { Exchange } from './caller';

export function streamEvents(exchange: Exchange, { events, ledger }: Service): Response {
  const { token, person: holder } = exchange.var.caller;
  const person = admit(holder, SIGNED_IN);
  const after = Number.parseInt(exchange.req.header('last-event-id') ?? '', 10);
  // The stream ends once its listener is signed out or has other roles. Connecting again tells them which.
  const hasChanged = async () => JSON.stringify(await holderOf(ledger, token)) !== JSON.stringify(person);
  return streamSSE(
    exchange,
    async (stream) => {
      const left = new AbortController();
      stream.onAbort(() => left.abort());
      for await (const event of events.follow(person, Number.isNaN(after) ? null : after, left.signal)) {
        const isNews = 'topic' in event;
        if ((!isNews || event.topic === 'people') && (await hasChanged())) return;
        const message = isNews ? { data: JSON.stringify(event) } : { event: 'alive', data: '' };
        await stream.writeSSE({ id: `${event.seq}`, ...message });
      }
    },
    async () => {},
  );
}
