import { olderSide, VERSION_HEADER } from '@shared/api/version';
import { expect, test } from 'vitest';
import { VERSION } from '../../platform/package-root';
import { testService } from '../../testing/test-service';

test.each([
  ['0.2.0', '0.2.7', null],
  ['0.2.9', '0.10.0', 'extension'],
  ['1.0.0', '0.12.0', 'service'],
])('of extension %s and service %s, the older is: %s', (extension, service, older) => {
  expect(olderSide(extension, service)).toBe(older);
});

const origin = 'chrome-extension://ours';
const browser = (mode) => ({ 'sec-fetch-site': 'none', 'sec-fetch-mode': mode });

test('an extension of another release is turned away so that it keeps its writes, and a script never is', async () => {
  const { app } = await testService();
  async function answersTo(headers) {
    const read = await app.request('/health', { headers });
    const write = await app.request('/pairing/status', { method: 'POST', body: '{}', headers });
    expect([read, write].map((answer) => answer.headers.get(VERSION_HEADER))).toEqual([VERSION, VERSION]);
    return [read.status, write.status, (await write.json()).error];
  }
  const tooOld = [426, 503, expect.stringMatching(/older than its service.*open http:\/\/localhost in a new tab/)];
  const served = [200, 200, undefined];

  expect(await answersTo({ origin })).toEqual(tooOld);
  expect(await answersTo(browser('cors'))).toEqual(tooOld);
  expect(await answersTo({ origin, [VERSION_HEADER]: '99.0.0' })).toEqual([426, 503, expect.stringMatching(/Ask/)]);
  expect(await answersTo({ origin, [VERSION_HEADER]: VERSION })).toEqual(served);
  // A script in Node, one with curl, and a person's address bar.
  for (const headers of [{ 'sec-fetch-mode': 'cors' }, {}, browser('navigate')]) {
    expect(await answersTo(headers)).toEqual(served);
  }
});
