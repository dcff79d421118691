import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import puppeteer from 'puppeteer-core';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { msg } from '../../backend/testing/mail';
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
function copyThatRuns(folder, script) {
  cpSync(FOLDER, folder, { recursive: true });
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const background = { ...manifest.background, scripts: [...manifest.background.scripts, 'open.js'] };
  write('manifest.json', JSON.stringify({ ...manifest, background, host_permissions: ['http://127.0.0.1/*'] }));
  write('open.js', "browser.runtime.onInstalled.addListener(() => browser.tabs.create({ url: 'set-up.html' }));");
  write('set-up.html', '<script type="module" src="set-up.js"></script>');
  write('set-up.js', script);
  return folder;
}

const copyThatSetsItselfUp = (folder, messages) =>
  copyThatRuns(
    folder,
    `for (const [name, data] of ${JSON.stringify(messages)}) await browser.runtime.sendMessage({ to: 'worker', name, data });`,
  );

let manifest = null;
test.beforeAll(() => {
  execSync('npx wxt build --browser firefox');
  manifest = JSON.parse(readFileSync(join(FOLDER, 'manifest.json'), 'utf8'));
});

test("in Firefox the guard stops an incomplete packet by the desk's own rule, and lets it through once complete", async () => {
  expect(manifest.permissions.sort()).toEqual(['activeTab', 'alarms', 'scripting', 'storage', 'unlimitedStorage']);
  expect(manifest.sidebar_action.default_panel).toBe('sidepanel.html');

  const [desk, portal] = [await startDesk(), await listen(createPortalApp(), 0)];
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    await browser.installExtension(
      copyThatSetsItselfUp(join(desk.folder, 'extension'), [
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
    await expect.poll(badge).toContain('ready to send');
    await page.click('.send');
    await expect.poll(received).toEqual([['dengue-discharge.txt', 'dengue-bill.txt', 'dengue-ns1.txt']]);
  } finally {
    await browser.close();
    await portal.close();
    await desk.close();
  }
});

test('in Firefox every format is read', async () => {
  const sample = (name) => readFileSync(`eval/cases/files/${name}`);
  const files = {
    'cmap.pdf': sample('cmap.pdf'),
    'scan.pdf': sample('scan-footer.pdf'),
    'a.docx': sample('query.docx'),
    'a.tif': sample('denial-group4.tif'),
    'a.eml': sample('letter-only-in-attachment.eml'),
    'a.msg': msg({ attachments: [{ name: 'a.pdf', bytes: sample('cmap.pdf') }] }),
  };
  const attachments = Object.entries(files).map(([name, bytes]) => ({
    name,
    label: '',
    base64: bytes.toString('base64'),
  }));
  const read = {};
  const listener = createServer(async (request, response) => {
    const { name, state, kinds } = JSON.parse(await text(request));
    read[name] = { state, kinds };
    response.end();
  });
  await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
  const reader = readdirSync(join(FOLDER, 'chunks')).find((name) => name.startsWith('read-attachment'));
  // The build shortens the names of a chunk's exports.
  const script = `const exported = Object.values(await import('./chunks/${reader}'));
    const readAttachment = exported.find((value) => typeof value === 'function');
    for (const attachment of ${JSON.stringify(attachments)}) {
      const body = JSON.stringify(await readAttachment(attachment));
      await fetch('http://127.0.0.1:${listener.address().port}', { method: 'POST', body });
    }`;
  const folder = mkdtempSync(join(tmpdir(), 'claimshield-firefox-'));
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    await browser.installExtension(copyThatRuns(folder, script));
    await expect.poll(() => Object.keys(read), { timeout: 120_000 }).toEqual(Object.keys(files));
    expect(Object.values(read).map(({ state }) => state)).toEqual(attachments.map(() => 'read'));
    for (const name of ['cmap.pdf', 'scan.pdf', 'a.msg']) expect(read[name].kinds).toContain('discharge_summary');
  } finally {
    await browser.close();
    listener.close();
    rmSync(folder, { recursive: true });
  }
});
