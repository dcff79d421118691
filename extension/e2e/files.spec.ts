import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { lockedPdf, render, seeded } from '../../eval/classify/render';

const sample = (name) => readFileSync(`eval/cases/classify/samples/${name}.txt`, 'utf8');
const BLOOD_COUNT = sample('cbc day3').replace('0.42 L    lakh/cumm     1.5 - 4.1', '42,000    /cumm');

let profile = null;
let portal = null;
let origin = null;
let pc = null;
let extensionPage = null;

test.beforeAll(async () => {
  portal = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<h1>Uploads</h1>'),
  );
  await new Promise((resolve) => portal.listen(0, '127.0.0.1', resolve));
  origin = `http://127.0.0.1:${portal.address().port}`;
  profile = mkdtempSync(join(tmpdir(), 'claimshield-files-'));
  pc = await DeskBrowser.launch({ profile });
  await pc.switchOn(origin);
  await (await pc.context.newPage()).goto(origin);
  extensionPage = await pc.context.newPage();
  await extensionPage.goto(`chrome-extension://${pc.extensionId}/manifest.json`);
});

test.afterAll(async () => {
  await pc?.close();
  portal.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
});

/** Sends a message from a content script in the portal's tab, as the guard does. */
const sendFromPortal = (message) =>
  extensionPage.evaluate(
    async ({ url, message }) => {
      const [tab] = await chrome.tabs.query({ url });
      const send = (sent) => chrome.runtime.sendMessage(sent).catch(() => null);
      return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func: send, args: [message] }))[0]
        .result;
    },
    { url: `${origin}/*`, message },
  );

const attachment = (name, bytes) => ({ name, label: '', base64: Buffer.from(bytes).toString('base64') });

async function attach(name, bytes) {
  const answer = await sendFromPortal({ to: 'worker', name: 'readAttachment', data: attachment(name, bytes) });
  expect(answer.message).toBeUndefined();
  return answer.value;
}

test('reads a merged text PDF by page, whatever its name says', async () => {
  const { bytes } = await render(`${sample('DS')}\f${BLOOD_COUNT}`, 'pdf', seeded(1));
  const enclosure = await attach('final bill 9848022338.pdf', bytes);
  expect(enclosure).toMatchObject({
    state: 'read',
    source: 'sent',
    name: 'final bill [PHONE].pdf',
  });
  expect(enclosure.patients[0]).toBe('D. Vemula');
  expect(enclosure.pagesByKind).toEqual({ discharge_summary: [1], platelet_report: [2] });
});

test('reads a skewed scan and a sideways photo, attached together, with no network', async () => {
  const scan = await render(sample('scan0044'), 'scan', seeded(2), 0);
  const photo = await render(BLOOD_COUNT, 'photo', seeded(3), 1);
  await pc.context.setOffline(true);
  const [ns1, count] = await Promise.all([attach('scan0007.pdf', scan.bytes), attach('IMG_4471.jpg', photo.bytes)]);
  expect(ns1.kinds).toEqual(['ns1_report']);
  expect(count.kinds).toEqual(['platelet_report']);
  expect(count.facts).toContainEqual(expect.objectContaining({ topic: 'platelet_count', value: 42000, page: 1 }));
});

test('reads a PDF whose font names a CMap, and a scan under a typed footer', async () => {
  for (const name of ['cmap.pdf', 'scan-footer.pdf']) {
    expect((await attach('a.pdf', readFileSync(`eval/cases/files/${name}`))).kinds).toContain('discharge_summary');
  }
});

test('names encrypted and corrupt files as such', async () => {
  expect((await attach('locked.pdf', await lockedPdf())).state).toBe('encrypted');
  expect((await attach('cut.pdf', '%PDF-1.7\n1 0 obj <<')).state).toBe('corrupt');
  expect((await attach('cut.jpg', [0xff, 0xd8, 0xff, 0xe0])).state).toBe('corrupt');
});

test('the offscreen reader answers only the worker', async () => {
  expect((await attach('a.txt', sample('DS'))).kinds).toEqual(['discharge_summary']);
  expect(await sendFromPortal({ to: 'offscreen', attachment: attachment('a.txt', sample('DS')) })).toBeNull();
});
