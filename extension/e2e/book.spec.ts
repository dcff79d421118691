import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { startDesk } from './desk';
import { look } from './panel';

const REGISTER = 'eval/cases/book/register.csv';
const ADVICE = `UTR No: N26123100771 dated 28/12/2026;Amount credited: Rs 1,35,865
Claim ID;Patient;TDS;Net paid;Remarks
R700003;Kavita Shaikh;4259;38327;
R700004;Ramesh Joshi;4500;40500;Tariff difference
TPA-88;Pooja Gaikwad;5338;48038;
TPA-89;Leela Menon;1000;9000;`;
const UNTAXED = `UTR No: N26123100772 dated 29/12/2026
Claim ID;Patient;Amount paid
R700013;Kavita Naik;86885
R700014;Ramesh Patil;91741
Total;;178626`;
const OVERPAID = `UTR No: N26123100773 dated 30/12/2026
Claim ID;Patient;TDS;Net paid
R700023;Kavita Pawar;100000;900000
TPA-90;Leela Menon;1000;9000`;
const LETTER = 'Deccan Steel Limited\nClaim No: DS/2026/4471\nPatient Name: Vasant Gokhale\nStatus: Rejected';

test('on an empty desk a register becomes the ageing in five presses, its claims are sent, paid and written off, and a payer is added', async () => {
  test.slow();
  const desk = await startDesk({ isEmpty: true });
  try {
    const pc = await desk.openPc('supervisor');
    const panel = await pc.context.newPage();
    await panel.setViewportSize({ width: 360, height: 800 });
    await panel.goto(new URL('/sidepanel.html', pc.context.serviceWorkers()[0].url()).href);
    // Settings, the chooser, the file in it, Import, and What is owed.
    await panel.getByRole('button', { name: /settings and sign-out/ }).click();
    await panel.getByLabel('Choose a register').setInputFiles(REGISTER);
    await panel
      .getByRole('dialog')
      .getByRole('button', { name: /^Import/ })
      .click({ timeout: 60_000 });
    const opening = pc.context.waitForEvent('page', { timeout: 60_000 });
    await panel.getByRole('button', { name: 'What is owed' }).click({ timeout: 60_000 });
    const page = await opening;
    await page.setViewportSize({ width: 1600, height: 950 });
    const total = page.getByRole('row', { name: /^Total/ });
    const owed = parse(readFileSync(REGISTER), { columns: true })
      .filter(({ Status }) => Status !== 'Admitted')
      .reduce((sum, row) => sum + Math.max(0, row['Approved Amt'] - row['Amt Recd'] - row.TDS), 0);
    await expect(page.getByRole('heading', { name: `₹${owed.toLocaleString('en-IN')} is owed` })).toBeVisible();
    await look(panel, 'book-imported');
    await look(page, 'book-owed');

    const unsent = total.getByRole('cell').nth(-4).getByRole('button');
    const sum = await unsent.textContent();
    await unsent.click();
    await expect(page.getByRole('status').filter({ hasText: 'owed' })).toContainText(`${sum} owed`);
    const rows = page.getByRole('grid', { name: 'Claims' }).getByRole('row');
    await expect(rows.nth(40)).toBeInViewport();
    await look(page, 'book-register');

    await page.getByRole('button', { name: 'Columns' }).click();
    await look(page, 'book-columns');
    await page.keyboard.press('Escape');

    await page.getByRole('tab', { name: 'Files to send' }).click();
    await expect(page.getByRole('status').filter({ hasText: 'owed' })).toContainText(`90 claims · ${sum} owed`);
    await rows.first().locator('label').click();
    await page.getByRole('button', { name: 'Choose all 90' }).click();
    await expect(page.getByText('90 chosen, 50 not on this page')).toBeVisible();
    await page.getByRole('button', { name: 'Untick all' }).click();
    await rows.nth(1).focus();
    for (const key of ['Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Next' }).click();
    await expect(page.getByText('2 chosen, 2 not on this page')).toBeVisible();
    await look(page, 'book-dispatch');
    for (const name of ['Assign', 'Close']) {
      await page.getByRole('button', { name, exact: true }).click();
      await look(page, `book-${name.toLowerCase()}`);
      await page.keyboard.press('Escape');
    }
    await page.getByRole('button', { name: 'Cover letter' }).click();
    await expect(page.getByRole('dialog')).toContainText('for settlement');
    await look(page, 'book-cover-letter');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Mark the files as sent' }).click();
    await page.getByLabel('Courier and docket number').fill('DTDC 4471');
    await look(page, 'book-sent');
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

    await page.reload();
    await page.getByRole('tab', { name: 'Settlement' }).click();
    const left = page.getByRole('region', { name: 'Left from earlier advices' });
    await expect(left).toContainText('TPA-89 · ₹9,000 · UTR N26123100771');
    await look(page, 'book-left');
    await left.getByRole('button', { name: 'Open a case' }).click();
    await page.getByRole('dialog').getByLabel('Insurer').selectOption('new_india');
    await look(page, 'book-open-case');
    await page.getByRole('dialog').getByRole('button', { name: 'Open a case' }).click();
    await left.getByRole('button', { name: 'Post 1 row' }).click();
    await expect(left).toHaveCount(0);

    await page
      .getByLabel('Choose an advice')
      .setInputFiles({ name: 'untaxed.csv', mimeType: 'text/csv', buffer: Buffer.from(UNTAXED) });
    await expect(page.getByText('Is ₹19,847 TDS?')).toBeVisible();
    await look(page, 'book-untaxed');
    await page.getByRole('button', { name: 'Yes, it is TDS' }).click();
    await page.getByRole('button', { name: 'Post 2 rows' }).click();
    await expect(page.getByText('Posted: 2 of 2 rows.')).toBeVisible();

    await page
      .getByLabel('Choose an advice')
      .setInputFiles({ name: 'overpaid.csv', mimeType: 'text/csv', buffer: Buffer.from(OVERPAID) });
    await page.getByRole('button', { name: 'The sum is right' }).click({ timeout: 30_000 });
    await expect(page.getByRole('button', { name: 'Post 1 row' })).toBeEnabled();
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(page.getByRole('button', { name: 'Post 1 row' })).toHaveCount(0);
    await page.close();

    await panel.getByRole('button', { name: 'Done' }).click();
    await panel.getByRole('button', { name: 'Add a payer' }).click();
    await panel.getByLabel('Name', { exact: true }).fill('Deccan Steel Ltd');
    await panel.getByRole('dialog').locator('[name=address]').fill('hr@deccan.example');
    await look(panel, 'book-add-payer');
    await panel.getByRole('button', { name: 'Save the payer' }).click();
    await expect(panel.getByRole('option', { name: 'Deccan Steel Ltd' })).toBeAttached();
    await panel.getByRole('tab', { name: 'Claim' }).click();
    await panel
      .getByLabel("Choose a payer's letter")
      .setInputFiles({ name: 'letter.txt', mimeType: 'text/plain', buffer: Buffer.from(LETTER) });
    await expect(panel.getByRole('main')).toContainText('Deccan Steel Ltd');
    await panel.getByRole('tab', { name: 'Ask' }).click();
    await panel.getByLabel('Ask, or say what happened').fill('How much was written off?');
    await panel.keyboard.press('Enter');
    await expect(panel.getByRole('log')).toContainText(/Written off: ₹[\d,]+, on 1 claim/);
    await look(panel, 'book-ask');
  } finally {
    await desk.close();
  }
});
