import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { MAX_FILE_BYTES } from '@shared/documents/files/limits';
import { lockedPdf } from '../../eval/classify/render';
import { letterAsPdf, letterAsScan } from '../../eval/read/print-letter';
import { callAs, openPanel, startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

const paper = (name, patient = 'Ravi Sample') =>
  readFileSync(`seeds/portal/papers/${name}.txt`, 'utf8').replace('Asha Demo', patient);
const claimPage = (number, patient, more = '') => `<title>Star Health</title>
  <dl><dt>Claim No</dt><dd>${number}</dd><dt>Patient Name</dt><dd>${patient}</dd><dt>Status</dt><dd>Rejected</dd>
  <dt>Diagnosis</dt><dd id="illness">Dengue fever</dd><dt>Reason</dt><dd>Could be treated on OPD basis.</dd></dl>${more}`;
const ourFigure = (label, sum) => `<div><b>${label}</b> <span class="sum">${sum}</span></div>`;
const letter = (number) => `Niva Bupa Health Insurance Company Limited
Date: 07/12/2026
Claim No: ${number}
Patient Name: Meera Sample
Diagnosis: Acute appendicitis
Amount Claimed: Rs 84,500

We regret that the claim is rejected, as it was intimated late. Please reply within 15 days.`;
const listRow = (row) =>
  `<tr><td>CIR/2026/70${row + 10}</td><td>Patient ${'ABCDEFGHIJKL'[row]}</td><td>${row % 2 ? 'Rejected' : 'Query'}</td><td>${row + 20},000</td></tr>`;

const pages = {
  '/asha': claimPage('CIR/2026/1001', 'Asha Sample', '<p>She came in with a fever on 16/11/2026.</p>'),
  '/ravi': claimPage('CIR/2026/1002', 'Ravi Sample', '<ul><li>Final bill: <a href="/get">bill.txt</a></li></ul>'),
  '/taught': claimPage('CIR/2026/1003', 'Zarina Quadri', ourFigure('Our figure', '61,000')),
  '/list': `<title>Star Health</title><table><tr><th>Claim No<th>Patient<th>Status<th>Claimed</tr>
    ${Array.from({ length: 12 }, (_, row) => listRow(row)).join('')}</table>`,
  '/query': claimPage('CIR/2026/1006', 'Uma Sample').replace('Rejected', 'Query raised'),
  '/form': `<title>Star Health</title><form method="post"><label>Claim No <input name="no" value="CIR/2026/1007"></label>
    <label>Patient Name <input name="patient" value="Latha Sample"></label><label>Claimed amount <input value="72000"></label>
    <label>Discharge summary <input type="file" name="summary"></label><button>Submit claim</button></form>`,
  '/asha-again': claimPage('CIR/2026/1001', 'Asha Sample').replace(/<dt>(Status|Reason)<.*?<\/dd>/g, ''),
  '/odd': `<title>Star Health</title><table><tr><th>Alpha<th>Beta<th>Gamma</tr>
    <tr><td>48812077<td>12/11/2026<td>Rs 45,000</tr><tr><td>48812391<td>14/11/2026<td>Rs 61,200</tr></table>`,
  '/letter.pdf': letterAsPdf(letter('5500123401')),
  '/framed': '<h1>Decision letter</h1><iframe src="/letter.pdf"></iframe>',
};
const portal = createServer(({ url }, response) =>
  response
    .setHeader('content-type', url.endsWith('.pdf') ? 'application/pdf' : 'text/html; charset=utf-8')
    .end(pages[url] ?? '<p>Welcome</p>'),
);
let origin, desk, clerk, page, panel;

const claim = () => region(panel, 'Claim');
const visit = (path) => page.goto(`${origin}${path}`);
const press = (name) => panel.getByRole('button', { name }).click();
const unfold = (title) => panel.locator('summary', { hasText: title }).click();
const reading = (name) => panel.locator('.readings > div', { has: panel.getByText(name, { exact: true }) });
const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(buffer) });
const isMarked = (selector) => page.locator(selector).evaluate((element) => element.getAnimations().length > 0);

async function startPointing(target) {
  await panel.getByLabel('What to point at').selectOption({ label: target });
  await press('Point at it on the page');
  await expect(async () => {
    await page.locator('#illness').hover();
    await page.locator('.sum').hover();
    expect(await isMarked('.sum')).toBe(true);
  }).toPass();
}

test.beforeAll(async () => {
  await new Promise((listening) => portal.listen(0, '127.0.0.1', listening));
  origin = `http://127.0.0.1:${portal.address().port}`;
  desk = await startDesk();
  clerk = await desk.openPc('clerk', { portals: [origin] });
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
});

test.afterAll(async () => {
  await desk?.close();
  portal.close();
});

test('a value shows its source on the page, is marked when unsure, and can be corrected for good', async () => {
  await visit('/asha');
  await expect(claim()).toContainText('1 to check');
  await unfold('Read from the page');
  await reading('Diagnosis').getByRole('button', { name: 'Dengue' }).click();
  await expect.poll(() => isMarked('#illness')).toBe(true);
  await expect(reading('Admission date')).toContainText('Unsure');
  await look(panel, 'readings');

  await press('Correct: Claimed amount');
  await panel.getByLabel('Claimed amount', { exact: true }).fill('lots');
  await press('Save');
  await expect(panel.getByRole('dialog').getByRole('alert')).toBeVisible();
  await look(panel, 'correct');
  await panel.getByLabel('Claimed amount', { exact: true }).fill('1,45,000');
  await press('Save');
  await expect(claim()).toContainText('Billed₹1,45,000');

  await press('Correct: Admission date');
  await press('Save');
  await expect(claim()).not.toContainText('to check');
  await visit('/home');
  await expect(panel.getByText('No claim on this page')).toBeVisible();
  await visit('/asha');
  await expect(claim()).toContainText('Billed₹1,45,000');
});

test('the last patient is gone after a change of tab, or a redraw', async () => {
  const other = await clerk.context.newPage();
  await expect(panel.getByText('ClaimShield is off on this site')).toBeVisible();
  await expect(panel.locator('body')).not.toContainText('Asha');
  await other.goto(`${origin}/ravi`);
  await expect(claim()).toContainText('Ravi Sample');
  await other.close();
  await expect(claim()).toContainText('Asha Sample');
  await expect(panel.locator('body')).not.toContainText('Ravi');

  await page.evaluate((html) => document.body.setHTMLUnsafe(html), pages['/ravi']);
  await expect(claim()).toContainText('Ravi Sample');
  await expect(panel.locator('body')).not.toContainText(/Asha|Billed₹1,45,000/);
  await page.evaluate(() => document.body.append('too long '.repeat(250_000)));
  await expect(panel.getByRole('alert')).toContainText('too large to read');
  await expect(panel.locator('body')).not.toContainText('Ravi');
});

test('a list page gives a list to pick from', async () => {
  await visit('/list');
  await expect(panel.getByRole('button', { name: /CIR\/2026/ })).toHaveCount(12);
  await look(panel, 'list');
  await panel.getByLabel('Find by name or number').fill('patient d');
  await expect(panel.getByRole('button', { name: /CIR\/2026/ })).toHaveCount(1);
  await press(/CIR\/2026/);
  await expect(claim()).toContainText(/Patient D.*₹23,000/);
  await unfold('Read from the page');
  await reading('Claimed amount').getByRole('button', { name: '₹23,000' }).click();
  await expect.poll(() => isMarked('td:text-is("23,000")')).toBe(true);
  await press('All 12 claims');
  await expect(claim()).toHaveCount(0);
});

test('a page that could not be read says so, and is read once it is taught', async () => {
  await visit('/odd');
  await expect(panel.getByText('This page could not be read')).toBeVisible();
  await expect(panel.getByText('No claim on this page')).toHaveCount(0);
  await look(panel, 'unread');
  await press('Teach it this page');
  await expect(panel.getByLabel('What to point at')).toBeFocused();
  await press('Point at it on the page');
  await expect(async () => {
    await page.getByText('48812391').hover();
    await page.getByText('48812077').hover();
    expect(await isMarked('td:text-is("48812077")')).toBe(true);
  }).toPass();
  await page.getByText('48812077').click();
  await expect(panel.getByRole('button', { name: /^48812/ })).toHaveCount(2);
  await press('Forget what I taught');
});

test("a query's questions are shown whole, under the payer's numbers", async () => {
  await visit('/asha');
  await press('Paste an e-mail');
  await panel.getByLabel('Its text').fill(readFileSync('eval/cases/read/faults/query-14-items.txt', 'utf8'));
  await press('Read it');
  await expect(region(panel, 'Enclosures')).toBeVisible();
  await expect(claim()).toContainText('CIR/2026/700001');
  await expect(claim()).toContainText('Next: Reply to the query');
  await unfold('14 questions');
  await expect(claim().locator('details p', { hasText: /^14\. / })).toBeVisible();
  await look(panel, 'questions');
  await press('Close this letter');
});

test('reads a letter that is dropped as a scan, pasted, or opened from the portal', async () => {
  await visit('/asha');
  const chooser = panel.getByLabel("Choose a payer's letter");
  await chooser.setInputFiles(file('locked.pdf', await lockedPdf()));
  await expect(region(panel, 'Read a letter')).toContainText(/locked.pdf.*has a password/);
  await look(panel, 'letter-locked');
  await chooser.setInputFiles(file('scan.jpg', letterAsScan(letter('5500123402'), 7)));
  await expect(claim()).toContainText(/Niva Bupa.*Denied.*5500123402.*₹84,500/, { timeout: 90_000 });
  await expect(claim()).toBeInViewport();
  await expect(panel.locator('body')).not.toContainText('Asha');
  await unfold('Read from the letter');
  await expect(reading('Claim number')).toContainText('Unsure');
  await expect(claim()).toContainText('22 Dec 2026');
  await look(panel, 'letter');

  await press('Close this letter');
  await press('Paste an e-mail');
  await panel.getByLabel('Its text').fill(letter('5500123403').replace(/^.*\n/, ''));
  await press('Read it');
  await expect(claim()).toContainText('Insurer not known');
  await look(panel, 'letter-no-insurer');
  await panel.getByLabel('Insurer', { exact: true }).selectOption({ label: 'Tata AIG' });
  await press('Open the case');
  await expect(region(panel, 'Enclosures')).toBeVisible();

  for (const path of ['/letter.pdf', '/framed']) {
    await visit('/home');
    await expect(claim()).toHaveCount(0);
    await visit(path);
    await expect(claim()).toContainText(/Niva Bupa.*5500123401/);
  }
});

test('names files that cannot be read, lists a paper once, and lets the clerk relabel', async () => {
  await visit('/ravi');
  const enclosures = region(panel, 'Enclosures');
  const rows = enclosures.locator('li:has(summary)');
  await expect(rows).toHaveText([/Final bill.*Not read/]);
  const chooser = panel.getByLabel('Choose reports and bills');
  await chooser.setInputFiles([
    file('bill.txt', paper('dengue-bill')),
    file('scan1.pdf', await lockedPdf()),
    file('scan2.pdf', '%PDF-1.7\n1 0 obj <<'),
    file('scan3.txt', `${paper('dengue-ns1')}\f${paper('dengue-cbc')}`),
  ]);
  // Playwright will not carry a file this large, so it is made in the panel.
  await chooser.evaluate((input, size) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(size)], 'scan4.pdf'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, MAX_FILE_BYTES + 1);
  for (const row of [/Final billRead/, /scan1.pdfLocked/, /scan2.pdfDamaged/, /NS1.*Platelet/, /scan4.pdfToo large/])
    await expect(rows.filter({ hasText: row })).toHaveCount(1);
  await expect(rows).toHaveCount(5);

  await unfold('NS1 antigen report');
  await expect(enclosures).toContainText(/39,000.*\(page 2\)/);
  await unfold('NS1 antigen report');
  await unfold('scan1.pdf');
  await look(panel, 'enclosures');
  await expect(enclosures).toContainText('Discharge summary is missing');
  await press('Relabel');
  await panel.getByLabel('Discharge summary').check();
  await look(panel, 'relabel');
  await press('Save');
  await expect(enclosures).not.toContainText('Discharge summary is missing');
});

test("another patient's paper stays out of the letter until the clerk vouches for it", async () => {
  await visit('/asha');
  const [enclosures, draft] = [region(panel, 'Enclosures'), panel.getByLabel('Text of the letter')];
  await panel.getByLabel('Choose reports and bills').setInputFiles(file('cbc.txt', paper('dengue-cbc', 'Latha Nair')));
  await expect(enclosures.getByRole('alert')).toContainText('cbc.txt names Latha Nair');
  await expect(draft).not.toHaveValue(/39,000/);
  await look(panel, 'stray');
  await press('Same patient: use it');
  await expect(draft).toHaveValue(/39,000/);
  await expect(enclosures.getByRole('alert')).toHaveCount(0);
});

test('a query is not asked for a discharge summary', async () => {
  await visit('/query');
  await expect(region(panel, 'Enclosures')).toContainText('The payer may ask for more');
  await expect(region(panel, 'Enclosures')).not.toContainText(/Discharge summary|would be stopped/);
});

test("an unsent form opens no case and the badge is not read, but a known claim's page needs no status", async () => {
  await visit('/form');
  await page.locator('claimshield-badge').waitFor({ state: 'attached' });
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p>Diagnosis: Dengue fever</p>'));
  await expect(claim()).toContainText(/Dengue.*Billed₹72,000/);
  await expect(region(panel, 'No decision was found here')).toBeVisible();
  await expect(claim()).not.toContainText('Missing');
  expect((await callAs(clerk, 'worklist', { show: 'all', search: 'CIR/2026/1007' })).items).toEqual([]);
  await look(panel, 'unsent-form');

  await visit('/asha-again');
  await expect(claim()).toContainText(/Asha Sample.*Denied/);
});

test('a taught field works on this PC at once, and on the whole desk once approved', async () => {
  await visit('/taught');
  await unfold('Teach this portal');
  await startPointing('Claimed amount');
  await look(panel, 'pointing');
  await panel.keyboard.press('Escape');
  await expect.poll(() => isMarked('.sum')).toBe(false);

  await startPointing('Claimed amount');
  await page.locator('.sum').click();
  await expect(claim()).toContainText('Billed₹61,000');
  const taught = panel.getByRole('list', { name: 'Taught so far' });
  await expect(taught).toContainText(/Our figure.*This PC only/);
  await taught.scrollIntoViewIfNeeded();
  await look(panel, 'taught');

  pages['/next'] = claimPage('CIR/2026/1004', 'Tara Sample', ourFigure('Our figure', '72,000'));
  const supervisor = await desk.openPc('supervisor', { portals: [origin] });
  const theirs = await openPanel(supervisor);
  const [theirPage] = supervisor.context.pages();
  await theirPage.goto(`${origin}/next`);
  await expect(region(theirs, 'Claim')).toContainText('Tara Sample');
  await expect(region(theirs, 'Claim')).not.toContainText('72,000');

  const { version, proposals } = await callAs(supervisor, 'proposals');
  const { id } = proposals.find(({ patch }) => patch.action === 'put_profile');
  await callAs(supervisor, 'approveProposal', { id, from: version });
  await expect(region(theirs, 'Claim')).toContainText('Billed₹72,000');
  await expect(taught).toContainText('Whole desk');
});

test('a profile that stops matching says so, and the page can be reported without its values', async () => {
  pages['/changed'] = claimPage('CIR/2026/1005', 'Zarina Quadri', ourFigure('Deposit', '9,000'));
  await visit('/changed');
  await expect(panel.getByText(/Claimed amount is no longer where it was taught, at "Our figure"/)).toBeVisible();
  await expect(claim()).not.toContainText('9,000');
  await look(panel, 'profile-changed');

  const downloading = panel.waitForEvent('download');
  await press('Report this page');
  const report = readFileSync(await (await downloading).path(), 'utf8');
  expect(report).toMatch(/Claim No.*Patient Name.*Rejected/s);
  expect(report).not.toMatch(/Zarina|1005|9,000/);
});
