import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { dispatchTo } from './dispatch';
import { handlers } from './handlers';

vi.mock('webextension-polyfill', () => ({
  default: { runtime: { id: 'ours', getURL: (path) => `chrome-extension://ours/${path}` } },
}));

/** Written out here, and not read from the handlers, so that a change of rights takes two deliberate edits. */
const MAY_SEND = {
  panel: [
    'callService',
    'enqueue',
    'keepEncoder',
    'pairPc',
    'readService',
    'setServiceUrl',
    'setUp',
    'signIn',
    'signInWithCode',
    'signInWithPin',
    'signOut',
    'switchOffPortal',
    'switchOnPortal',
    'thisPc',
    'tryAgain',
  ],
  portal: [
    'caseOfForm',
    'closePapers',
    'fitPages',
    'loadScript',
    'logCheck',
    'openFixer',
    'openPapers',
    'papersRead',
    'readAttachment',
    'reviewTyped',
    'sentBefore',
    'stayInTouch',
    'teachForm',
  ],
};

const tab = { id: 1 };
const SENDERS = [
  ['the side panel', { id: 'ours', url: 'chrome-extension://ours/sidepanel.html' }, MAY_SEND.panel],
  ['the panel in a tab', { id: 'ours', tab, url: 'chrome-extension://ours/sidepanel.html#rules' }, MAY_SEND.panel],
  ["our script in a portal's page", { id: 'ours', tab, url: 'https://portal.example/claim' }, MAY_SEND.portal],
  ['our script in a blank frame', { id: 'ours', tab, url: 'about:blank' }, MAY_SEND.portal],
  [
    'our script in a page whose address imitates ours',
    { id: 'ours', tab, url: 'https://portal.example/chrome-extension://ours/' },
    MAY_SEND.portal,
  ],
  ['the reader of files', { id: 'ours', url: 'chrome-extension://ours/offscreen.html' }, []],
  ['a web page', { tab, url: 'https://portal.example/claim' }, []],
  ['another extension', { id: 'theirs', url: 'chrome-extension://theirs/page.html' }, []],
  ["another extension's script", { id: 'theirs', tab, url: 'https://portal.example/claim' }, []],
  ['a sender with no address', { id: 'ours' }, []],
];

/** Each real handler's own list of senders, with its work taken out. */
const dispatch = dispatchTo(
  Object.fromEntries(
    Object.entries(handlers).map(([name, { from }]) => [name, { from, schema: z.unknown(), run: () => name }]),
  ),
);

test('every message that the worker answers has a row', () => {
  const listed = new Set(Object.values(MAY_SEND).flat());
  const unlisted = Object.keys(handlers).filter((name) => !listed.has(name));
  expect(unlisted, 'Decide who may send these, and add them to MAY_SEND in this file').toEqual([]);
});

test.each(SENDERS)('%s may send its own messages and no other', async (_, sender, allowed) => {
  const names = [...Object.keys(handlers), 'constructor', '__proto__'];
  const answers = await Promise.all(names.map((name) => dispatch({ to: 'worker', name }, sender)));
  expect(names.filter((_name, index) => answers[index].ok).sort()).toEqual(allowed.toSorted());
});

test.each([
  ['http://192.0.2.7:8471', 'starts with https://'],
  ['desk-server', 'Write the address as'],
  ['ftp://127.0.0.1', 'Write the address as'],
])('the service address %s is refused before it is kept', async (data, cause) => {
  const answer = await dispatchTo(handlers)({ to: 'worker', name: 'setServiceUrl', data }, SENDERS[0][1]);
  expect(answer).toMatchObject({ ok: false, message: expect.stringContaining(cause) });
});
