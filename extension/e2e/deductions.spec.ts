import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { openPanel, startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

let desk, portal, clerk, page, panel;

const button = (name) => panel.getByRole('button', { name });
const dropBill = (text) =>
  panel
    .getByLabel('Choose a settlement letter or a bill')
    .setInputFiles({ name: 'bill.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test.beforeAll(async () => {
  desk = await startDesk();
  const lumpSum = readFileSync('eval/cases/shares/faults/c3-lump.html', 'utf8');
  portal = await listen(createPortalApp(), 0);
  clerk = await desk.openPc('clerk', { portals: [portal.url] });
  await clerk.context.route('**/lump-sum.html', (route) => route.fulfill({ contentType: 'text/html', body: lumpSum }));
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
});

test.afterAll(async () => {
  await portal?.close();
  await desk?.close();
});

test("the audit follows the clerk's terms, lines and spreadsheet, and so does the draft", async () => {
  await page.goto(`${portal.url}/kavach/settlement.html`);
  const audit = region(panel, 'Deductions');
  const draft = panel.getByLabel('Text of the letter');
  async function contests(rupees) {
    await expect(audit.getByRole('definition').first()).toHaveText(rupees);
    await expect(draft).toHaveValue(new RegExp(rupees));
  }
  await contests('₹30,000');
  await expect(audit).toContainText(/Patient's share₹48,000.*should have paid ₹1,55,000.*62.5%/);
  await audit.getByText('Line by line').click();
  await look(panel, 'deductions');

  await button("The policy's terms").click();
  await panel.getByLabel('Room limit a day').fill('6,000');
  await look(panel, 'terms');
  await button('Audit with these').click();
  await contests('₹45,000');

  await button('Correct Diagnostics').click();
  await panel.getByLabel('Head of the bill').selectOption("Doctors' fees");
  await look(panel, 'line');
  await button('Save the line').click();
  await contests('₹42,500');

  await audit.getByText('Take the lines from a file').click();
  await dropBill('Particulars;Amount\nRoom;lots');
  await expect(audit.getByRole('alert')).toContainText('Row 2: "lots" is not an amount');
  await dropBill('Particulars;Amount\nRoom;32,000\nSurgeon;1,00,000\nPharmacy;71,000\nTotal;2,03,000');
  await expect(audit).toContainText('10 lines');
  await contests('₹42,500');
  await button("Go back to the payer's own lines").click();
  await expect(audit).toContainText('7 lines');
});

test('a lump sum is unknown until a bill of 5,000 lines settles it', async () => {
  await page.goto(`${portal.url}/lump-sum.html`);
  const audit = region(panel, 'Deductions');
  await expect(audit.getByRole('definition')).toHaveText(['Unknown', 'Unknown', 'Unknown']);
  await expect(region(panel, 'Collect from the patient')).toContainText('Unknown');
  await look(panel, 'shares-unknown');

  const tablets = Array.from({ length: 4_996 }, (_, at) => `Tab. ${at},${at === 0 ? 2_370 : 4}`);
  const others = ['Room rent (3 days),18000', 'Surgeon fees,45000', 'OT charges,21000', 'Gloves,860'];
  await dropBill(['Particulars,Amount', ...tablets, ...others].join('\n'));
  await expect(audit.getByRole('definition')).toHaveText(['₹7,450', '₹28,860', '₹0']);
  await audit.getByText('Line by line (5,002 lines)').click();
  await expect(audit.getByRole('listitem')).toHaveCount(50);
  await panel.getByLabel('Find a line').fill('surgeon');
  await expect(audit.getByRole('listitem')).toHaveText([/Surgeon fees/]);
  await look(panel, 'long-bill');
  await audit.getByText('Line by line').click();
});

test('the deposit comes off what is collected, or is refunded, and the slip prints by itself', async () => {
  await expect(region(panel, 'Collect from the patient')).toContainText('₹28,860');
  async function deposit(rupees) {
    await button(/deposit$/).click();
    await panel.getByLabel('Deposit paid').fill(rupees);
    await button('Save the deposit').click();
  }
  await deposit('30,000');
  await expect(region(panel, 'Refund to the patient')).toContainText('₹1,140');
  await deposit('10,000');
  await expect(region(panel, 'Collect from the patient')).toContainText('₹18,860');
  await look(panel, 'collect');

  await button('Print a slip').click();
  await look(panel, 'slip');
  // A headless browser finishes printing at once, and the tab would close.
  await panel.evaluate(() => {
    const open = window.open.bind(window);
    window.open = () => Object.assign(open(), { print() {} });
  });
  const [printed] = await Promise.all([panel.waitForEvent('popup'), button(/^Print$/).click()]);
  await expect(printed.locator('body')).toHaveText(
    /Anil Verma.*Room above.*₹28,000.*outside the cover₹860.*deposit₹10,000Collect from the patient₹18,860.*For the hospital$/,
  );
  await look(printed, 'slip-printed', { axe: false });
});
