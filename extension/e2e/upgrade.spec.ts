import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { verifyAudit } from '../../backend/platform/audit/verify';
import { createApp } from '../../backend/server/http/app';
import { listen } from '../../backend/server/http/listen';
import { openService } from '../../backend/server/service/service';
import { callAs, openPanel } from './desk';
import { send, startPortal } from './guard-forms';
import { badgeIn } from './guard-page';
import { filesHolding, keptOn } from './kept';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

const FIXTURE = 'backend/testing/fixtures/desk-of-0.1.0';
const LEFT_AT = Date.parse('2027-01-01T08:15:00Z');
const IN_THE_CLEAR = ['Asha Demo', 'Written offline by Ravi.', 'A draft that Meera typed offline.'];
const ENCODER = process.env.CLAIMSHIELD_ENCODER;
const fixture = (name) => readFileSync(join(FIXTURE, name));

let root, folder, service, app, listener, portal, forms, pc, page, panel;
let isServiceUpdated = false;
const writesToOldService = [];

/** As 0.1.0 answers: with no version, and with success for whatever it is sent. */
function oldService({ method, url }) {
  if (method === 'POST') writesToOldService.push(url);
  const headers = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*, authorization' };
  return new Response(url.includes('/health') ? fixture('health.json') : '{}', { headers });
}

/** Unzips a download over the extension's folder. */
async function unzipOver(response, filter = () => true) {
  for (const [name, bytes] of Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer()), { filter }))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

const unsent = async () => (await keptOn(panel)).outbox;
const caseOf = async (search) => (await callAs(pc, 'worklist', { show: 'all', search })).items[0];

async function reload() {
  await pc.reloadExtension();
  panel = await openPanel(pc);
}

async function expectGuarding() {
  await page.goto(forms.origin);
  await send(page);
  await expect(badgeIn(page)).toContainText('Blocked: not sent');
  expect(forms.claims).toBe(0);
}

/** Has the browser hold what version 0.1.0 left in it, under the id of its folder. None of that version's code runs. */
async function openOldPc() {
  const left = JSON.parse(
    `${gunzipSync(fixture('pc.json.gz'))}`
      .replaceAll('http://127.0.0.1:18471', listener.url)
      .replaceAll('http://127.0.0.1:18472', portal.url)
      .replaceAll('http://127.0.0.1:18473', forms.origin),
  );
  for (const session of left.tables.sessions.rows) session.expiresAt = new Date(Date.now() + 3_600_000).toISOString();
  const { name, version, manifest_version, permissions, optional_host_permissions } = left.manifest;
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'manifest.json'),
    JSON.stringify({ name, version, manifest_version, permissions, optional_host_permissions }),
  );
  pc = await DeskBrowser.launch({ profile: join(root, 'profile'), folder });
  [page] = pc.context.pages();
  for (const origin of left.local.portals) await pc.allow(origin);
  await page.goto(`chrome-extension://${pc.extensionId}/manifest.json`);
  await page.evaluate(async ({ name, version, tables, local }) => {
    await chrome.permissions.request({ origins: local.portals.map((origin) => `${origin}/*`) });
    await chrome.storage.local.set(local);
    const opening = indexedDB.open(name, version * 10);
    opening.onupgradeneeded = () => {
      for (const [table, { schema, rows, keys }] of Object.entries(tables)) {
        const keyPath = schema.split(',')[0].replace('++', '') || null;
        const made = opening.result.createObjectStore(table, { keyPath, autoIncrement: schema.startsWith('++') });
        for (const [at, row] of rows.entries()) made.put(row, keys?.[at]);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, left);
  await page.goto('about:blank');
}

test.beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'claimshield-e2e-'));
  folder = join(root, 'ClaimShield');
  process.env.CLAIMSHIELD_RECOVERY = join(root, 'recovery');
  // The encoder plays no part here, and would take the panel seconds to fetch and start.
  process.env.CLAIMSHIELD_ENCODER = join(root, 'no-encoder');
  const data = join(root, 'data');
  cpSync(FIXTURE, data, { recursive: true });
  writeFileSync(join(data, 'ledger.sqlite'), gunzipSync(fixture('ledger.sqlite.gz')));
  const since = Date.now() - LEFT_AT;
  service = await openService({ data, memory: 'off', env: {}, now: () => new Date(Date.now() - since) });
  app = createApp(service);
  listener = await listen({ fetch: (...call) => (isServiceUpdated ? app.fetch : oldService)(...call) }, 0);
  portal = await listen(createPortalApp(), 0);
  forms = await startPortal();
  await openOldPc();
});

test.afterAll(async () => {
  if (ENCODER) process.env.CLAIMSHIELD_ENCODER = ENCODER;
  else delete process.env.CLAIMSHIELD_ENCODER;
  for (const open of [pc, forms, portal, listener, service]) await open?.close();
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});

test('a PC that is updated before its service says so, guards, and keeps its work out of the clear', async () => {
  const onDisk = () => filesHolding(join(root, 'profile'), IN_THE_CLEAR);
  expect(onDisk()).not.toEqual([]);
  await unzipOver(await app.request('/extension-old-id.zip'));
  await reload();
  await expect(panel.getByText('The service needs an update')).toBeVisible();
  await expect(panel.getByText(/is version 0\.1\.0.*15 changes will be sent after the update/)).toBeVisible();
  await panel.getByRole('tab', { name: 'Work' }).click();
  await expect(panel.getByText('Mohan Sample')).toBeVisible();
  await look(panel, 'service-too-old');
  await expectGuarding();
  expect(writesToOldService).toEqual([]);
  await expect.poll(onDisk).toEqual([]);
});

test('once the service is updated, each kind of unsent work arrives, in the name of whoever did it', async () => {
  isServiceUpdated = true;
  await expect.poll(unsent, { timeout: 30_000 }).toEqual([]);
  await expect(panel.getByText('needs an update')).toHaveCount(0);

  const { staff } = await callAs(pc, 'worklist');
  expect(await caseOf('Mohan')).toMatchObject({
    closed: false,
    ownerId: staff.find(({ name }) => name === 'Ravi').id,
    notes: expect.arrayContaining([
      expect.objectContaining({ text: 'Ring the TPA.', remindOn: null }),
      expect.objectContaining({ text: 'Written offline by Ravi.', by: 'Ravi' }),
    ]),
  });
  const { caseId, notes } = await caseOf('Asha');
  expect(notes).toMatchObject([{ text: 'Written offline by Meera.', by: 'Meera' }]);
  const { claim, enclosures } = await callAs(pc, 'caseFile', { id: caseId });
  expect([claim.claimedPaise, enclosures.length]).toEqual([15_000_000, 7]);
  expect(await caseOf('SYN/NB/26/2210')).toMatchObject({ state: 'query' });
  expect((await callAs(pc, 'proposals')).proposals).toMatchObject([{ patch: { action: 'put_profile' } }]);
  const checks = (await callAs(pc, 'checks')).map(({ claimNumber, outcome, by }) => `${claimNumber} ${outcome} ${by}`);
  expect(checks.toSorted()).toEqual([
    ...['blocked Meera', 'blocked Ravi', 'sent Ravi', 'waived Ravi'].map((check) => `CH-1001 ${check}`),
    ...['blocked', 'sent'].map((outcome) => `CH-1002 ${outcome} Nobody was signed in`),
  ]);
  expect(JSON.stringify((await callAs(pc, 'queue')).overrides)).toContain('The family is waiting');
  expect((await keptOn(panel)).sessions).toMatchObject([{ person: { name: 'Meera' } }]);
  expect(await verifyAudit(service)).toMatchObject({ intact: true });
});

test('the pairing, the draft, the correction and what was taught are still there', async () => {
  expect((await pc.askWorker('thisPc', null)).pc.name).toBe('Counter 1');
  await page.goto(`${portal.url}/sahaya/dengue.html`);
  await panel.getByRole('tab', { name: 'Claim' }).click();
  await expect(panel.getByLabel('Text of the letter')).toHaveValue('A draft that Meera typed offline.');
  await expect(region(panel, 'Claim')).toContainText(/Next: Appeal.*1,50,000/);
  const { local, corrections } = await keptOn(panel);
  expect(local.ownProfiles).toMatchObject([{ origin: portal.url, pointers: { claimNumber: {} } }]);
  expect(corrections).toMatchObject([{ claimedPaise: { now: 15_000_000 } }]);
});

test('a PC that is older than its service leads to the download for its own id, and then sends its work', async () => {
  const { caseId } = await caseOf('Asha');
  const manifest = join(folder, 'manifest.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: '0.1.9' }));
  await reload();
  await expect(panel.getByText('This PC needs an update')).toBeVisible();
  const input = { id: caseId, editId: randomUUID(), edit: { type: 'note', text: 'Written while too old.' } };
  await pc.askWorker('enqueue', { name: 'editWork', input });
  await expectGuarding();
  await look(panel, 'pc-too-old', { axe: false });
  expect(await unsent()).toContainEqual(expect.objectContaining({ editId: input.editId }));

  const opened = pc.context.waitForEvent('page');
  await panel.getByRole('link', { name: 'Update this PC' }).click();
  const steps = await opened;
  const download = await steps.getByRole('link').getAttribute('href');
  await look(steps, 'update-steps');
  await unzipOver(await fetch(new URL(download, steps.url())), ({ name }) => name === 'manifest.json');
  await reload();
  await expect.poll(unsent).toEqual([]);
  expect((await caseOf('Asha')).notes.map(({ text }) => text)).toContain('Written while too old.');
});
