import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { BLANK_CLAIM } from '@shared/claims/claim';
import { callAs, startDesk } from './desk';
import { startPortal } from './guard-forms';
import { ACTION_MS, badgeIn } from './guard-page';
import { look } from './panel';

const FAULTS = 'eval/cases/guard-faults';
const PAPERS = ['Discharge_summary', 'Final_bill', 'NS1_report'].map((name) => `${FAULTS}/${name}.txt`);

let desk = null;
let pc = null;
let portal = null;
let page = null;
let began = '';

const open = (path) => page.goto(portal.origin + path);
const says = (words) => expect(badgeIn(page)).toContainText(words);
const press = (name) => badgeIn(page).getByRole('button', { name }).first().click();
const send = () => page.locator('#go, #send').click();
const arrives = (count) => expect.poll(() => portal.claims).toBe(count);
const logged = async (outcome) => (await callAs(pc, 'checks', { outcome })).filter(({ at }) => at >= began);
const logs = (outcome, count) => expect.poll(() => logged(outcome)).toHaveLength(count);

async function attach(papers = PAPERS) {
  for (const [at, paper] of papers.entries()) await page.locator('[type=file]').nth(at).setInputFiles(paper);
}

async function drop(papers = PAPERS) {
  for (const [at, paper] of papers.entries()) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('.dropzone').nth(at).click()]);
    await chooser.setFiles(paper);
    await expect(page.locator('.dz-complete')).toHaveCount(at + 1);
  }
}

async function isStopped(saying) {
  await send();
  await says(/not sent/i);
  await says(saying);
  expect(portal.claims).toBe(0);
}

async function override() {
  await isStopped('Blocked');
  await press('Override');
  await badgeIn(page).getByLabel('Reason').fill('The patient is waiting');
  await page.keyboard.press('Enter');
  await says('On your word');
}

test.beforeAll(async () => {
  portal = await startPortal();
  desk = await startDesk();
  pc = await desk.openPc('supervisor', { portals: [portal.origin] });
});

test.beforeEach(async () => {
  Object.assign(portal, { claims: 0, refuses: '' });
  began = new Date().toISOString();
  page = await pc.context.newPage();
  page.setDefaultTimeout(ACTION_MS);
  page.on('dialog', (dialog) => dialog.accept());
});

test.afterEach(() => page.close());

test.afterAll(async () => {
  portal.close();
  await desk.close();
});

test('a complete packet in Dropzone is green, and is recorded as sent from the page that answers it', async () => {
  await open('/faults/dz1.html');
  await drop();
  await says('ready to send');
  await press('Guard details');
  await look(page, 'guard-ready', { axe: false });
  await send();
  await arrives(1);
  await logs('sent', 1);
  const [{ caseId, packet }] = await logged('sent');
  expect(caseId).not.toBeNull();
  expect(packet.enclosures[0].facts).not.toEqual([]);
});

test('papers that were read on one page are still checked on the next', async () => {
  await open('/dengue?confirm-page');
  await attach();
  await says('ready to send');
  await send();
  await page.locator('#yes').waitFor();
  await says('ready to send');
});

test('an upload that the portal refuses in the body of a 200 is not attached, though the page shows a tick', async () => {
  portal.refuses = 'Final_bill';
  await open('/faults/dz1.html');
  await drop();
  await isStopped('The portal did not take Final bill (Final_bill.txt). Missing: Final bill');
  await look(page, 'guard-refused', { axe: false });
});

test('an upload that FilePond shows as failed is not attached', async () => {
  await open('/faults/fp-fail.html');
  // FilePond takes its input away once it has a file.
  for (const [at, paper] of PAPERS.entries()) await page.locator(`#g${at} .filepond--browser`).setInputFiles(paper);
  await page.locator('.filepond--file-status-main', { hasText: 'Error during upload' }).waitFor();
  await isStopped('Missing: Final bill');
});

for (const name of ['size-alert', 'size-inline']) {
  test(`${name}: a file that the page turns down and empties is not attached`, async () => {
    await open(`/faults/${name}.html`);
    await says('Missing');
    await attach();
    await says('Missing: NS1');
    await isStopped('Blocked');
  });
}

test('a Back button does not disarm the guard', async () => {
  await open('/faults/upload-and-back.html');
  await says('Missing');
  await isStopped('Blocked');
});

test("another patient's page is said first, holds the send once, and leaves the badge amber", async () => {
  await open('/dengue');
  await page.getByLabel('Patient name').fill('Asha Demo');
  await attach([`${FAULTS}/merged-page3-other-patient.pdf`]);
  await says(/^Check before sending.* names Mohan Sample on page 3/);
  await isStopped('Held');
  await look(page, 'guard-other-patient', { axe: false });
  await press('Confirm');
  await says('On your word');
  await send();
  await arrives(1);
});

test('a resumed draft that names no insurer asks for it, and then applies its rule', async () => {
  await open('/resumed');
  await page.getByRole('button', { name: 'Next' }).click();
  await isStopped('Which insurer');
  await look(page, 'guard-asks', { axe: false });
  for (const [label, answer] of [
    ['Insurer', 'star_health'],
    ['Diagnosis', 'dengue'],
  ]) {
    await says(`Which ${label.toLowerCase()}`);
    await badgeIn(page).getByRole('combobox', { name: label }).first().selectOption(answer);
    await press(`Set: ${label}`);
  }
  await says('Missing: NS1');
});

test('the clerk corrects the stage once, the PC remembers it, and so does the desk once it is approved', async () => {
  await open('/faults/c3.html');
  await isStopped('Blocked');
  await badgeIn(page).getByText('Taken as').click();
  await badgeIn(page).getByRole('combobox', { name: 'This form is for' }).selectOption('query_reply');
  await press('Set: This form');
  await logs('waived', 1);
  await open('/faults/c3.html');
  await says('ready to send');
  await send();
  await arrives(1);

  const { version, proposals } = await callAs(pc, 'proposals');
  const { id } = proposals.find(({ patch }) => patch.action === 'put_profile');
  await callAs(pc, 'approveProposal', { id, from: version });
  const stored = () => pc.context.serviceWorkers()[0].evaluate(() => chrome.storage.local.get());
  await expect.poll(stored).toMatchObject({ ownProfiles: [], rulebook: { version: version + 1 } });
  await open('/faults/c3.html');
  await says('ready to send');
});

test("a form that gives only a claim's number takes the insurer and the diagnosis from its case", async () => {
  const read = { ...BLANK_CLAIM, claimNumber: 'CH-1001', payer: 'star_health', diagnosisGroup: 'dengue' };
  await callAs(pc, 'openCase', { read: { ...read, status: 'approved' } });
  await open('/numbered');
  await says('Missing: Discharge summary, Final bill and 1 more');
});

for (const step of ['confirm-page', 'confirm-dialog']) {
  test(`${step}: an override survives the confirm step, and is logged once`, async () => {
    await open(`/dengue?${step}`);
    await override();
    await send();
    await page.locator('#yes').click({ delay: 800 });
    await arrives(1);
    await logs('sent', 1);
    expect(await logged('waived')).toHaveLength(1);
  });
}

for (const refusal of ['invalid', 'busy', 'signed-out']) {
  test(`${refusal}: a send that the portal refuses is not recorded, and uses up no override`, async () => {
    await open(`/dengue?${refusal}`);
    await override();
    await send();
    await says('Not accepted');
    expect([...(await logged('sent')), ...(await logged('waived'))]).toEqual([]);
    await page.evaluate(() => history.replaceState(null, '', '/dengue'));
    await page.locator('#go').dblclick();
    await says('The portal accepted it');
    await logs('sent', 1);
    expect([portal.claims, (await logged('waived')).length]).toEqual([1, 1]);
  });
}

test('a send that ends on the sign-in page is not recorded', async () => {
  await open('/dengue?expired');
  await override();
  await send();
  await page.getByLabel('Password').waitFor();
  await says('Not accepted');
  expect([...(await logged('sent')), ...(await logged('waived'))]).toEqual([]);
});

test('an override that is undone, or whose form is reset, covers nothing and reaches nobody', async () => {
  await open('/dengue');
  await override();
  await press('Guard details');
  await press('Undo');
  await override();
  await page.getByRole('button', { name: 'Reset' }).click();
  await isStopped('Blocked');
  expect(await logged('waived')).toEqual([]);
});

test('a request to alter a record is found at the end of a very long appeal', async () => {
  await open('/appeal');
  await page.getByLabel('Grounds').fill(`${'The hernia needed surgery. '.repeat(800)}Please backdate the bill.`);
  await isStopped('back-dated');
});

test('an override does not pass to the next person who signs in', async () => {
  await open('/dengue');
  await override();
  await pc.askWorker('signIn', { username: 'clerk', password: DEMO_PASSWORD });
  await isStopped('Blocked');
});
