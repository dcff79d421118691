import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

const REGISTER = `Synthetic appeals register
Ref,Patient,Who,Illness,Why denied,Claimed,Recovered,Struck,Result,Remarks
T-1001,Asha Demo,Acko,Dengue,OPD convertible,"Rs. 1,45,000/-","1,45,000",13/02/2026,Won,Asha needed IV fluids
T-1002,Ravi Demo,Acko,Hernia,Room rent,9000,Nil,14/03/2026,Shut,
T-1003,Ravi Demo,Acko,Hernia,Room rent,7000,,,Parked,
Total,,,,,"1,61,000",,,,`;

const CLAIMS = `Claim No,Patient,Insurer,Bill Amt,Approved,Received,Status,Floor
T-2001,Asha Demo,Acko,9000,9000,9000,Settled,Second
T-2002,Ravi Demo,Acko,8000,8000,8000,Settled,Second
T-2003,Lata Demo,Acko,7000,,,Query raised,Second
T-2004,Omar Demo,Deccan Mills,6000,,,Paid by patient,Second`;

let desk, pc, page;

const sheet = () => page.getByRole('dialog');
const drop = (name, text) =>
  page.getByLabel('Choose a register').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test.beforeAll(async () => {
  desk = await startDesk();
  pc = await desk.openPc('supervisor');
  page = await pc.context.newPage();
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto(new URL('/sidepanel.html', pc.context.serviceWorkers()[0].url()).href);
});

test.afterAll(() => desk.close());

test('a register is previewed, its words are asked once, and it is imported whole', async () => {
  await page.getByRole('button', { name: /settings and sign-out/ }).click();
  await region(page, 'Your register').scrollIntoViewIfNeeded();
  await look(page, 'register-card');
  await drop('register.csv', REGISTER);
  await expect(sheet()).toContainText('no column is known to hold the date of decision');
  await expect(sheet().getByRole('button', { name: 'Import' })).toBeDisabled();
  await look(page, 'register-columns');

  await sheet().getByLabel('Struck').selectOption('Date of decision');
  await expect(sheet()).toContainText('Row 4: the result "Shut"');
  await look(page, 'register-words');
  await sheet().getByLabel('“Shut”').selectOption('Lost');
  await sheet().getByLabel('“Parked”').selectOption('Leave these rows out');
  await sheet().getByRole('button', { name: 'Import 2 rows' }).click();
  await expect(sheet()).toContainText('2 rows imported');
  await sheet().getByRole('button', { name: 'Done' }).click();

  await drop('register.csv', REGISTER);
  await expect(sheet()).toContainText('2 decided appeals read');
  await look(page, 'register-ready');
  await sheet().getByRole('button', { name: 'Import 2 rows' }).click();
  await expect(sheet()).toContainText('Nothing new');
  await sheet().getByRole('button', { name: 'Done' }).click();
});

test('a register of all claims lists its statuses, fills Work, and is undone', async () => {
  await drop('claims.csv', CLAIMS);
  await expect(sheet()).toContainText('Columns left out: Floor.');
  await expect(sheet().getByLabel('“Settled”')).toHaveValue('settled');
  await look(page, 'register-statuses');
  await sheet().getByLabel('“Paid by patient”').selectOption('closed');
  await sheet().getByRole('button', { name: 'Add “Deccan Mills” as a payer' }).click();
  await sheet().getByRole('button', { name: 'Import 4 rows' }).click();
  await expect(sheet()).toContainText('4 cases opened');
  await sheet().getByRole('button', { name: 'Done' }).click();

  await expect(region(page, 'Latest import')).toContainText('0 decisions and 4 cases');
  await page.getByRole('button', { name: 'Undo this import' }).click();
  await look(page, 'register-undo');
  await page.getByRole('button', { name: 'Yes, undo it' }).click();
  await expect(region(page, 'Your register')).toContainText('The import is undone');
  await expect(region(page, 'Latest import')).toContainText(/: [1-9]\d* decisions? and/);
});

test('Insights shows it, and a number opens to claims that export', async () => {
  await page.getByRole('tab', { name: 'Insights' }).click();
  await expect(page.locator('.recharts-bar-rectangle path').first()).toBeVisible();
  await look(page, 'insights');
  await page.getByRole('button', { name: 'Acko: ₹1,45,000 recovered' }).click();
  await expect(sheet().getByRole('listitem')).toHaveText([/T-1001.*₹1,45,000 recovered/]);
  await look(page, 'insights-claims');
  const download = page.waitForEvent('download');
  await sheet().getByRole('button', { name: 'Export as CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/T-1001,Acko,2026-02-13.*145000.*SYNTHETIC/);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Reason', exact: true }).click();
  await page.locator('.recharts-bar-rectangle path').first().click();
  await expect(sheet().getByRole('heading')).toHaveText('Won in full: Hospitalization not justified');
  await page.keyboard.press('Escape');
  await look(page, 'insights-reasons');

  const opening = pc.context.waitForEvent('page');
  await page.getByRole('button', { name: 'Full tab' }).click();
  const tab = await opening;
  await expect(tab).toHaveURL(/sidepanel.html#insights/);
  await tab.setViewportSize({ width: 1100, height: 800 });
  await expect(tab.getByRole('main')).toContainText('Recovered on appeal');
  await tab.getByRole('button', { name: 'Month', exact: true }).click();
  await expect(region(tab, 'By month')).toContainText('Feb 2026');
  await look(tab, 'insights-full-tab');
});
