import { EventSourceParserStream } from 'eventsource-parser/stream';
import { onTestFinished } from 'vitest';

/** Opens the stream, and gives a function that reads up to the line about one case. */
export async function follow(app, { token }, lastEventId) {
  const headers = { authorization: `Bearer ${token}`, ...(lastEventId && { 'last-event-id': lastEventId }) };
  const { body } = await app.request('/events', { headers });
  const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  onTestFinished(() => reader.cancel());
  await reader.read();
  return async (lastCaseId) => {
    const events = [];
    while (!(events.at(-1)?.caseId === lastCaseId && events.at(-1).text)) {
      const { value } = await reader.read();
      if (value.data) events.push(JSON.parse(value.data));
    }
    return events;
  };
}
