import { expect, test } from '@playwright/test';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { openPanel, startDesk } from './desk';
import { badgeIn, filesRead } from './guard-page';
import { look, region } from './panel';

// The whole loop, on the practice portal that Ant Design draws.
test.describe.configure({ mode: 'serial' });

let desk, portal, page, panel;

const claim = () => region(panel, 'Claim');
const press = (name) => panel.getByRole('button', { name }).click();
const received = async () => (await fetch(`${portal.url}/received`)).json();

async function submit() {
  await filesRead(page);
  await page.getByRole('button', { name: 'Submit claim' }).click();
}

async function attach(paper) {
  await page.locator(`#${paper}`).setInputFiles(`seeds/portal/setu/${paper}.txt`);
  await expect(page.getByTitle(`${paper}.txt`)).toBeVisible();
}

async function fillWithoutPlatelets() {
  await page.goto(`${portal.url}/setu/#claims`);
  await page.getByRole('link', { name: 'New claim' }).click();
  for (const paper of ['discharge', 'bill', 'ns1', 'fluids']) await attach(paper);
}

test.beforeAll(async () => {
  desk = await startDesk({ hindsight: Boolean(process.env.HINDSIGHT_URL) });
  portal = await listen(createPortalApp(), 0);
  const clerk = await desk.openPc('clerk', { portals: [portal.url] });
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
});

test.afterAll(async () => {
  await portal?.close();
  await desk?.close();
});

test('a clerk picks a denied claim from the grid', async () => {
  await page.goto(portal.url);
  await page.getByRole('link', { name: 'Setu Provider Hub' }).click();
  await expect(panel.getByRole('button', { name: /SYN\// })).toHaveText([
    /1243.*Denied.*Kiran Sample.*Star Health.*₹1,28,400/,
    /0612.*Partly paid.*Care Health.*₹14,800/,
    /0733.*Approved/,
    /0840.*Query/,
    /0351.*Denied/,
    /1290.*Pending/,
  ]);
  await look(page, 'setu-grid', { axe: false });
  await look(panel, 'setu-list');
  await press(/1243/);
  await expect(claim()).toContainText(/Star Health · Dengue.*Denied.*The payer gives no reason here/);
  await look(panel, 'setu-no-ground');
});

test('a ground in unusual words is suggested, and counts once it is confirmed', async () => {
  await press('All 6 claims');
  await press(/0351/);
  await expect(claim()).toContainText('Is the ground “Delayed intimation”?', { timeout: 90_000 });
  await look(panel, 'setu-suggested');
  await press('Yes, that is it');
  await expect(claim().getByRole('heading', { name: 'Delayed intimation' })).toBeVisible();
  await expect(claim()).not.toContainText('Is the ground');
  await expect(region(panel, 'What won before')).toContainText('emergency');
});

test('the three-page letter gives the ground, what won before, and a draft with its verdict', async () => {
  await page.getByRole('link', { name: 'SYN/SH/26/1243' }).click();
  await expect(region(panel, 'Enclosures').getByText('Read', { exact: true })).toHaveCount(6);
  await expect(badgeIn(page)).toBeHidden();
  await look(page, 'setu-details', { axe: false });

  await page.getByRole('link', { name: 'Open the decision letter' }).click();
  await expect(claim().getByRole('heading', { level: 3 })).toHaveText('Hospitalization not justified');
  await expect(claim()).toContainText(/Kiran Sample.*Denied.*₹1,28,400.*managed as an outpatient/s);
  await expect(panel.getByLabel('Proof count').locator('dd').first()).toHaveText('5');
  await expect(panel.getByLabel('Text of the letter')).toHaveValue(/36,000/);
  await expect(region(panel, 'Draft')).toContainText('Critic approves');
  await look(panel, 'setu-letter');

  await press('Approve this letter');
  await press('Mark as sent');
  await press('Record the result');
  await panel.getByLabel('Won', { exact: true }).check();
  await press('Record it');
  await expect(claim()).toContainText('₹1,28,400 recovered');
});

test('once a supervisor approves the rule, the packet that passed is stopped', async () => {
  await fillWithoutPlatelets();
  await submit();
  await expect.poll(received).toHaveLength(1);

  const rules = await openPanel(await desk.openPc('supervisor'));
  await rules.getByRole('tab', { name: 'Rules' }).click();
  await expect(region(rules, 'Waiting for you')).toContainText('unless they have the platelet report');
  await rules.getByRole('button', { name: 'Approve rule' }).click();
  const rulesOnPc = () => panel.evaluate(async () => (await chrome.storage.local.get('rulebook')).rulebook?.version);
  await expect.poll(rulesOnPc).toBe(3);

  await fillWithoutPlatelets();
  await submit();
  await expect(page.getByText(/Platelet report is missing/).first()).toBeVisible();
  await look(page, 'setu-blocked', { axe: false });
  expect(await received()).toHaveLength(1);

  await attach('cbc');
  await submit();
  await expect.poll(received).toEqual([expect.anything(), expect.arrayContaining(['cbc.txt'])]);
});
