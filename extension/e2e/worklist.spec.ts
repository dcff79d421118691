import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { dayOf } from '@shared/text/dates';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { editWork } from '../../backend/desk/worklist/edit-work';
import { recordOutcomes } from '../../backend/memory/history/record-outcomes';
import { listen } from '../../backend/server/http/listen';
import { withDataFolder } from '../../backend/server/service/open-data-folder';
import { callAs, openPanel, startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

let desk, portal, clerk, page, panel;

const button = (name) => panel.getByRole('button', { name });
const rows = () => panel.getByRole('list', { name: 'Cases' }).getByRole('listitem');
const row = (patient) => rows().filter({ hasText: patient });
const show = (tab) => panel.getByRole('tab', { name: tab }).click();
const workOn = async (search) => (await callAs(clerk, 'worklist', { show: 'all', search })).items[0];

test.beforeAll(async () => {
  desk = await startDesk();
  portal = await listen(createPortalApp(), 0);
  clerk = await desk.openPc('clerk', { portals: [portal.url] });
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
});

test.afterAll(async () => {
  await portal?.close();
  await desk?.close();
});

test('the worklist shows what is due and who is late, and narrows by search', async () => {
  await show('Work');
  await expect(rows()).toHaveCount(5);
  await expect(row('Farida Fictional')).toContainText(/₹86,400.*Query.*2 days overdue.*Demo Clerk/);
  await expect(row('Neha Madeup')).toContainText(/Won 1 of 2 like it.*Payer is 6 days late.*Reminder today/);
  await look(panel, 'worklist');
  await button('Payer late').click();
  await expect(rows()).toHaveText([/Neha Madeup/]);
  await button(/^5 Open/).click();
  await panel.getByLabel('Search').fill('gopal');
  await expect(rows()).toHaveText([/Gopal Invented/]);
  await panel.getByLabel('Search').fill('nobody at all');
  await button('Show all open cases').click();
  await expect(rows()).toHaveCount(5);
  await button("The desk's clocks").click();
  await expect(panel.getByLabel('Final authorisation, in hours')).toHaveValue('3');
  await expect(button('Back')).toBeInViewport();
  await look(panel, 'clocks');
  await panel.keyboard.press('Escape');
});

test("offline, it opens from this PC's copy, and later merges with what a colleague did", async () => {
  const { caseId } = await workOn('Gopal');
  const supervisor = (await callAs(clerk, 'worklist')).staff.find(({ name }) => name === 'Demo Supervisor');
  await show('Claim');
  await desk.stopService();
  await show('Work');
  await expect(panel.getByText("This PC's copy")).toBeVisible();
  await panel.getByLabel('Search').fill('0868');
  await expect(rows()).toHaveCount(1);
  await button('handle SYN/CH/26/0868').click();
  await panel.getByLabel('Owner', { exact: true }).selectOption('Demo Clerk');
  await panel.getByLabel('Note for the desk').fill('Gopal Invented will bring the old prescription');
  await button('Add the note').click();
  await expect(panel.getByRole('list', { name: 'Notes' })).toContainText('will bring the old prescription');
  await look(panel, 'handling');
  await button('Back').click();
  await expect(row('Gopal')).toContainText('Demo Clerk · 1 note');
  await look(panel, 'worklist-offline');

  await withDataFolder({ data: join(desk.folder, 'data'), env: {} }, ({ ledger, operator }) =>
    ledger.write(operator, (change) =>
      editWork(change, { id: caseId, editId: randomUUID(), edit: { type: 'assign', was: null, now: supervisor.id } }),
    ),
  );
  await desk.startService();
  await expect(row('Gopal')).toContainText('Demo Supervisor · 2 notes');
  expect((await workOn('Gopal')).notes.map(({ text }) => text)).toEqual([
    expect.stringContaining('Wanted to give this to Demo Clerk'),
    expect.stringMatching(/^\[\w+\] will bring the old prescription$/),
  ]);
});

test('a right short payment says not to appeal, and closes', async () => {
  await panel.getByLabel('Search').fill('Suresh');
  await button(/^Suresh Standin/).click();
  await expect(region(panel, 'Deductions')).toContainText(/Do not appeal: ₹1,900 .*₹500 is the hospital's own loss/);
  await expect(region(panel, 'Draft')).toHaveCount(0);
  await look(panel, 'do-not-appeal');
  await button('Close the case').click();
  await button('Close it').click();
  await expect(region(panel, 'Claim')).toContainText('Closed');
});

test('a list page offers its changes at once, and opening a decision records it with its letter', async () => {
  await show('Claim');
  await page.goto(`${portal.url}/sahaya/claims.html`);
  const changes = region(panel, 'Changes on this list');
  await expect(changes).toContainText('Denied → Approved. Won: ₹38,000 recovered.');
  await look(panel, 'list-changes');
  await changes.getByLabel('SYN/NB/26/0874').uncheck();
  await button('Record 3 changes').click();
  await expect(changes.getByRole('checkbox')).toHaveCount(1);

  await button(/^SYN\/NB\/26\/0874/).click();
  await expect(region(panel, 'Next step')).toContainText(/Won on .*₹38,000 recovered/);
  const { outcomes } = await callAs(clerk, 'caseFile', { id: (await workOn('0874')).caseId });
  expect(outcomes).toMatchObject([
    { result: 'overturned', argument: expect.stringContaining('renewed without a break') },
  ]);
});

test('a result that came with no letter shows in place of a draft, and can be corrected', async () => {
  const { caseId } = await workOn('Gopal');
  const { claim } = await callAs(clerk, 'caseFile', { id: caseId });
  const { payer, claimNumber, diagnosisGroup, claimType, claimedPaise, reasons } = claim;
  const decidedOn = dayOf(new Date());
  const won = { result: 'overturned', recoveredPaise: claimedPaise, argument: 'Told by telephone.', documents: [] };
  await desk.service.ledger.write({ id: 'register', name: 'Register', desk: 'main' }, (change) =>
    recordOutcomes(change, [
      {
        ...{ payer, claimNumber, diagnosisGroup, claimType, claimedPaise, decidedOn, ...won },
        ...{ reason: reasons[0], denialText: null, desk: 'main' },
      },
    ]),
  );
  await show('Work');
  await panel.getByLabel('Search').fill('Gopal');
  await button(/^Gopal Invented/).click();
  const result = region(panel, 'Next step');
  await expect(result).toContainText(/Won on .*₹3,12,000 recovered/);
  await expect(region(panel, 'Draft')).toHaveCount(0);
  await look(panel, 'result-without-letter');

  await button('Correct this').click();
  await panel.getByLabel('Partly won').check();
  await panel.getByLabel('Amount recovered').fill('2 lakh');
  await button('Record it').click();
  await expect(result).toContainText(/Partly won on .*₹2,00,000 recovered/);
  await button('Write a letter').click();
  await expect(region(panel, 'Draft')).toBeVisible();
  await button('Discard this letter').click();

  await button('Back to Work').click();
  await expect(button(/^Gopal Invented/)).toBeFocused();
  const { outcomes } = await callAs(clerk, 'caseFile', { id: caseId });
  expect(outcomes).toMatchObject([{ result: 'partial', argument: won.argument }]);
  await show('Claim');
});
