import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { callAs, openPanel, startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

let desk, clerk, panel;

const press = (name) => panel.getByRole('button', { name }).click();
const claim = () => region(panel, 'Claim');
const timeline = () => region(panel, 'Timeline');

const unfoldTimeline = () => timeline().getByText('Timeline').click();

async function drop(name) {
  await panel.reload();
  const buffer = readFileSync(`eval/cases/follow/faults/cashless/${name}`);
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
