import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startDesk } from './desk';
import { look } from './panel';

test('a register becomes the ageing, whose sums open to claims that are sent and written off together', async () => {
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
    await look(page, 'book-write-off', { axe: false });
    await page.getByRole('dialog').getByRole('button', { name: 'Write off' }).click();
    await expect(page.getByText('1 claim written off.')).toBeVisible();
    await rows.nth(1).focus();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Back to Chase today' })).toBeVisible();
  } finally {
    await desk.close();
  }
});
