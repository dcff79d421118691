import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { callAs, openPanel, startDesk } from './desk';
import { filesRead } from './guard-page';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });
test.skip(() => !process.env.HINDSIGHT_URL, 'Hindsight could not be installed here, so the whole story is NOT tested.');

const WITHOUT_PLATELETS = ['dengue-discharge', 'dengue-bill', 'dengue-ns1', 'dengue-fluids'];
let desk, portal, clerk, page, panel, supervisor, rules;

const received = async () => (await fetch(`${portal.url}/received`)).json();
const proofCount = () => panel.getByLabel('Proof count').locator('dd').first();
const health = async () => (await fetch(`${desk.url}/health`)).json();

async function attach(paper) {
  const buffer = readFileSync(`seeds/portal/papers/${paper}.txt`);
  await page.locator(`#${paper}`).setInputFiles({ name: `${paper}.txt`, mimeType: 'text/plain', buffer });
}

async function fillPacket() {
  await page.goto(`${portal.url}/sahaya/new-claim.html`);
  for (const paper of WITHOUT_PLATELETS) await attach(paper);
}

async function submit() {
  await filesRead(page);
  await page.getByRole('button', { name: 'Submit claim' }).click();
}

const rulesOnClerksPc = () =>
  panel.evaluate(async () => (await chrome.storage.local.get('rulebook')).rulebook?.version);

async function openClerksPc(username) {
  clerk = await desk.openPc(username, { portals: [portal.url], profile: 'counter' });
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
}

test.beforeAll(async () => {
  desk = await startDesk({ hindsight: true });
  portal = await listen(createPortalApp(), 0);
  await expect.poll(health, { timeout: 60_000 }).toMatchObject({ memory: 'hindsight', hindsight: { behind: 0 } });
  await openClerksPc('clerk');
});

test.afterAll(async () => {
  await portal?.close();
  await desk?.close();
});

test('the panel shows what was read, the enclosures, and what the scrubber misses', async () => {
  await page.goto(`${portal.url}/sahaya/dengue.html`);
  await expect(region(panel, 'Claim')).toContainText(/Star Health · Dengue.*Denied.*₹1,45,000.*OPD-convertible/);
  const enclosures = region(panel, 'Enclosures');
  await expect(enclosures.getByText('Read', { exact: true })).toHaveCount(6);
  await expect(enclosures).toContainText('ID proof is missing');

  await panel.getByLabel('Choose reports and bills').setInputFiles('seeds/portal/papers/id-card.txt');
  await expect(enclosures.getByText('Read', { exact: true })).toHaveCount(7);
  await expect(enclosures).not.toContainText('ID proof is missing');
});

test("it recalls five wins, and drafts from this patient's papers", async () => {
  await expect(proofCount()).toHaveText('5');
  await expect(region(panel, 'What won before')).toContainText(
    /42,000, with NS1 antigen positive and continuous IV fluids/,
  );
  await expect(region(panel, 'What won before')).toContainText('Platelet report won 5 of 5 with it');
  const draft = panel.getByLabel('Text of the letter');
  await expect(draft).toHaveValue(/39,000/);
  await expect(draft).not.toHaveValue(/42,000/);
  await expect(region(panel, 'Draft')).toContainText('Critic approves');
  await look(panel, 'claim');
});

test("four weeks of physiotherapy is vetoed under October's bulletin", async () => {
  await page.goto(`${portal.url}/sahaya/knee.html`);
  await expect(region(panel, 'Claim')).toContainText('Knee osteoarthritis');
  await expect(panel.locator('body')).not.toContainText('Asha Demo');
  await panel
    .getByLabel('Text of the letter')
    .fill('Four weeks of supervised physiotherapy failed, so surgery was necessary.');
  const draft = region(panel, 'Draft');
  await expect(draft).toContainText('Vetoed');
  for (const named of [/20 Oct 2026/, /6 weeks/, /X-ray/]) await expect(draft).toContainText(named);
  await look(panel, 'veto');
});

test('a won appeal raises the count, and memory proposes a rule that a clerk cannot approve', async () => {
  await page.goto(`${portal.url}/sahaya/dengue.html`);
  await panel.getByRole('button', { name: 'Approve this letter' }).click();
  await expect(panel.getByRole('button', { name: 'Mark as sent' })).toBeVisible();
  await expect(panel.getByRole('button', { name: 'Fill into the portal' })).toBeInViewport();
  await look(panel, 'approved');
  await panel.getByRole('button', { name: 'Mark as sent' }).click();
  await panel.getByRole('button', { name: 'Record the result' }).click();
  await panel.getByLabel('Won', { exact: true }).check();
  await look(panel, 'outcome');
  await panel.getByRole('button', { name: 'Record it' }).click();
  await expect(proofCount()).toHaveText('6');
  await expect(region(panel, 'Claim')).toContainText(/Won.*₹1,45,000 recovered/);
  await expect.poll(health).toMatchObject({ memory: 'hindsight', hindsight: { behind: 0 } });

  const { version, proposals } = await callAs(clerk, 'proposals');
  expect(proposals.map(({ patch }) => patch.rule.requires.allOf)).toEqual([['platelet_report']]);
  await expect(panel.getByRole('tab', { name: 'Rules' })).toHaveCount(0);
  await expect(callAs(clerk, 'approveProposal', { id: proposals[0].id, from: version })).rejects.toThrow(/supervisor/);
});

test('the packet that passed is stopped once a supervisor approves, and passes again after a rollback', async () => {
  await fillPacket();
  await submit();
  await expect.poll(received).toHaveLength(1);

  supervisor = await desk.openPc('supervisor');
  rules = await openPanel(supervisor);
  await rules.getByRole('tab', { name: 'Rules' }).click();
  await expect(region(rules, 'Waiting for you')).toContainText(
    /Star Health dengue claims unless they have the platelet report/,
  );
  await look(rules, 'proposal');
  await rules.getByRole('button', { name: 'Approve rule' }).click();
  await expect.poll(rulesOnClerksPc).toBe(3);

  await fillPacket();
  await submit();
  await expect(page.getByText(/Platelet report is missing/).first()).toBeVisible();
  await expect(page.getByText(/won 6 of 6 with it/i).first()).toBeVisible();
  await look(page, 'blocked', { axe: false });
  expect(await received()).toHaveLength(1);

  await attach('dengue-cbc');
  await submit();
  await page.waitForURL('**/received.html');
  expect((await received()).slice(1)).toEqual([expect.arrayContaining(['dengue-cbc.txt'])]);

  await rules.getByRole('button', { name: 'Roll back to version 2' }).click();
  await rules.getByRole('button', { name: 'Roll back', exact: true }).click();
  await expect.poll(rulesOnClerksPc).toBe(4);
  await fillPacket();
  await submit();
  await expect.poll(received).toHaveLength(3);
});

test('after a restart, counts, rules and history are unchanged', async () => {
  const pattern = { payer: 'star_health', reason: 'hospitalization_not_justified', diagnosisGroup: 'dengue' };
  const state = () => Promise.all([callAs(clerk, 'recall', pattern), callAs(clerk, 'ruleVersions')]);
  const before = await state();
  await Promise.all([clerk.close(), supervisor.close()]);
  await desk.stopService();
  await desk.startService();
  await openClerksPc(null);

  expect(await state()).toEqual(before);
  await page.goto(`${portal.url}/sahaya/dengue.html`);
  await expect(proofCount()).toHaveText('6');
  await expect(region(panel, 'Next step')).toContainText('₹1,45,000 recovered');
  expect(await rulesOnClerksPc()).toBe(4);
});
