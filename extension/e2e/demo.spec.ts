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

test('the demo opens on its tour, and each beat runs the real flow from one button', async () => {
  await tour().getByRole('button', { name: 'Open a denial' }).click();
  await expect(tour()).toContainText('invents nothing');
  await expect(region(panel, 'What won before')).toContainText('This one will be the first');
  await look(panel, 'tour-1');

  await tour()
    .getByRole('button', { name: /Aadhaar/ })
    .click();
  await expect(tour()).toContainText(/\[AADHAAR\].*\[PHONE\]/);
  await expect(page.locator('main')).toContainText('2345 6789 0124');
  await look(panel, 'tour-2');

  await tour()
    .getByRole('button', { name: /four weeks/ })
    .click();
  await expect(tour()).toContainText('the critic vetoes it');
  await expect(region(panel, 'Draft')).toContainText(/Vetoed.*6 weeks/);
  await look(panel, 'tour-3');

  await tour()
    .getByRole('button', { name: /Send a packet/ })
    .click();
  await expect(tour()).toContainText('Now it is stopped', { timeout: 60_000 });
  await expect(page.getByText(/Platelet report is missing/).first()).toBeVisible();
  expect(await (await fetch(`${ready.portalUrl}/received`)).json()).toHaveLength(1);
  await look(panel, 'tour-4');
});

test('a reset puts the first rules back, and the tour at its beginning', async () => {
  await tour().getByRole('button', { name: 'Start again' }).click();
  await page.getByRole('button', { name: 'Reset the demo' }).click();
  await expect(tour().getByRole('button', { name: 'Open a denial' })).toBeVisible();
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
