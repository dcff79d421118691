import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { createApp } from '../../backend/server/http/app';
import { listen } from '../../backend/server/http/listen';
import { FILE_NAME, IDENTIFIERS, leaksIn, outsideOwnFields, PATIENT, PLANTED } from '../../backend/testing/planted';
import { callAs, openPanel, startDesk } from './desk';
import { filesHolding, keptOn } from './kept';
import { look } from './panel';

test.describe.configure({ mode: 'serial' });

const NUMBER = 'ZQ/2026/77123';
const HOSTILE = '<img src=x id=planted onerror=alert(1)>';
const DETAILS = {
  'Claim No': NUMBER,
  Insurer: 'Star Health',
  'Patient name': PATIENT.patientName,
  'Policy No': PATIENT.policyNumber,
  Diagnosis: 'Dengue fever',
  Status: 'Rejected',
  'Claimed amount': '₹1,45,000',
  'Reason for rejection': `Hospitalisation not justified ${HOSTILE.replace('<', '&lt;')}. ${PLANTED}`,
};
const PAGE = `<meta charset="utf-8"><h1>Synthetic portal</h1><table>${Object.entries(DETAILS)
  .map(([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)
  .join('')}</table>`;

const wire = [];
let desk, tap, portal, clerk, page, panel;

const tab = (name) => panel.getByRole('tab', { name }).click();
const press = (name, on = panel) => on.getByRole('button', { name, exact: true }).click();

const textOn = async (view) => JSON.stringify(await keptOn(view));

async function tapWire(port) {
  const app = createApp(desk.service);
  async function fetch(request, env) {
    wire.push(decodeURIComponent(request.url), await request.clone().text());
    return app.fetch(request, env);
  }
  tap = await listen({ fetch }, port);
}

test.beforeAll(async () => {
  desk = await startDesk();
  await tapWire(0);
  portal = await listen(
    { fetch: () => new Response(PAGE, { headers: { 'content-type': 'text/html', 'cache-control': 'no-store' } }) },
    0,
  );
  clerk = await desk.openPc(null, { portals: [portal.url] });
  await clerk.askWorker('setServiceUrl', tap.url);
  await clerk.askWorker('signIn', { username: 'clerk', password: DEMO_PASSWORD });
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
});

test.afterAll(async () => {
  await portal?.close();
  await tap?.close();
  await desk?.close();
});

test('identifiers in a page, a file, a draft, a note and Ask neither leave the browser nor stay in it', async () => {
  await page.goto(portal.url);
  await expect.soft(panel.getByText(/^Removed before it left this browser: .*Aadhaar/).first()).toBeVisible();
  await expect.soft(panel.locator('main')).toContainText(HOSTILE);
  await expect(panel.locator('#planted')).toHaveCount(0);

  const summary = `DISCHARGE SUMMARY\nDiagnosis: Dengue fever\nPlatelet count 42,000 /cumm for ${PLANTED}`;
  await panel
    .getByLabel('Choose reports and bills')
    .setInputFiles({ name: FILE_NAME, mimeType: 'text/plain', buffer: Buffer.from(summary) });
  await expect.poll(() => wire.join()).toContain('[PATIENT] [PHONE].txt');
  await expect(panel.getByLabel('Text of the letter')).toHaveValue(/enclosed discharge summary/);
  await panel.getByLabel('Text of the letter').fill(`Platelets fell to 42,000. ${PLANTED}`);
  await expect.poll(() => wire.join()).toContain('"draft":"Platelets fell to 42,000. [PATIENT]');

  await tab('Ask');
  await panel.getByLabel('Ask, or say what happened').fill(`What wins Star Health dengue? Zubeida gave ${IDENTIFIERS}`);
  await press('Ask');
  await expect(panel.getByRole('log')).toContainText(/could not use|cannot do that/);
  await panel.getByLabel('Ask, or say what happened').fill('What wins Star Health dengue?');
  await press('Ask');
  await expect(panel.getByRole('log')).toContainText(/Won \d+, partly won/);

  await tab('Work');
  await panel.getByRole('button', { name: `handle ${NUMBER}` }).click();
  const copy = async () => JSON.stringify((await keptOn(panel)).replies.filter((reply) => reply.staff));
  await expect.poll(copy).toContain(NUMBER);
  await tap.close();
  await panel.getByLabel('Note for the desk').fill(`${HOSTILE} ${PLANTED}`);
  await press('Add the note');
  await expect(panel.getByRole('list', { name: 'Notes' })).toContainText(HOSTILE);
  await expect(panel.locator('#planted')).toHaveCount(0);
  await press('Back');

  // A draft must print as it was typed, so its locker keeps it whole.
  const { drafts, ...kept } = await keptOn(panel);
  expect(drafts).toMatchObject([{ text: `Platelets fell to 42,000. ${PLANTED}` }]);
  for (const table of [kept.outbox, kept.replies]) expect(JSON.stringify(table)).toContain('[AADHAAR]');
  expect.soft(leaksIn(outsideOwnFields(JSON.stringify(kept)))).toEqual([]);
  // The check for fraud links sends her name in a field of its own, which the service hashes.
  const sent = wire.join('\n').replaceAll(`"claimant":{"name":"${PATIENT.patientName}"`, '');
  expect.soft(leaksIn(outsideOwnFields(sent))).toEqual([]);
});

test('an admin exports and erases her, and a PC that was offline forgets her without bringing her back', async () => {
  const supervisor = await desk.openPc('supervisor');
  const admin = await openPanel(supervisor);
  const [{ caseId: id }] = (await callAs(supervisor, 'worklist', { search: NUMBER })).items;
  const { claim } = await callAs(supervisor, 'caseFile', { id });
  await clerk.askWorker('enqueue', { name: 'openCase', input: { read: claim } });
  const another = {
    ...claim,
    claimNumber: 'N-2',
    patientName: null,
    policyNumber: null,
    denialText: `As in ${NUMBER}.`,
  };
  await clerk.askWorker('enqueue', { name: 'openCase', input: { read: another } });
  await page.goto('about:blank');
  await expect.poll(() => textOn(admin)).toContain(NUMBER);

  await admin.getByRole('button', { name: 'settings and sign-out' }).click();
  await admin.getByText('How long records are kept').click();
  await admin.getByLabel('Keep idle cases, in months').fill('36');
  await press('Save', admin);
  await expect.poll(() => callAs(supervisor, 'retention')).toEqual({ caseMonths: 36, historyMonths: null });
  await admin.getByText('Export or erase a patient').click();
  await admin.getByLabel("Patient's name, phone, policy number or claim number").fill('quraishi');
  await press('Find', admin);
  await admin.getByRole('checkbox', { name: NUMBER }).check();
  const download = admin.waitForEvent('download');
  await press('Export', admin);
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).records.cases).toMatchObject([{ id }]);
  await look(admin, 'patient-found');
  await press('Erase', admin);
  await admin.getByLabel('to confirm').fill('erase');
  await look(admin, 'patient-erase');
  await press('Erase for good', admin);
  await expect(admin.getByText(/^Erased \d+ records/)).toBeVisible();
  await look(admin, 'patient-erased');

  const trace = new RegExp(`77123|Quraishi|PX/55443|${id}`, 'i');
  await expect.poll(() => textOn(admin)).not.toMatch(trace);
  expect(await textOn(panel)).toMatch(trace);
  await tapWire(Number(new URL(tap.url).port));
  await expect.poll(async () => (await keptOn(panel)).outbox).toEqual([]);
  await expect.poll(() => textOn(panel)).not.toMatch(trace);
  await expect(panel.locator('main')).not.toContainText('Quraishi');
  expect((await callAs(supervisor, 'findPatient', { search: NUMBER })).claims).toEqual([]);
  const [kept] = (await callAs(supervisor, 'worklist', { search: 'N-2' })).items;
  expect((await callAs(supervisor, 'caseFile', { id: kept.caseId })).claim.denialText).toBe('As in [ERASED].');
});

test("a byte search of either PC's profile finds nothing of her", () => {
  for (const profile of ['profile-nobody', 'profile-supervisor']) {
    const folder = join(desk.folder, profile);
    expect(filesHolding(folder, ['claimshield-lockers'])).not.toEqual([]);
    expect(filesHolding(folder, [NUMBER, 'Quraishi', PATIENT.policyNumber, 'Platelets fell'])).toEqual([]);
  }
});
