import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { listen } from '../../backend/server/http/listen';
import { bytesIn } from '../../backend/testing/traces';
import { callAs, openPanel, startDesk } from './desk';
import { look } from './panel';

const NUMBER = 'ZQ/2026/77123';
const TRACE = /2026.{1,3}77123|PX.55443|Quraishi/gi;
const DETAILS = {
  'Claim No': NUMBER,
  Insurer: 'Star Health',
  'Patient name': 'Zubeida Quraishi',
  'Policy No': 'PX/55443/21',
  Diagnosis: 'Dengue fever',
  Status: 'Rejected',
  'Claimed amount': '₹1,45,000',
  'Reason for rejection': 'Hospitalisation not justified.',
};
const PAGE = `<meta charset="utf-8"><h1>Synthetic portal</h1><table>${Object.entries(DETAILS)
  .map(([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)
  .join('')}</table>`;

let desk, portal;

test.beforeAll(async () => {
  desk = await startDesk();
  portal = await listen({ fetch: () => new Response(PAGE, { headers: { 'content-type': 'text/html' } }) }, 0);
});

test.afterAll(async () => {
  await portal?.close();
  await desk?.close();
});

test('an admin tells her from a namesake and erases her, and her open page asks before it stores her again', async () => {
  const pc = await desk.openPc('supervisor', { portals: [portal.url] });
  const [page] = pc.context.pages();
  const panel = await openPanel(pc);
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  const held = async () => (await callAs(pc, 'findPatient', { search: NUMBER })).claims;
  await page.goto(portal.url);
  await expect.poll(held).toHaveLength(1);
  const claimant = { name: 'Zubeida Quraisi' };
  await callAs(pc, 'passToInvestigator', { claimNumber: 'T-9', intimatedOn: '2026-11-02', claimant });

  await panel.getByRole('button', { name: 'settings and sign-out' }).click();
  await panel.getByText('Export or erase a patient', { exact: true }).click();
  await panel.getByLabel("Patient's name, phone").fill('Smt. Zubeida Quraishi');
  await press('Find');
  await expect(panel.getByRole('checkbox', { name: /T-9.*only sounds like/ })).not.toBeChecked();
  await expect(panel.getByText('Imported history holds no names')).toBeVisible();
  await expect(panel.getByRole('button', { name: 'Erase', exact: true })).toBeDisabled();
  await panel.getByRole('checkbox', { name: NUMBER }).check();
  await panel.getByRole('button', { name: 'Erase', exact: true }).scrollIntoViewIfNeeded();
  await look(panel, 'erasure-found');

  const away = await desk.openPc('clerk');
  await expect.poll(() => desk.service.ledger.db.selectFrom('pc_caches').select('id').execute()).toHaveLength(2);
  await away.askWorker('signOut');
  await press('Erase');
  await panel.getByLabel('to confirm').fill('erase');
  await press('Erase for good');
  await expect(panel.getByText(/^Erased \d+ records so far/)).toBeVisible();
  await expect(panel.getByText('Waiting for 1 PC')).toBeVisible();
  await expect(panel.getByText('The erasure is not finished')).toBeHidden();
  await look(panel, 'erasure-waiting');

  await away.askWorker('signIn', { username: 'clerk', password: DEMO_PASSWORD });
  await expect(panel.getByText(/^Erased \d+ records$/)).toBeVisible();

  await panel.reload();
  await page.bringToFront();
  await panel.getByRole('tab', { name: 'Claim' }).click();
  await expect(panel.getByText('This patient was erased', { exact: true })).toBeVisible();
  await look(panel, 'erasure-asks');
  expect(await held()).toEqual([]);
  expect(bytesIn(desk.service.path).match(TRACE)).toBeNull();

  await press('Store this claim again');
  await expect.poll(held).toHaveLength(1);
});
