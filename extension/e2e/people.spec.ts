import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Webhook } from 'standardwebhooks';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { createApp } from '../../backend/server/http/app';
import { listen } from '../../backend/server/http/listen';
import { openService } from '../../backend/server/service/service';
import { look } from './panel';

test.describe.configure({ mode: 'serial' });

const PASSWORD = 'a long enough password';
const stops = [];
let folder, service, url, office, counter;

/** The panel as a tab of its own width, on a PC of its own. */
async function openPc(name) {
  const pc = await DeskBrowser.launch({ profile: join(folder, name) });
  stops.unshift(() => pc.close());
  await pc.askWorker('setServiceUrl', url);
  const page = await pc.context.newPage();
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto(`chrome-extension://${pc.extensionId}/sidepanel.html`);
  return page;
}

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const unfold = (page, title) => page.locator('summary', { hasText: title }).first().click();
const dialog = (page) => page.getByRole('dialog');
const row = (page, name) => page.getByRole('listitem', { name });
const settings = (page) => page.getByRole('button', { name: /settings and sign-out/ });
const newPassword = { 'New password': PASSWORD, 'The same again': PASSWORD };

async function fill(within, fields, action) {
  for (const [label, value] of Object.entries(fields)) await within.getByLabel(label, { exact: true }).fill(value);
  if (action) await press(within, action);
}

async function takeShown(page, ...labels) {
  const texts = await Promise.all(labels.map((name) => page.getByRole('status', { name, exact: true }).innerText()));
  await press(page, 'Done');
  return texts;
}

async function joinAtCounter(username, code) {
  await press(counter, 'I have a one-time code');
  await fill(dialog(counter), { 'User name': username, 'One-time code': code, ...newPassword }, 'Save and sign in');
}

const keptReplies = (page) =>
  page.evaluate(async () => {
    const settled = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const store = await settled(indexedDB.open('claimshield-lockers'));
    return settled(store.transaction('kept').objectStore('kept').count());
  });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'claimshield-e2e-'));
  service = await openService({ data: join(folder, 'data'), env: {} });
  const listener = await listen(createApp(service), 0);
  stops.push(listener.close, service.close);
  url = listener.url;
  office = await openPc('office');
});

test.afterAll(async () => {
  for (const stop of stops) await stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

test('the first person sets the service up with the code that it printed', async () => {
  const details = { Hospital: 'Practice Hospital', 'Your name': 'Meera Rao', 'User name': 'meera', ...newPassword };
  await fill(office, { 'Set-up code': 'AAAA-AAAA', ...details }, 'Set up this desk');
  await expect(office.getByRole('alert')).toContainText('not the set-up code');
  await look(office, 'people-set-up');
  await fill(office, { 'Set-up code': service.setUpCode.toLowerCase() }, 'Set up this desk');
  await press(office, 'Add people');
  await expect(row(office, 'Meera Rao')).toBeInViewport();
  await settings(office).click();
});

test('a PC is paired, and a new clerk chooses her own password on it', async () => {
  await unfold(office, 'Paired PCs');
  await press(office, 'Pair a PC');
  await fill(dialog(office), { Name: 'Counter 2' }, 'Make a code');
  const [pairingCode] = await takeShown(office, 'Code');
  counter = await openPc('counter');
  await press(counter, 'Pair this PC');
  await fill(dialog(counter), { 'Pairing code': pairingCode }, 'Pair');
  await expect(counter.getByText('This PC is Counter 2.')).toBeVisible();
  await expect(row(office, 'Counter 2')).toBeVisible();

  await unfold(office, 'People');
  await press(office, 'Add a person');
  await fill(dialog(office), { Name: 'Asha Nair', 'User name': 'Asha' }, 'Add');
  await expect(dialog(office)).toContainText('It works once');
  await look(office, 'people-code');
  await joinAtCounter('asha', ...(await takeShown(office, 'Code')));
  await expect(counter.getByRole('tab')).toHaveText(['Claim', 'Work', 'Ask']);
  await expect(row(office, 'Asha Nair')).toContainText('Signed in');
});

test('she hands the PC over, and comes back with a PIN', async () => {
  await settings(counter).click();
  await unfold(counter, 'Password and PIN');
  await expect(counter.getByText(/Administration|Audit log/)).toHaveCount(0);
  await press(counter, 'Choose a PIN');
  await fill(dialog(counter), { 'Current password': PASSWORD, PIN: '4821' }, 'Save');
  await press(counter, 'Sign out');
  await expect(counter.getByText('Who is at this PC?')).toBeVisible();
  await look(counter, 'people-switch');
  await press(counter, 'Asha Nair');
  await fill(dialog(counter), { PIN: '0000' }, 'Continue');
  await expect(counter.getByRole('alert')).toContainText('Tries left: 4');
  await fill(dialog(counter), { PIN: '4821' }, 'Continue');
  await expect(settings(counter)).toContainText('Asha Nair');
});

test('a change of roles shows on her PC at once, and an admin alone starts on People', async () => {
  await press(row(office, 'Asha Nair'), 'Edit');
  await office.getByLabel(/^Clerk/).uncheck();
  await office.getByLabel(/^Admin:/).check();
  await look(office, 'people-edit');
  await press(office, 'Save');
  await expect(row(counter, 'Meera Rao')).toBeVisible();
  await expect(counter.getByRole('tab')).toHaveCount(0);
  await look(counter, 'people-admin');
});

test('unpairing the PC signs her out, and leaves nothing on it', async () => {
  expect(await keptReplies(counter)).toBeGreaterThan(0);
  await press(row(office, 'Counter 2'), 'Unpair');
  await press(dialog(office), 'Unpair');
  await expect(counter.getByRole('button', { name: 'Pair this PC' })).toBeVisible();
  await expect(counter.getByText('Who is at this PC?')).toBeHidden();
  await expect.poll(() => keptReplies(counter)).toBe(0);
  await fill(counter, { 'User name': 'asha', Password: PASSWORD }, 'Sign in');
  await expect(settings(counter)).toBeVisible();
});

test("the desk's letterhead and settings are changed in the panel", async () => {
  await unfold(office, 'Desks');
  await press(row(office, 'Insurance desk'), 'Edit');
  await office.getByLabel('Nobody approves their own proposal').check();
  await fill(dialog(office), { Hospital: 'Lotus Practice Hospital', Address: '1 Example Road' });
  await look(office, 'people-desk');
  await press(office, 'Save');
  await expect(row(office, 'Insurance desk')).toContainText('Nobody approves');
  await expect(counter.getByRole('region', { name: 'Asha Nair' })).toContainText('Lotus Practice Hospital');
});

test('a hospital system posts a claim with the address and the secret that the panel showed', async () => {
  await unfold(office, 'Hospital systems');
  await press(office, 'Add a system');
  await fill(dialog(office), { Name: 'Billing system' }, 'Add');
  await expect(dialog(office)).toContainText('whsec_');
  await look(office, 'people-secret');
  const [address, secret] = await takeShown(office, 'Address', 'Secret');

  const body = JSON.stringify({ type: 'claim.updated', data: { claimNumber: 'S-1', payer: 'star_health' } });
  const [id, at] = [randomUUID(), new Date()];
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': `${Math.floor(at / 1000)}`,
    'webhook-signature': new Webhook(secret).sign(id, at, body),
  };
  expect((await fetch(address, { method: 'POST', headers, body })).status).toBe(200);
  await expect(row(office, 'Billing system')).not.toContainText('none yet');
  await look(office, 'people-administration', { axe: false });
});

test('the audit log has it all, verifies, filters and exports', async () => {
  await unfold(office, 'Audit log');
  const entries = office.getByRole('list', { name: 'Entries' });
  await expect(entries).toContainText(/Opened a case.*Billing system.*Unpaired a PC: Counter 2.*Refused a sign-in/);
  await press(office, 'Verify');
  await expect(office.getByText('The log is whole')).toBeVisible();
  await unfold(office, 'Opened a case');
  await expect(office.getByRole('button', { name: 'Open the case' })).toBeVisible();
  await press(office, 'Filter');
  await office.getByLabel('About').selectOption('Paired PCs');
  await press(office, 'Show');
  await expect(entries.getByRole('listitem')).toHaveCount(3);
  await unfold(office, 'Unpaired a PC');
  await look(office, 'people-audit');
  const [download] = await Promise.all([office.waitForEvent('download'), press(office, 'Export')]);
  expect(readFileSync(await download.path(), 'utf8').match(/pc\.\w+/g)).toEqual(['pc.add', 'pc.pair', 'pc.unpair']);
});

test('a web page reaches neither the service nor the extension', async () => {
  const portal = await listen(createPortalApp(), 0);
  stops.push(portal.close);
  const page = await office.context().newPage();
  await page.goto(portal.url);
  const entries = () => service.ledger.db.selectFrom('audit').select('seq').execute();
  const before = await entries();
  const reached = await page.evaluate(
    async ({ url, body }) => {
      await fetch(`${url}/sessions`, { method: 'POST', mode: 'no-cors', body });
      const read = await fetch(`${url}/health`).then(Boolean, () => false);
      return { read, messaging: Boolean(globalThis.chrome?.runtime?.sendMessage) };
    },
    { url, body: JSON.stringify({ username: 'meera', password: PASSWORD }) },
  );
  expect(reached).toEqual({ read: false, messaging: false });
  expect(await entries()).toEqual(before);
});
