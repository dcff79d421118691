import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import puppeteer from 'puppeteer-core';
import { createPortalApp } from '../../backend/demo/portal-app';
import { listen } from '../../backend/http/listen';
import { startDesk } from './desk';

// Playwright drives only its own patched Firefox, which loads no extensions, so this uses Puppeteer.
const executablePath =
  process.env.CLAIMSHIELD_FIREFOX ??
  ['firefox', 'firefox-esr']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
test.skip(!executablePath && !process.env.CI, 'Firefox is not installed, so its build is NOT tested.');

const FOLDER = resolve('.output/firefox-mv3');

/**
 * Firefox lets no driver open an extension's own page. So a copy of the build gets one more page, which opens itself and
 * sends the worker what the sidebar would, and is granted loopback in place of the browser's prompt.
 */
function copyThatSetsItselfUp(folder, manifest, messages) {
  cpSync(FOLDER, folder, { recursive: true });
  const write = (name, text) => writeFileSync(join(folder, name), text);
  manifest.background.scripts.push('open.js');
  write('manifest.json', JSON.stringify({ ...manifest, host_permissions: ['http://127.0.0.1/*'] }));
  write('open.js', "browser.runtime.onInstalled.addListener(() => browser.tabs.create({ url: 'set-up.html' }));");
  write('set-up.html', '<script type="module" src="set-up.js"></script>');
  write(
    'set-up.js',
    `for (const [name, data] of ${JSON.stringify(messages)}) await browser.runtime.sendMessage({ to: 'worker', name, data });`,
  );
  return folder;
}

test("in Firefox the guard stops an incomplete packet by the desk's own rule, and lets it through once complete", async () => {
  execSync('npx wxt build --browser firefox');
  const manifest = JSON.parse(readFileSync(join(FOLDER, 'manifest.json'), 'utf8'));
  expect(manifest.permissions.sort()).toEqual(['activeTab', 'alarms', 'scripting', 'storage']);
  expect(manifest.sidebar_action.default_panel).toBe('sidepanel.html');

  const [desk, portal] = [await startDesk(), await listen(createPortalApp(), 0)];
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    await browser.installExtension(
      copyThatSetsItselfUp(join(desk.folder, 'extension'), manifest, [
        ['setServiceUrl', desk.url],
        ['signIn', { username: 'clerk', password: DEMO_PASSWORD }],
        ['switchOnPortal', portal.url],
      ]),
    );
    const page = await browser.newPage();
    const received = async () => (await fetch(`${portal.url}/received`)).json();
    const attach = async (paper) => (await page.$(`#${paper}`)).uploadFile(resolve(`seeds/portal/papers/${paper}.txt`));
    const badge = () =>
      page.evaluate(
        () => document.querySelector('claimshield-badge')?.shadowRoot?.querySelector('section')?.textContent,
      );
    await expect(async () => {
      await page.goto(`${portal.url}/sahaya/new-claim.html`);
      await expect.poll(badge, { timeout: 3000 }).toBeTruthy();
    }).toPass({ timeout: 40_000 });
    for (const paper of ['dengue-discharge', 'dengue-bill']) await attach(paper);
    await expect.poll(badge).toMatch(/NS1|1 missing/);
    await page.click('.send');
    await expect.poll(badge).toMatch(/not sent.*NS1 antigen report is missing/is);
    expect(await received()).toEqual([]);

    await attach('dengue-ns1');
    await page.click('.send');
    await expect.poll(received).toEqual([['dengue-discharge.txt', 'dengue-bill.txt', 'dengue-ns1.txt']]);
  } finally {
    await browser.close();
    await portal.close();
    await desk.close();
  }
});
