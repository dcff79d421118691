import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** Stands in for a language model, on loopback. Set `respond`, or call `says`, and read what it `received`. */
export async function startMockModel() {
  const server = createServer(async (request, response) => {
    mock.received = { path: request.url, key: request.headers.authorization, body: await json(request) };
    mock.respond(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const mock = {
    env: { CLAIMSHIELD_MODEL_URL: url, CLAIMSHIELD_MODEL: 'small', CLAIMSHIELD_MODEL_KEY: 'k' },
    received: null,
    respond: null,
    says(content, finish_reason = 'stop') {
      mock.respond = (response) => response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason }] }));
    },
    close: () => server.close().closeAllConnections(),
  };
  return mock;
}
