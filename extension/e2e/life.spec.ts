import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { timeOf } from '@shared/text/dates';
import { Hono } from 'hono';
import { listen } from '../../backend/server/http/listen';
import { callAs, openPanel, startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

const PREAUTH_PAPERS = ['Pre-authorisation form', 'ID proof', 'Policy card', 'Investigation reports'];

let desk, clerk, panel;

const press = (name) => panel.getByRole('button', { name }).click();
const claim = () => region(panel, 'Claim');
const timeline = () => region(panel, 'Timeline');

const unfoldTimeline = () => timeline().getByText('Timeline').click();

async function drop(name, folder = 'follow/faults/cashless') {
  await panel.reload();
  const buffer = readFileSync(`eval/cases/${folder}/${name}`);
  await panel.getByLabel("Choose a payer's letter").setInputFiles({ name, mimeType: 'text/plain', buffer });
}

async function openFromWork() {
  await panel.getByRole('tab', { name: 'Work' }).click();
  await press(/^Sudhir Wagh/);
}

test.beforeAll(async () => {
  desk = await startDesk();
  clerk = await desk.openPc('clerk');
  panel = await openPanel(clerk);
});
test.afterAll(() => desk?.close());

test('a cashless claim shows its next step and its sums at every step, and nothing is won', async () => {
  await drop('1-query.txt');
  await expect(claim()).toContainText(/Sudhir Wagh.*Next: Reply to the query.*Estimate₹3,00,000/);
  await drop('3-enh.txt');
  await expect(claim()).toContainText(/Next: The payer's move.*Approved₹2,80,000/);
  await drop('4-final.txt');
  await expect(claim()).toContainText(
    /Next: Send the claim file.*Billed₹4,10,000Approved₹3,42,000Received₹0Balance₹3,42,000/,
  );
  await expect(region(panel, 'Collect from the patient')).toContainText('₹52,000');
  await look(panel, 'life-dispatch');
  await press('Mark the file as sent');
  await panel.getByLabel('Sent on').fill('22/12/2026');
  await press('Record it');
  await unfoldTimeline();
  await expect(timeline()).toContainText('22 Dec 2026Claim file sent');

  await drop('5-settle.txt');
  await expect(claim()).toContainText(/Received₹2,80,800Balance₹0.*₹31,200 TDS · ₹30,000 cut after approval/);
  await expect(panel.locator('body')).not.toContainText('recovered');
  await unfoldTimeline();
  await timeline().getByText('Pre-authorisation: Query').click();
  await expect(timeline()).toContainText('4 questions');
  await timeline().scrollIntoViewIfNeeded();
  await look(panel, 'life-timeline');
});

test('a case opened from Work stays open, and is corrected there, offline too, with nothing typed lost', async () => {
  await openFromWork();
  await panel.getByLabel('Text of the letter').fill('Typed before the service went.');
  await clerk.context.pages()[0].goto('about:blank#elsewhere');
  await desk.stopService();
  await panel.getByRole('button', { name: 'Back to Work' }).click();
  await press(/^Sudhir Wagh/);
  await expect(panel.getByLabel('Text of the letter')).toHaveValue('Typed before the service went.');

  await claim().getByText('Check or correct its values').click();
  await claim().getByRole('button', { name: 'Correct: Claim number' }).click();
  await panel.getByLabel('Claim number', { exact: true }).fill('132990116');
  await press('Save');
  await expect(claim()).toContainText('132990116');
  await look(panel, 'life-offline');

  await desk.startService();
  const listed = async () =>
    (await callAs(clerk, 'worklist', { search: 'Sudhir' })).items.map(({ claimNumber }) => claimNumber);
  await expect.poll(() => listed().catch(() => [])).toEqual(['132990116']);
  await expect(panel.getByLabel('Text of the letter')).toHaveValue('Typed before the service went.');
});

test('a misread payment is struck out, and the rest follows', async () => {
  await unfoldTimeline();
  await timeline()
    .getByText(/^Paid ₹2,80,800/)
    .click();
  await press('Strike it out');
  await expect(claim()).toContainText(/Approved₹3,42,000Received₹0/);
  await expect(timeline()).toContainText('Struck out');
});

test('an admission shows what its room will cost, and a late payer alerts its owner, who has a mail ready', async () => {
  await panel.getByRole('tab', { name: 'Work' }).click();
  await press('New admission');
  await panel.getByLabel('IP number').fill('IP/27/7');
  await panel.getByLabel("Patient's name").fill('Kiran Madeup');
  await panel.getByRole('dialog').getByLabel('Insurer').selectOption('star_health');
  await look(panel, 'house-admit');
  await press('Open the case');
  await expect(claim()).toContainText(/IP\/27\/7.*Next: Send the pre-authorisation request/);
  await press('Rent and limit');
  await panel.getByLabel('Room rent a day').fill('7000');
  await panel.getByLabel("The policy's limit").fill('5000');
  await press('Work it out');
  await panel.getByLabel('Days expected').fill('5');
  await panel.getByLabel('Those charges').fill('98,000');
  await expect(region(panel, 'The room')).toContainText(/₹2,000 a day above.*cost the family ₹38,000/);
  await look(panel, 'house-room');

  await press('A request has gone');
  await panel.getByLabel('Sent at').fill(timeOf(new Date(Date.now() - 70 * 60_000)));
  await look(panel, 'house-request');
  await press('Start the clock');
  await expect(claim()).toContainText(/Payer is 1\d minutes late/);
  await press('Escalate');
  await expect(panel.getByRole('dialog')).toContainText(/Overdue: pre-authorisation for IP\/27\/7.*within one hour/s);
  await look(panel, 'house-mail');
  await press('Close');
  await press('Back to Work');
  await expect(region(panel, 'Patients waiting')).toContainText(/Kiran Madeup.*minutes late/);
  await look(panel, 'house-waiting');
  await panel.getByRole('tab', { name: 'Claim' }).click();
  await expect(panel.getByRole('alert')).toContainText('Pre-authorisation: the time is up');
  await look(panel, 'house-alert');
});

test("a pre-authorisation that the guard saw sent waits in minutes, and becomes the payer's claim", async () => {
  const form = readFileSync('eval/cases/book/preauth.html', 'utf8');
  const portal = await listen(
    new Hono().all('*', (call) => call.html(call.req.method === 'GET' ? form : 'Received.')),
    0,
  );
  try {
    await clerk.switchOn(portal.url);
    const [page] = clerk.context.pages();
    await page.goto(portal.url);
    for (const [at, text] of PREAUTH_PAPERS.entries())
      await page
        .locator(`#f${at}`)
        .setInputFiles({ name: `${at}.txt`, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect(async () => {
      // The guard holds a send while it reads the papers.
      if (!page.url().endsWith('/ok'))
        await page.getByRole('button', { name: 'Submit request' }).click({ timeout: 2000 });
      await page.waitForURL('**/ok', { timeout: 2000 });
    }).toPass();
    await panel.getByRole('tab', { name: 'Work' }).click();
    await expect(region(panel, 'Patients waiting')).toContainText(
      /Suresh Baburao Jadhav.*Payer has (?:1 hour|5\d minutes)/,
    );
  } finally {
    await portal.close();
  }
  for (const name of ['1-preauth.txt', '3-final.txt']) {
    await drop(name, 'book');
    await expect(claim()).toContainText('41877203 · IP no. IP/26/18841');
  }
  await expect(region(panel, "The payer's checklist")).toContainText('Discharge summary');
  await region(panel, "The payer's checklist").scrollIntoViewIfNeeded();
  await look(panel, 'house-checklist');
  expect((await callAs(clerk, 'book', { search: 'Jadhav' })).total).toBe(1);
});
