import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect, test } from '@playwright/test';
import { look, region } from './panel';

// The built command, as `npm start` runs it.
test.describe.configure({ mode: 'serial' });

const data = mkdtempSync(join(tmpdir(), 'claimshield-demo-'));
let demo, ready, page, panel;

function run(args, env = {}) {
  const command = ['.output/service/claimshield.js', ...args, '--no-hindsight', '--json'];
  return spawn(process.execPath, command, { env: { ...process.env, ...env } });
}

async function failure(args, env) {
  const child = run([...args, '--data', join(data, 'other')], env);
  const [message, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  return `${status} ${message.join('')}`;
}

const tour = () => region(panel, 'Guided tour');
const press = (name) => tour().getByRole('button', { name }).click();
const received = async () => (await fetch(`${ready.portalUrl}/received`)).json();

async function says(words) {
  await expect(tour()).toContainText(words, { timeout: 60_000 });
  if (process.env.SCREENSHOTS) await look(panel, `tour-${words}`, { axe: false });
}

test.beforeAll(async () => {
  demo = run(['demo', '--headless', '--port', '0', '--data', data]);
  demo.stderr.pipe(process.stderr);
  for await (const line of createInterface(demo.stdout)) {
    ready = JSON.parse(line);
    if (ready.message.startsWith('Ready')) break;
  }
  const [port] = readFileSync(join(data, 'browser', 'DevToolsActivePort'), 'utf8').split('\n');
  await expect(async () => {
    const pages = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts()[0].pages();
    [page, panel] = [ready.portalUrl, 'sidepanel.html'].map((part) => pages.find((open) => open.url().includes(part)));
    expect(panel).toBeTruthy();
  }).toPass();
});

test.afterAll(() => {
  demo.kill();
  rmSync(data, { recursive: true, force: true, maxRetries: 5 });
});

test("the demo opens on the clerk's tour, and no toast covers it", async () => {
  await press('Follow one claim');
  const toast = panel.locator('.toasts .notice');
  await expect(toast).toContainText('Aadhaar number');
  const [above, below] = [await tour().boundingBox(), await toast.boundingBox()];
  expect(below.y).toBeGreaterThan(above.y + above.height);
  await says('became one case');
  await expect(region(panel, 'Claim')).toContainText(/Nothing is left to do.*Received₹79,200Balance₹0/);
  await expect(region(panel, 'Timeline').getByRole('listitem')).toHaveCount(3);
  await look(panel, 'tour-case');

  await press('Draft an appeal');
  await says('what won before');
  await expect(panel.getByRole('list', { name: 'Lessons used' })).toBeInViewport();

  await press('outdated argument');
  await says('the critic vetoes it');
  await expect(region(panel, 'Draft')).toContainText(/Vetoed.*6 weeks/);

  await press('Send a packet');
  await says('it was stopped');
  await expect(page.getByText(/NS1 antigen report is missing/).first()).toBeVisible();
  expect(await received()).toHaveLength(0);
});

test("the supervisor's tour shows what is owed, and turns a packet that passed into one that is stopped", async () => {
  await press('Go on as the supervisor');
  await press('See what is owed');
  await expect(page.getByRole('heading', { name: /is owed/ })).toBeVisible();
  await press('Send a packet');
  await says('a rule is proposed');
  await press('Approve the rule');
  await says('Now the same packet is stopped');
  await expect(page.getByText(/Platelet report is missing/).first()).toBeVisible();
  expect(await received()).toHaveLength(1);
});

test("the investigator's tour scores a claim by its links", async () => {
  await press('Go on as the investigator');
  await press('Score a claim');
  await says('raises its score');
  await press('See why');
  await says('2 of 2');
  await expect(region(panel, 'Why')).toBeInViewport();
});

test('a reset puts the first rules back, and the tour at its beginning', async () => {
  await press('Start again');
  await page.getByRole('button', { name: 'Reset the demo' }).click();
  await expect(tour().getByRole('button', { name: 'Follow one claim' })).toBeVisible();
  await expect.poll(() => panel.evaluate(async () => (await chrome.storage.local.get()).rulebook?.version)).toBe(2);
});

test('a taken port and a missing browser each name the cause and the cure', async () => {
  expect(await failure(['serve', '--port', new URL(ready.url).port])).toMatch(/^1 .*already in use.*--port/s);
  expect(await failure(['demo', '--headless'], { CLAIMSHIELD_BROWSER: 'none' })).toMatch(/^1 .*No Chromium.*Install/s);
});

test('SIGTERM stops all that it started', async () => {
  demo.kill('SIGTERM');
  expect(await once(demo, 'exit')).toEqual([0, null]);
  await expect(fetch(`${ready.url}/health`)).rejects.toThrow();
  await expect.poll(() => page.isClosed()).toBe(true);
});
