import { EXTENSION_ID, EXTENSION_KEY } from '@shared/api/version';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ROUTES_OPEN_TO } from '../../testing/rights';
import { testService } from '../../testing/test-service';

const CALLERS = ['nobody', 'clerk', 'supervisor', 'investigator', 'admin'];
const DOWNLOAD = ['GET /', 'GET /extension.zip', 'GET /extension-old-id.zip'];
const ROWS = ROUTES_OPEN_TO.flatMap(([callers, routes]) => routes.map((route) => ({ route, callers })));

/** The body is one that every route refuses after it has checked rights, so that nothing is changed. */
async function statusOf(app, route, headers) {
  const [method, path] = route.split(' ');
  const body = method === 'POST' ? '[]' : undefined;
  const response = await app.request(path.replace(/\{\w+\}/g, 'none'), { method, headers, body });
  await response.body?.cancel();
  return response.status;
}

const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });

test('every route that the service answers has one row in the table', async () => {
  const { app } = await testService();
  const served = app.routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
  const listed = ROWS.map(({ route }) => route);
  const without = (routes, others) => routes.filter((route) => !others.includes(route));
  expect(without(served, listed), 'Decide who may call these, and add them to backend/testing/rights.ts').toEqual([]);
  expect(listed.toSorted(), 'A row is doubled, or its route is gone').toEqual(served.toSorted());

  const { paths } = await (await app.request('/openapi.json')).json();
  const described = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(without(served, described)).toEqual([...DOWNLOAD, 'GET /openapi.json']);
});

test("only the extension's download, health, the API's description, set-up and the steps of signing in answer a stranger", async () => {
  const { app } = await testService();
  const open = [];
  for (const { method, path } of app.routes.filter(({ method }) => method !== 'ALL')) {
    if ((await statusOf(app, `${method} ${path.replace(/:\w+/g, 'none')}`, {})) !== 401) open.push(path);
  }
  expect(open.toSorted()).toEqual([
    ...['/', '/extension-old-id.zip', '/extension.zip'],
    ...['/health', '/openapi.json', '/pairing', '/pairing/status', '/ready'],
    ...['/sessions', '/sessions/by-code', '/sessions/by-pin', '/set-up'],
  ]);
});

test('a link on any page leads to the extension, whose two downloads differ in their key', async () => {
  const { app } = await testService();
  const follow = (path) => app.request(path, { headers: { 'sec-fetch-site': 'cross-site' } });
  async function keyBehind(page) {
    const [, path] = /href="\.(.*?)"/.exec(await (await follow(page)).text());
    const zipped = new Uint8Array(await (await follow(path)).arrayBuffer());
    const files = unzipSync(zipped, { filter: ({ name }) => name === 'manifest.json' });
    return JSON.parse(strFromU8(files['manifest.json'])).key;
  }
  expect(await keyBehind('/')).toBe(EXTENSION_KEY);
  expect(await keyBehind(`/?id=${EXTENSION_ID}`)).toBe(EXTENSION_KEY);
  expect(await keyBehind('/?id=another')).toBeUndefined();
});

test.each(CALLERS)('every route lets in or refuses: %s', async (caller) => {
  const { app, signedIn } = await testService();
  const headers = caller === 'nobody' ? {} : bearer(await signedIn(caller));
  const [found, expected] = [{}, {}];
  for (const { route, callers } of ROWS) {
    const status = await statusOf(app, route, headers);
    found[route] = [200, 400, 404, 409].includes(status) ? 'let in' : status;
    const refusal = caller === 'nobody' || callers.length === 0 ? 401 : 403;
    expected[route] = callers.includes(caller) ? 'let in' : refusal;
  }
  expect(found).toEqual(expected);
});

test.each([
  ['a script on a page', { origin: 'https://portal.example' }],
  ['a page on this computer', { origin: 'http://127.0.0.1:3000' }],
  ['a sandboxed frame', { origin: 'null' }],
  ['an image or a link', { 'sec-fetch-site': 'cross-site' }],
])('every route of the API refuses %s, even with a token', async (_, fromPage) => {
  const { app, signedIn } = await testService();
  const headers = { ...bearer(await signedIn('supervisor')), ...fromPage };
  const statuses = await Promise.all(
    ROWS.filter(({ route }) => !DOWNLOAD.includes(route)).map(({ route }) => statusOf(app, route, headers)),
  );
  expect(new Set(statuses)).toEqual(new Set([403]));
});
