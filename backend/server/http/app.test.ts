import { expect, test } from 'vitest';
import { testService } from '../../testing/test-service';
import { createApp } from './app';

const nested = (levels) => `{"code":"x","more":${'['.repeat(levels)}${']'.repeat(levels)}}`;
const endless = () => new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(100_000)) });

test.each([
  ['too deeply nested', nested(32), 400, 'limit of 32 levels'],
  ['nested very deeply', nested(900_000), 400, 'limit of 32 levels'],
  ['nested to the limit', nested(31), 403, 'pairing code is wrong'],
  ['full of brackets in a string', JSON.stringify({ code: `\\"${'['.repeat(35)}` }), 403, 'pairing code is wrong'],
  ['not an object', 'null', 400, 'must be a JSON object'],
  ['not JSON', 'code=x', 400, 'not valid JSON'],
  ['endless', endless(), 413, 'limit of 2 MB'],
])('a body that is %s', async (_, body, status, cause) => {
  const response = await (await testService()).app.request('/pairing', { method: 'POST', body, duplex: 'half' });
  expect([response.status, (await response.json()).error]).toEqual([status, expect.stringContaining(cause)]);
});

test('a body that says it is too large is refused unread', async () => {
  const request = { method: 'POST', body: endless(), duplex: 'half', headers: { 'content-length': '2000001' } };
  expect((await (await testService()).app.request('/pairing', request)).status).toBe(413);
});

test('a caller who makes too many calls waits out the minute, and nobody else does', async () => {
  const { service, signedIn, clock } = await testService();
  const app = createApp(service, { callsAMinute: 3 });
  const [busy, quiet] = [await signedIn('clerk'), await signedIn('clerk')];
  const call = ({ token }) => app.request('/me', { headers: { authorization: `Bearer ${token}` } });
  async function statuses(callers) {
    const seen = [];
    for (const caller of callers) seen.push((await call(caller)).status);
    return seen;
  }

  expect(await statuses([busy, busy, busy, busy, quiet])).toEqual([200, 200, 200, 429, 200]);
  expect((await call(busy)).headers.get('retry-after')).toBe('60');
  expect(await statuses([...'abcd'].map((token) => ({ token })))).toEqual([401, 401, 401, 429]);
  clock.now.setUTCMinutes(2);
  expect(await statuses([busy])).toEqual([200]);
});

test("on loopback, a page's own name for this computer is refused, and the extension is let in", async () => {
  const { app, service } = await testService();
  expect((await app.request('http://rebound.example/health')).status).toBe(403);
  expect((await createApp(service, { loopbackOnly: false }).request('https://desk.example/health')).status).toBe(200);
  const { headers } = await app.request('/health', { headers: { origin: 'chrome-extension://ours' } });
  expect(Object.fromEntries(headers)).toMatchObject({
    'access-control-allow-origin': 'chrome-extension://ours',
    'cache-control': 'no-store',
  });
});
