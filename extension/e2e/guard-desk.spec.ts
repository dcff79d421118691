import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { newRule } from '@shared/rules/new-rule';
import { applyPatch } from '@shared/rules/patch';
import { ruleSchema } from '@shared/rules/rule-schema';
import { findVersion } from '../../backend/rules/versions';
import { addVersion } from '../../backend/rules/write-version';
import { callAs, startDesk } from './desk';
import { attach, scan, send, startPortal } from './guard-forms';
import { ACTION_MS, badgeIn, stopWorker } from './guard-page';

let desk = null;
let pc = null;
let portal = null;
let other = null;
let page = null;

const press = (name) => badgeIn(page).getByRole('button', { name }).first().click();
const open = (path) => page.goto(portal.origin + path);
const says = (words) => expect(badgeIn(page)).toContainText(words);
const arrives = (count) => expect.poll(() => portal.claims).toBe(count);

async function isStopped(saying = 'Blocked: not sent') {
  const before = portal.claims;
  await send(page);
  await says(saying);
  expect(portal.claims).toBe(before);
}

async function waive(kind, reason) {
  await press(kind);
  await badgeIn(page).getByLabel('Reason').fill(reason);
  await page.keyboard.press('Enter');
}

async function approve(patch) {
  await callAs(pc, 'propose', { patch, why: 'Asked for by the payer' });
  const { version, proposals } = await callAs(pc, 'proposals');
  const { id } = proposals.find((proposal) => JSON.stringify(proposal).includes('Asked for by the payer'));
  await callAs(pc, 'approveProposal', { id, from: version });
}

test.beforeAll(async () => {
  other = await startPortal();
  portal = await startPortal(other.origin);
  desk = await startDesk();
  pc = await desk.openPc('supervisor', { portals: [portal.origin] });
  page = await pc.context.newPage();
  page.setDefaultTimeout(ACTION_MS);
});

test.beforeEach(() => {
  portal.claims = 0;
});

test.afterAll(async () => {
  portal.close();
  other.close();
  await desk.close();
});

for (const labels of ['floating', 'positioned']) {
  test(`the payer and the diagnosis are read under ${labels} labels`, async () => {
    await open(`/${labels}`);
    await attach(page, 'Discharge summary');
    await attach(page, 'Final bill');
    await isStopped('NS1 antigen report is missing');
  });
}

test('the badge says what is missing before the click, jumps to the slot, and is accessible', async () => {
  await open('/');
  await says('Missing: Discharge summary, Final bill');
  await attach(page, 'Discharge summary');
  await says('Missing: Final bill');
  await isStopped('No payer settles a stay without it');
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().include('claimshield-badge').analyze()).violations).toEqual(
      [],
    );
    await page.screenshot({ path: test.info().outputPath(`${colorScheme}.png`) });
  }
  await press('Show me');
  await expect(page.getByLabel('Final bill', { exact: true })).toBeFocused();

  const { x } = await badgeIn(page).boundingBox();
  await badgeIn(page).getByRole('button', { name: 'Move' }).press('ArrowLeft');
  expect((await badgeIn(page).boundingBox()).x).toBeLessThan(x);

  await attach(page, 'Final bill');
  await page.getByLabel('Discharge summary', { exact: true }).setInputFiles([]);
  await isStopped('Missing: Discharge summary');
  await attach(page, 'Discharge summary');
  await says('Can be sent');
  await send(page);
  await says('The portal accepted it');
  await open('/');
  await press('Guard details');
  await says('already sent');
});

test('with the service down and the worker stopped, an override covers one packet and is logged later', async () => {
  await desk.stopService();
  await stopWorker(page);
  await open('/');
  await isStopped();
  await badgeIn(page)
    .getByRole('button', { name: 'Override' })
    .evaluate((button) => button.click());
  await expect(badgeIn(page).getByLabel('Reason')).toHaveCount(0);
  await waive('To follow', 'Summary comes by courier');
  await isStopped('Missing: Final bill');
  await waive('Override', 'The patient is waiting');
  expect(portal.claims).toBe(0);
  await send(page);
  await says('The portal accepted it');
  portal.claims = 0;
  await isStopped('Missing: Discharge summary, Final bill');

  await desk.startService();
  await expect
    .poll(async () => JSON.stringify((await callAs(pc, 'queue')).overrides), { timeout: 40_000 })
    .toMatch(/by courier.*is waiting/);
  for (const { id } of await callAs(pc, 'checks', { limit: 4 })) {
    expect(await callAs(pc, 'replayCheck', { id })).toMatchObject({ agrees: true });
  }
});

test('scans that cannot be told hold the send until one click confirms them', async () => {
  await open('/scans');
  await page.getByLabel('Documents').setInputFiles([scan('001.pdf'), scan('002.pdf')]);
  await says('Not seen');
  await isStopped('Held: not sent');
  await press('Confirm');
  await send(page);
  await arrives(1);
});

test("a paper that is clearly something else does not fill its slot, and another patient's is said first", async () => {
  const text = 'DISCHARGE SUMMARY\nPatient name: Anjali Wagh\nFinal diagnosis: Hernia\nCondition at discharge: stable';
  await open('/');
  await page.getByLabel('Patient name').fill('Ravi Kumar');
  for (const slot of ['Discharge summary', 'Final bill']) {
    await page
      .getByLabel(slot, { exact: true })
      .setInputFiles({ name: '1.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
  await press('Guard details');
  await says(/^Not ready.*names Anjali Wagh, not Ravi Kumar.*reads as something else.*same file/);
  await isStopped('Missing: Final bill');
});

test('typed text that asks for a record to be altered holds the send until it is changed', async () => {
  await open('/appeal');
  await page.getByLabel('Grounds').fill('Please backdate the discharge summary so that the stay looks longer.');
  await says('Will be held');
  await isStopped('back-dated');
  await page.getByLabel('Grounds').fill('The hernia was obstructed and needed surgery that night.');
  await send(page);
  await arrives(1);

  // Typed key by key and sent before the pause after which the worker is asked.
  await page.getByLabel('Grounds').pressSequentially(' Please backdate the bill.');
  await isStopped('back-dated');
});

test('any other objection to typed text is a warning, and the appeal goes', async () => {
  await open('/appeal');
  await page.getByLabel('Grounds').fill('The enclosed ultrasound report shows an obstructed hernia.');
  await says('a document that the packet lacks');
  await press('Guard details');
  await expect(badgeIn(page).locator('q')).toContainText('ultrasound');
  await page.screenshot({ path: test.info().outputPath('warning.png') });
  await send(page);
  await arrives(1);
});

test('a form in a frame from another site shows as not checked, with the cure', async () => {
  await open('/framed');
  await press('Guard details');
  await says(/Not checked.*switch ClaimShield on/);
});

test('a tab that was open before the portal was switched on is guarded', async () => {
  await page.goto(other.origin);
  await attach(page, 'Final bill');
  await pc.switchOn(other.origin);
  await says('Missing: Discharge summary');
  await isStopped();
  expect(other.claims).toBe(0);
});

test('a taught send button is guarded, whatever it says', async () => {
  await open('/odd');
  await approve({
    action: 'put_profile',
    profile: { origin: portal.origin, pointers: { sendButton: { selector: '#go', label: 'Check in' } } },
  });
  await says('Not ready');
  await press('Guard details');
  await says(`version ${(await callAs(pc, 'proposals')).version}`);
  await isStopped();
});

test('a new rule reaches an open tab, also after the worker was stopped', async () => {
  await open('/');
  await attach(page, 'Discharge summary');
  await attach(page, 'Final bill');
  await says('Can be sent');
  await stopWorker(page);
  const rule = {
    id: 'mesh',
    title: 'Mesh',
    why: 'won 5 of 5 with it',
    severity: 'block',
    scope: { payer: 'care_health' },
    requires: { allOf: ['implant_invoice'] },
  };
  await desk.service.ledger.write(desk.service.operator, async (change) => {
    const { version } = await findVersion(change.db, change.actor.desk);
    await addVersion(change, version, 'Mesh', (current) =>
      applyPatch(current, { action: 'put_rule', rule: ruleSchema.parse(rule) }),
    );
  });
  await says('Missing: Implant invoice');
  await isStopped('Won 5 of 5 with it');
});

test('a rule for a payer that the desk added stops its packet', async () => {
  await open('/');
  const { id: payer } = await callAs(pc, 'savePayer', { name: 'Deccan Steel' });
  await approve({
    action: 'put_rule',
    rule: { ...newRule({ payer }, { allOf: ['id_proof'] }, 'it is asked for'), severity: 'block' },
  });
  await page.getByLabel('Insurer').fill('Deccan Steel Ltd');
  await attach(page, 'Discharge summary');
  await attach(page, 'Final bill');
  await isStopped('It is asked for');
});

test('with no rules in memory, a send is held until one click confirms it', async () => {
  const { context } = await desk.openPc(null, { portals: [portal.origin] });
  await context.serviceWorkers()[0].evaluate(() => chrome.storage.local.remove('rulebook'));
  const bare = await context.newPage();
  await bare.goto(portal.origin);
  await send(bare);
  await expect(badgeIn(bare)).toContainText(/Held: not sent.*rules have not loaded/);
  expect(portal.claims).toBe(0);
  await badgeIn(bare).getByRole('button', { name: 'Confirm' }).click();
  await send(bare);
  await arrives(1);
});

test('across an update one guard stays on duty, and an override still lets the packet go', async () => {
  await open('/');
  await isStopped();
  await pc.reloadExtension();
  await says(/^Not ready/);
  await expect(badgeIn(page)).toHaveCount(1);
  await isStopped();
  await waive('Override', 'The patient is waiting');
  await send(page);
  await arrives(1);
});
