import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';

let folder;
let pc;
let portal;
let panel;
let tabId;
let pages = {};
const origins = [];
const servers = [0, 1].map(() =>
  createServer(({ url }, response) =>
    response.setHeader('content-type', 'text/html; charset=utf-8').end(pages[url] ?? ''),
  ),
);

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'claimshield-reader-'));
  pc = await DeskBrowser.launch({ profile: folder });
  for (const server of servers) {
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    origins.push(`http://127.0.0.1:${server.address().port}`);
    await pc.switchOn(origins.at(-1));
  }
  // The panel's side of the conversation, on an empty page of the extension's own origin.
  const { outputFiles } = await build({
    entryPoints: ['extension/portal/ask-portal.ts'],
    bundle: true,
    write: false,
    globalName: 'ask',
  });
  panel = await pc.context.newPage();
  await panel.goto(`chrome-extension://${pc.extensionId}/manifest.json`);
  await (await pc.context.newCDPSession(panel)).send('Runtime.evaluate', { expression: outputFiles[0].text });
  portal = await pc.context.newPage();
});

test.afterAll(async () => {
  await pc?.close();
  for (const server of servers) server.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

async function show(html, frames = {}) {
  pages = { '/': html, ...frames };
  await portal.goto(origins[0]);
  tabId = await panel.evaluate(async (origin) => (await chrome.tabs.query({ url: `${origin}/*` }))[0].id, origins[0]);
}

const ask = (name, ...values) =>
  panel.evaluate((call) => window.ask[call.name](...call.values), { name, values: [tabId, ...values] });
const claims = async () => (await ask('readTab')).claims.map(({ claim }) => claim);
const marked = (selector) => portal.locator(selector).evaluate((element) => element.getAnimations().length > 0);

const CLAIM = '<p>Claim No: 7731906</p><p id="status">Status: Rejected</p>';
const closedShadow = (html) => `<div id="host"><template shadowrootmode="closed">${html}</template></div>`;

async function teach(target, selector) {
  const taught = ask('teach', target);
  const { x, y, height } = await portal.locator(selector).boundingBox();
  await expect(async () => {
    await portal.mouse.move(x + 4, y + height / 2, { steps: 2 });
    expect(await portal.evaluate(() => document.getAnimations().length)).toBe(1);
  }).toPass();
  await portal.mouse.click(x + 4, y + height / 2);
  return taught;
}

test('reads frames, closed shadow trees and what was typed', async () => {
  await show(
    `<title>Star Health</title><iframe srcdoc='${CLAIM}'></iframe>${closedShadow('<p>Diagnosis: Dengue</p>')}
    <label>Claimed amount <input></label><style>.gone { display: none }</style><p class="gone">DOA: 01/08/2026</p>
    <iframe src="${origins[1]}/stay"></iframe>`,
    { '/stay': '<p>Claim No: 7731906</p><p>Date of Admission: 05/08/2026</p>' },
  );
  await portal.getByLabel('Claimed amount').fill('45000');
  expect(await claims()).toMatchObject([
    {
      claimNumber: '7731906',
      payer: 'star_health',
      status: 'denied',
      diagnosisGroup: 'dengue',
      claimedPaise: 4_500_000,
      admittedOn: '2026-08-05',
    },
  ]);
});

test('a frame of a site that is not switched on is unread, and one that answers is not', async () => {
  const framed = (origin) => `<h1>Claims</h1><iframe width="900" height="500" src="${origin}/inner"></iframe>`;
  await show(framed(origins[1].replace('127.0.0.1', 'localhost')), { '/inner': CLAIM });
  expect(await ask('readTab')).toMatchObject({ claims: [], unread: expect.stringContaining('localhost') });
  await show(framed(origins[1]), { '/inner': '<p>Welcome</p>' });
  expect(await ask('readTab')).toMatchObject({ claims: [], unread: null });
});

test('tells of a redraw, and then reads the new claim', async () => {
  await show(CLAIM);
  await claims();
  await panel.evaluate(() => {
    window.redrawn = new Promise((resolve) => window.ask.onTabRedrawn(resolve));
  });
  await portal.evaluate(() => {
    document.body.innerHTML = '<p>Claim No: 8800123</p><p>Status: Query</p>';
  });
  expect(await panel.evaluate(() => window.redrawn)).toBe(tabId);
  expect(await claims()).toMatchObject([{ claimNumber: '8800123', status: 'query' }]);
});

test('shows where a value was read', async () => {
  await show(`<div style="height: 3000px"></div>${CLAIM}`);
  expect(await ask('highlight', 0, 'status')).toBe(true);
  expect(await marked('#status')).toBe(true);
  await expect(portal.locator('#status')).toBeInViewport();
  expect(await ask('highlight', 0, 'admittedOn')).toBe(false);
});

test('a taught field is read, until the portal changes', async () => {
  await show(`${CLAIM}<div><b>Our figure</b> <a href="/away" class="sum">5,000</a></div>`);
  const { layout, pointer } = await teach('claimedPaise', '.sum');
  expect(pointer).toMatchObject({ label: 'Our figure', sample: '9,999' });
  expect(portal.url()).toBe(`${origins[0]}/`);

  await panel.evaluate((profile) => chrome.storage.local.set({ ownProfiles: [profile] }), {
    origin: origins[0],
    layout,
    pointers: { claimedPaise: pointer },
  });
  expect(await claims()).toMatchObject([{ claimedPaise: 500_000 }]);
  await portal.getByText('Our figure').evaluate((label) => label.replaceChildren('Deposit'));
  expect(await ask('readTab')).toMatchObject({
    claims: [{ claim: { claimedPaise: null } }],
    profileTrouble: [expect.stringContaining('Our figure')],
  });
  await panel.evaluate(() => chrome.storage.local.remove('ownProfiles'));
});

test('pointing at the send button sends nothing, and Esc cancels', async () => {
  await show(`<button onclick="document.title = 'sent'"><span>Push file</span></button>`);
  expect(await teach('sendButton', 'button')).toMatchObject({ pointer: { label: 'Push file' } });
  expect(await portal.title()).toBe('');

  let answer;
  ask('teach', 'status').then((pointer) => {
    answer = pointer;
  });
  await expect(async () => {
    await portal.keyboard.press('Escape');
    expect(answer).toBeNull();
  }).toPass();
  await portal.getByRole('button').click();
  expect(await portal.title()).toBe('sent');
});

test('a reported page holds no values', async () => {
  await show(
    `${CLAIM}${closedShadow('<p>Patient: Zarina Quadri</p>')}<iframe srcdoc="<p>Mobile: 9876543210</p>"></iframe>`,
  );
  const report = await ask('reportPage');
  expect(report).toMatch(/Claim No: 9999999.*Patient: Nnnnnn Nnnnnn.*Mobile: 9999999999/s);
  expect(report).not.toMatch(/7731906|Zarina|98765/);
});

test("puts a draft in the appeal box so that the page's own script notices", async () => {
  await show(`<label>Address <textarea></textarea></label>
    <label>Grounds of appeal <textarea maxlength="40" oninput="document.title = this.value.length">old</textarea></label>`);
  expect(await ask('fillTextBox', 'Dear Sir,\nPlease reconsider.')).toBe(true);
  await expect(portal.getByLabel('Grounds of appeal')).toHaveValue('Dear Sir,\nPlease reconsider.');
  expect(await portal.title()).toBe('28');
  expect(await ask('fillTextBox', 'x'.repeat(41))).toBe(false);
});
