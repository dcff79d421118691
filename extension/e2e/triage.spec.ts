import { expect, test } from '@playwright/test';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { openPanel, startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

let desk, portal, pc, panel;
const button = (name) => panel.getByRole('button', { name });
const queued = (claimNumber) => region(panel, 'Queue').getByRole('button', { name: claimNumber });

async function openLinkedClaim(username) {
  pc = await desk.openPc(username, { portals: [portal.url] });
  await pc.context.pages()[0].goto(`${portal.url}/sahaya/linked.html`);
  panel = await openPanel(pc);
}

test.beforeAll(async () => {
  desk = await startDesk();
  portal = await listen(createPortalApp(), 0);
});

test.afterAll(async () => {
  await desk?.close();
  await portal?.close();
});

test('a clerk is warned of a link, sees no other claim, and passes it on', async () => {
  await openLinkedClaim('clerk');
  await expect(panel.getByText('It shares its phone number')).toBeVisible();
  await expect(panel.locator('body')).not.toContainText('SYN/TR');
  await look(panel, 'triage-warning');
  await button('Pass it to the investigator').click();
  await expect(panel.getByText('The investigator has this claim.')).toBeVisible();
  await pc.close();
});

test('an investigator scores the claim on the page', async () => {
  await openLinkedClaim('investigator');
  await expect(queued('SYN/SH/26/1240')).toContainText('Refer');
  await look(panel, 'triage-queue');
  await button('Score this page').click();
  await expect(panel.getByLabel('Phone')).toHaveValue('55501-00122');
  await look(panel, 'triage-form');
  await panel.getByRole('dialog').getByRole('button', { name: 'Score' }).click();
  await expect(region(panel, 'Why')).toContainText(/This phone number was used under.*2 claims confirmed as fraud./);
  await button('Back to the queue').click();
  await queued('SYN/TR/26/0104').click();
  await panel.getByText('Briefing').click();
  await expect(panel.getByText('A link is a lead, not proof.')).toBeVisible();
  await look(panel, 'triage-claim');
  await button('Back to the queue').click();
  await expect(queued('SYN/TR/26/0104')).toBeFocused();
});

test('a verdict moves a linked claim from review to referral', async () => {
  await expect(queued('SYN/TR/26/0107')).toContainText('Review');
  await queued('SYN/TR/26/0106').click();
  await button('Record the verdict').click();
  await panel.getByLabel('Fraud confirmed').check();
  await look(panel, 'triage-verdict');
  await panel.getByRole('dialog').getByRole('button', { name: 'Record' }).click();
  await expect(region(panel, 'Next step')).toContainText('Fraud confirmed');
  await button('Back to the queue').click();
  await expect(queued('SYN/TR/26/0107')).toContainText('Refer');
});

test('a typed claim is linked to imported ones', async () => {
  await panel.getByText('Import closed claims').click();
  const csv =
    'Claim no,Intimated on,Vehicle no,Verdict,Closed on\nOLD-1,03/02/2026,ZZ 09 XY 0909,Bills forged,01/03/2026\n';
  await panel
    .locator('input[type=file]')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(panel.getByText('1 thing to settle first')).toBeVisible();
  await look(panel, 'triage-import');
  await panel.getByLabel('“Bills forged”').selectOption('fraud');
  await button('Import 1 row').click();
  await button('Done').click();
  await button('Type one in').click();
  await panel.getByLabel('Claim number').fill('NEW-1');
  await panel.getByLabel('Vehicle').fill('zz9xy909');
  await panel.keyboard.press('Enter');
  await expect(region(panel, 'Why').getByRole('button', { name: 'OLD-1' })).toBeVisible();
});

test('a typed claim is corrected, and removed', async () => {
  await button('Correct the details').click();
  await panel.getByRole('textbox', { name: 'Vehicle' }).fill('NA');
  await look(panel, 'triage-correct');
  await button('Save and score again').click();
  await expect(region(panel, 'Why')).toContainText('no other claim is linked');
  await button('Remove').click();
  await button('Remove it').click();
  await expect(queued('SYN/TR/26/0104')).toBeVisible();
  await expect(queued('NEW-1')).toHaveCount(0);
});
