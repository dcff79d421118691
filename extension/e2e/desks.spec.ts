import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { addDesk } from '../../backend/platform/people/desks';
import { hashPassword } from '../../backend/platform/people/passwords';
import { addPerson } from '../../backend/platform/people/people';
import { startDesk } from './desk';
import { look, region } from './panel';

const RELEASED = 'Platelets fell below 50,000, and the chart shows that IV fluids ran for three days.';

async function panelOf(desk, username) {
  const { context } = await desk.openPc(username);
  const page = await context.newPage();
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto(new URL('/sidepanel.html', context.serviceWorkers()[0].url()).href);
  return page;
}

let desk;
test.afterAll(() => desk.close());

test('another desk reads an argument only while it is released, and imports none of its claims', async () => {
  desk = await startDesk();
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await desk.service.ledger.write(desk.service.operator, async (change) => {
    await addDesk(change, { id: 'north', name: 'North desk', hospital: '', address: '' });
    await addPerson(change, { username: 'north', name: 'Nila', desk: 'north', roles: ['supervisor'] }, passwordHash);
  });
  const [ours, theirs] = [await panelOf(desk, 'supervisor'), await panelOf(desk, 'north')];

  await theirs.getByRole('tab', { name: 'Ask' }).click();
  await theirs.getByRole('textbox').fill('What wins with Star Health?');
  await theirs.keyboard.press('Enter');
  await theirs.getByText('The claims behind this').first().click();
  await expect(theirs.getByText('Another desk', { exact: true }).first()).toBeVisible();
  await expect(theirs.locator('blockquote')).toHaveCount(0);
  await look(theirs, 'desks-unreleased');

  await ours.getByRole('tab', { name: 'Rules' }).click();
  const sharing = region(ours, 'Sharing with other desks');
  await sharing.getByText('Wins kept to this desk').click();
  await sharing.getByLabel('Insurer').selectOption('star_health');
  const dengue = sharing.getByRole('listitem').filter({ hasText: 'Dengue' }).first();
  await dengue.scrollIntoViewIfNeeded();
  await look(ours, 'desks-kept');
  await dengue.getByRole('button', { name: 'Read and release' }).click();
  await look(ours, 'desks-release');
  await ours.getByLabel('What other desks will read').fill(RELEASED);
  await ours.getByRole('button', { name: 'Release to other desks' }).click();
  await expect(theirs.getByText(RELEASED).first()).toBeVisible();
  await look(theirs, 'desks-read');

  await sharing.getByText('Wins kept to this desk').click();
  await sharing.getByText('Released', { exact: true }).click();
  const claimNumber = await sharing.locator('li strong').innerText();
  await sharing.getByRole('button', { name: 'Withdraw' }).scrollIntoViewIfNeeded();
  await look(ours, 'desks-released');
  await sharing.getByRole('button', { name: 'Withdraw' }).click();
  await expect(theirs.getByText(RELEASED)).toHaveCount(0);

  await ours.getByRole('tab', { name: 'Work' }).click();
  await ours.getByText('Gopal Invented').click();
  await ours.getByText('Lessons on this point').click();
  const lesson = region(ours, 'What won before').getByRole('listitem').filter({ hasText: 'SYN/CH/26/0077' });
  await lesson.getByRole('button', { name: 'Correct' }).click();
  await ours.getByLabel('What this appeal offered').fill('Only that the patient did not know of the illness.');
  await look(ours, 'lesson-correct');
  await ours.getByRole('button', { name: 'Save the lesson' }).click();
  await expect(lesson).toContainText('corrected by a supervisor');
  await look(ours, 'lessons');
  await lesson.getByRole('button', { name: 'Release' }).click();
  await expect(ours.getByLabel('What other desks will read')).toHaveValue(/^Only that/);
  await ours.getByRole('button', { name: 'Release to other desks' }).click();
  await expect(lesson).toContainText('released to other desks');
  await look(ours, 'lesson-released');
  await lesson.getByRole('button', { name: 'Retire' }).click();
  await expect(lesson).toContainText('Retired');
  await look(ours, 'lesson-retired');

  await theirs.getByRole('tab', { name: 'Rules' }).click();
  await region(theirs, 'Payer bulletins').scrollIntoViewIfNeeded();
  await expect(region(theirs, 'Payer bulletins')).toContainText('Added by another desk');
  await look(theirs, 'desks-bulletin');

  const rows = [claimNumber, 'N-1'].map((number) => `${number},Star Health,PED,13/02/2026,Lost`);
  const buffer = Buffer.from(['Claim No,Insurer,Reason,Decided on,Result', ...rows].join('\n'));
  await theirs.getByRole('button', { name: /settings and sign-out/ }).click();
  await theirs.getByLabel('Choose a register').setInputFiles({ name: 'north.csv', mimeType: 'text/csv', buffer });
  await expect(theirs.getByRole('dialog')).toContainText('another desk has recorded');
  await look(theirs, 'desks-preview');
  await theirs.getByRole('button', { name: 'Import 1 row' }).click();
  await expect(theirs.getByRole('dialog')).toContainText('1 row not imported');
  await look(theirs, 'desks-imported');
});
