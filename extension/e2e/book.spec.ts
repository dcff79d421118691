import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startDesk } from './desk';
import { look } from './panel';

const ADVICE = `UTR No: N26123100771 dated 28/12/2026;Amount credited: Rs 1,35,865
Claim ID;Patient;TDS;Net paid;Remarks
R700003;Kavita Shaikh;4259;38327;
R700004;Ramesh Joshi;4500;40500;Tariff difference
TPA-88;Pooja Gaikwad;5338;48038;
TPA-89;Leela Menon;1000;9000;`;
const LETTER = 'Deccan Steel Limited\nClaim No: DS/2026/4471\nPatient Name: Vasant Gokhale\nStatus: Rejected';

test('a register becomes the ageing in four presses, its claims are sent, paid and written off, and a payer is added', async () => {
  const desk = await startDesk();
  try {
    const pc = await desk.openPc('supervisor');
    const panel = await pc.context.newPage();
    await panel.setViewportSize({ width: 360, height: 800 });
    await panel.goto(new URL('/sidepanel.html', pc.context.serviceWorkers()[0].url()).href);
    await panel.getByRole('button', { name: /settings and sign-out/ }).click();
    const buffer = Buffer.from(readFileSync('eval/cases/book/register.csv', 'utf8').split('\n', 451).join('\n'));
    await panel.getByLabel('Choose a register').setInputFiles({ name: 'register.csv', mimeType: 'text/csv', buffer });
    await panel
      .getByRole('dialog')
      .getByRole('button', { name: /^Import/ })
      .click({ timeout: 60_000 });
    const opening = pc.context.waitForEvent('page', { timeout: 60_000 });
    await panel.getByRole('button', { name: 'What is owed' }).click({ timeout: 60_000 });
    const page = await opening;
    await page.setViewportSize({ width: 1600, height: 950 });
    const total = page.getByRole('row', { name: /^Total/ });
    await expect(total).toBeVisible();
    await look(page, 'book-owed');

    const unsent = total.getByRole('button').nth(-2);
    const sum = await unsent.textContent();
    await unsent.click();
    await expect(page.getByRole('status').filter({ hasText: 'owed' })).toContainText(`${sum} owed`);
    const rows = page.getByRole('grid', { name: 'Claims' }).getByRole('row');
    await expect(rows.nth(40)).toBeInViewport();
    await look(page, 'book-register');

    await rows.nth(1).focus();
    for (const key of ['Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Cover letter' }).click();
    await expect(page.getByRole('dialog')).toContainText('for settlement');
    await look(page, 'book-cover-letter', { axe: false });
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Mark the files as sent' }).click();
    await page.getByLabel('Courier and docket number').fill('DTDC 4471');
    await page.getByRole('button', { name: 'Record it' }).click();
    await expect(page.getByText('2 claims marked as sent.')).toBeVisible();

    await page.getByRole('tab', { name: 'Chase today' }).click();
    await expect(rows).toHaveCount(21);
    await rows.nth(1).focus();
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Write off' }).click();
    await page.getByLabel(/approved balance/).check();
    await page.getByLabel('Why?').fill('The payer has closed its books.');
    await look(page, 'book-write-off');
    await page.getByRole('dialog').getByRole('button', { name: 'Write off' }).click();
    await expect(page.getByText('1 claim written off.')).toBeVisible();
    await rows.nth(1).focus();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Back to Chase today' })).toBeVisible();

    await page.getByRole('tab', { name: 'Settlement' }).click();
    await page
      .getByLabel('Choose an advice')
      .setInputFiles({ name: 'advice.csv', mimeType: 'text/csv', buffer: Buffer.from(ADVICE) });
    await expect(page.getByText('which ties to the credit')).toBeVisible();
    await page.getByRole('listitem').filter({ hasText: 'TPA-88' }).getByRole('button', { name: 'Match' }).click();
    await page.getByLabel('Patient, or any number').fill('R700005');
    const found = page.getByRole('dialog').getByRole('button', { name: /R700005/ });
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
    await look(page, 'book-match');
    await found.click();
    await expect(page.getByRole('button', { name: 'Post 3 rows' })).toBeEnabled();
    await look(page, 'book-settlement');
    await page.getByRole('button', { name: 'Post 3 rows' }).click();
    await expect(page.getByText('Posted: 3 of 4 rows.')).toBeVisible();
    await page.getByRole('button', { name: 'Show the short payments' }).click();
    await expect(page.getByRole('status').filter({ hasText: 'owed' })).toContainText('1 claim · ₹2,981 owed');
    await page.close();

    await panel.getByRole('button', { name: 'Done' }).click();
    await panel.getByRole('button', { name: 'Add a payer' }).click();
    await panel.getByLabel('Name', { exact: true }).fill('Deccan Steel Ltd');
    await look(panel, 'book-add-payer');
    await panel.getByRole('button', { name: 'Save the payer' }).click();
    await expect(panel.getByRole('option', { name: 'Deccan Steel Ltd' })).toBeAttached();
    await panel.getByRole('tab', { name: 'Claim' }).click();
    await panel
      .getByLabel("Choose a payer's letter")
      .setInputFiles({ name: 'letter.txt', mimeType: 'text/plain', buffer: Buffer.from(LETTER) });
    await expect(panel.getByRole('main')).toContainText('Deccan Steel Ltd');
  } finally {
    await desk.close();
  }
});
