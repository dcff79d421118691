import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from '@playwright/test';
import { lockedPdf, render, seeded } from '../../eval/classify/render';
import { openPanel, startDesk } from './desk';
import { ACTION_MS, badgeIn } from './guard-page';
import { look } from './panel';

const FIT = 'Fit papers to this form';
const READING_MS = 90_000;
const LABELS = { summary: 'Discharge summary', bill: 'Final bill', ns1: 'NS1 report' };
const rows = (slot) =>
  Object.entries(LABELS)
    .map(([id, label]) => `<div><label for="${id}">${label}</label> ${slot(id)}</div>`)
    .join('');
const library = (path) => `<link rel="stylesheet" href="/lib/${path}.css"><script src="/lib/${path}.js"></script>`;

const FORMS = {
  '/plain': rows((id) =>
    id === 'ns1'
      ? '<input type="file" id="ns1" name="ns1" accept="image/jpeg"> <small>Up to 150 KB</small>'
      : `<input type="file" id="${id}" name="${id}"> <small>PDF, max 200 KB</small>`,
  ),
  '/any': '<p><label>Documents <input type="file" name="all" multiple></label></p>',
  '/listed': `<p><label>Type <select><option>Discharge summary<option>Final bill</select></label>
    <input type="file" aria-label="File"></p>`,
  '/dropzone': `${library('dropzone/dist/dropzone')}<p>Each file must be under 200 KB.</p>
    ${rows((id) => `<div class="dropzone" id="${id}"></div>`)}
    <script>Dropzone.autoDiscover = false;
    for (const zone of document.querySelectorAll('.dropzone')) new Dropzone(zone, { url: '/upload', paramName: zone.id })</script>`,
  '/filepond': `${library('filepond/dist/filepond')}<p>Each file must be under 200 KB.</p>
    ${rows((id) => `<input type="file" id="${id}" name="${id}">`)}
    <script>for (const input of document.querySelectorAll('[type=file]')) FilePond.create(input, { server: '/upload' })</script>`,
};

const formPage = (
  slots,
) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Portal</title><main><h1>New claim</h1>
  <form onsubmit="event.preventDefault(); fetch('/claims', { method: 'POST', body: new FormData(this) })">
  <p><label>Insurer <input value="Star Health"></label><p><label>Claim number <input value="SH-1001"></label>
  <p><label>Diagnosis <input value="Dengue fever"></label></p>${slots}<button>Submit claim</button></form></main>`;

let [desk, pc, page, origin, merged] = [];
/** The page, or the frame in it that holds the form. */
let form;
/** Each file that reached the portal, and where. */
let arrived = [];

const server = createServer(async (request, response) => {
  const { url, method, headers } = request;
  if (method === 'POST') {
    for (const [slot, file] of await new Response(request, { headers }).formData()) {
      if (file.size) arrived.push({ url, slot, file });
    }
    response.end('1');
  } else if (url.startsWith('/lib/')) response.end(readFileSync(url.replace('/lib', 'node_modules')));
  else if (url === '/framed')
    response.setHeader('content-type', 'text/html').end('<iframe src="/any" width="900" height="700"></iframe>');
  else response.setHeader('content-type', 'text/html').end(formPage(FORMS[url] ?? ''));
});

const pdf = (name, bytes) => ({ name, mimeType: 'application/pdf', buffer: Buffer.from(bytes) });
const paper = (name) => readFileSync(`seeds/portal/papers/dengue-${name}.txt`, 'utf8');
const fixer = () => form.getByRole('dialog', { name: FIT });
const pile = (name) => fixer().getByRole('group', { name, exact: true });
const press = (name) => fixer().getByRole('button', { name }).click({ timeout: READING_MS });
const namesArrived = () => arrived.map(({ url, slot, file }) => `${url} ${slot} ${file.name}`).sort();

/** Playwright cannot see into a closed shadow root, so the extension's own world is made to open it. */
async function letTestSeeInside() {
  const session = await pc.context.newCDPSession(page);
  const worlds = [];
  session.on('Runtime.executionContextCreated', ({ context }) => worlds.push(context));
  await session.send('Runtime.enable');
  const expression = `{
    const attach = Element.prototype.attachShadow;
    Element.prototype.attachShadow = function () { return attach.call(this, { mode: 'open' }) };
  }`;
  for (const { id, origin } of worlds)
    if (origin.startsWith('chrome-extension:')) await session.send('Runtime.evaluate', { expression, contextId: id });
  await session.detach();
}

async function openFromBadge() {
  await badgeIn(form).getByRole('button', { name: 'Guard details' }).click();
  await letTestSeeInside();
  await badgeIn(form).getByRole('button', { name: FIT }).click();
}

async function choose(...files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose scans')]);
  await chooser.setFiles(files);
  await expect(fixer().getByRole('button', { name: 'Attach' })).toBeEnabled({ timeout: READING_MS });
}

test.beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
  desk = await startDesk();
  pc = await desk.openPc('clerk', { portals: [origin] });
  page = await pc.context.newPage();
  page.setDefaultTimeout(ACTION_MS);
  merged = (await render(['discharge', 'bill', 'ns1'].map(paper).join('\f'), 'pdf', seeded(1))).bytes;
});

test.beforeEach(() => {
  arrived = [];
  form = page;
});

test.afterAll(async () => {
  server.close().closeAllConnections();
  await desk.close();
});

for (const widget of ['dropzone', 'filepond']) {
  test(`${widget} takes each paper in its own slot`, async () => {
    await page.setViewportSize({ width: 1000, height: 760 });
    await page.goto(`${origin}/${widget}`);
    await openFromBadge();
    await choose(pdf('merged.pdf', merged));
    await expect(pile('Final bill')).toContainText('up to 200 KB');
    expect(arrived).toEqual([]);
    await press('Attach 3 files');
    await expect
      .poll(namesArrived)
      .toEqual(['/upload bill final_bill.pdf', '/upload ns1 ns1_report.pdf', '/upload summary discharge_summary.pdf']);
  });
}

test('a slot for all documents gets one file for each kind, and one with a list of types has them saved', async () => {
  const names = ['discharge_summary.pdf', 'final_bill.pdf', 'ns1_report.pdf'];
  const saved = [];
  page.on('download', (download) => saved.push(download.suggestedFilename()));
  const attachOn = async (path) => {
    await page.goto(origin + path);
    await openFromBadge();
    await choose(pdf('merged.pdf', merged));
    await press('Attach 3 files');
    await expect(fixer()).toContainText('The claim has not been sent');
    return page.evaluate(() => [...document.querySelector('[type=file]').files].map(({ name }) => name));
  };
  expect(await attachOn('/any')).toEqual(names);
  expect(await attachOn('/listed')).toEqual([]);
  await expect(fixer()).toContainText('Attach it yourself');
  await expect.poll(() => saved.sort()).toEqual(names);
});

test('from the panel, a merged file that is already on the form is split', async () => {
  await page.goto(`${origin}/plain`);
  await page.locator('#summary').setInputFiles(pdf('merged.pdf', merged));
  const panel = await openPanel(pc);
  await page.bringToFront();
  await letTestSeeInside();
  await panel.getByRole('button', { name: FIT }).click();
  await look(panel, 'fixer-panel');
  await press('Use the 1 file on the form');
  await press('Attach 3 files');
  await expect(page.locator('#summary')).toHaveValue('C:\\fakepath\\discharge_summary.pdf');
  await expect(page.locator('#ns1')).toHaveValue('C:\\fakepath\\ns1_report.jpg');
});

test("the portal's scripts cannot read the scans that are being previewed", async () => {
  await page.goto(`${origin}/plain`);
  const session = await pc.context.newCDPSession(page);
  const picker = page.waitForEvent('filechooser', { timeout: READING_MS });
  const shown = async () => JSON.stringify(await session.send('Accessibility.getFullAXTree'));
  await badgeIn(page).getByRole('button', { name: 'Guard details' }).click();
  await badgeIn(page).getByRole('button', { name: FIT }).click();
  await expect.poll(shown).toContain('Choose scans');
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const chooser = nodes.find(({ role, name }) => role?.value === 'button' && name?.value === 'Choose scans');
  await session.send('DOM.focus', { backendNodeId: chooser.backendDOMNodeId });
  await page.keyboard.press('Enter');
  await (await picker).setFiles(pdf('merged.pdf', merged));
  await expect.poll(shown, { timeout: READING_MS }).toContain('Page 1 of merged.pdf');
  const seen = await page.evaluate(() => {
    const roots = [...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
    window.find('Page 1 of');
    return [...roots.flatMap((root) => root.querySelector('canvas, [type=file]')?.tagName ?? []), `${getSelection()}`];
  });
  expect(seen).toEqual(['']);
});

test('a photo and a TIFF are fitted to a form in a frame', async () => {
  test.slow();
  await page.goto(`${origin}/framed`);
  form = page.frames()[1];
  await openFromBadge();
  const photo = Buffer.from((await render(paper('ns1'), 'photo', seeded(1), 0)).bytes);
  await choose(
    { name: 'IMG_01.jpg', mimeType: 'image/jpeg', buffer: photo },
    { name: 'fax.tif', mimeType: 'image/tiff', buffer: readFileSync('eval/cases/files/denial-group4.tif') },
  );
  await look(page, 'fixer-frame', { axe: false });
  await press('Attach 3 files');
  await expect(fixer()).toContainText('The claim has not been sent');
  const names = await form.evaluate(() => [...document.querySelector('[type=file]').files].map(({ name }) => name));
  expect(names.sort()).toEqual(['denial_letter.pdf', 'ns1_report.pdf', 'unsorted.pdf']);
});

// Last, because the guard goes on reading these scans after the test.
test('a merged scan is previewed, split, shrunk and put in plain inputs, and only the clerk sends it', async () => {
  test.slow();
  const texts = [paper('discharge'), paper('bill'), paper('ns1'), 'Visitor parking token\nValid for one day only'];
  const { bytes } = await render(texts.join('\f'), 'scan', seeded(1), 0);
  await page.setViewportSize({ width: 360, height: 760 });
  await page.goto(`${origin}/plain`);
  await openFromBadge();
  await expect(fixer()).toContainText('your own files are not changed');
  await look(page, 'fixer-start');
  await choose(pdf('scan.pdf', bytes), pdf('locked.pdf', await lockedPdf()));
  await expect(fixer()).toContainText('locked.pdf: this PDF is encrypted');
  await expect(pile('Left out')).toContainText('Page 4 of scan.pdf');
  await expect(pile('NS1 antigen report')).toContainText('Takes JPG, up to 150 KB');
  await look(page, 'fixer-preview');

  const slotOfToken = fixer().getByLabel('Slot for Page 4');
  await slotOfToken.selectOption('NS1 antigen report');
  await expect(pile('NS1 antigen report')).toContainText('One picture cannot hold 2 pages');
  await slotOfToken.selectOption('Final bill');
  await expect(pile('Final bill')).toContainText('2 pages: final_bill.pdf');
  await expect(page.locator('#bill')).toHaveValue('');
  await press('Attach 3 files');
  await expect(fixer()).toContainText('The claim has not been sent');
  await look(page, 'fixer-done');
  await press('Back to the form');
  expect(arrived).toEqual([]);

  await page.evaluate(() => fetch('/echo', { method: 'POST', body: new FormData(document.forms[0]) }));
  expect(namesArrived()).toEqual([
    '/echo bill final_bill.pdf',
    '/echo ns1 ns1_report.jpg',
    '/echo summary discharge_summary.pdf',
  ]);
  const [summary, bill, ns1] = arrived.map(({ file }) => file);
  expect(Math.max(summary.size, bill.size)).toBeLessThanOrEqual(200_000);
  expect(ns1.size).toBeLessThanOrEqual(150_000);
  expect((await PDFDocument.load(await bill.arrayBuffer())).getPageCount()).toBe(2);
});
