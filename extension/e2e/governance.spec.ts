import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { openPanel, startDesk } from './desk';
import { badgeIn } from './guard-page';
import { look, region } from './panel';

// A clerk and a supervisor, each in a browser profile of their own, at the same time.
test.describe.configure({ mode: 'serial' });

let desk, portal, page, panel, rules;

const toolbarCount = () => rules.evaluate(() => chrome.action.getBadgeText({}));
const latestAnswer = () => panel.getByRole('log').locator('.card').first();

async function ask(text) {
  await panel.getByRole('tab', { name: 'Ask' }).click();
  await panel.getByLabel('Ask, or say what happened').fill(text);
  await panel.keyboard.press('Enter');
  await expect(panel.getByRole('log')).toContainText(text);
}

test.beforeAll(async () => {
  desk = await startDesk();
  portal = await listen(createPortalApp(), 0);
  const clerk = await desk.openPc('clerk', { portals: [portal.url] });
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
  rules = await openPanel(await desk.openPc('supervisor'));
  await rules.getByRole('tab', { name: 'Rules' }).click();
});

test.afterAll(async () => {
  await portal?.close();
  await desk?.close();
});

test("a clerk's rule must catch their claim, and then reaches the supervisor's queue and toolbar", async () => {
  await page.goto(`${portal.url}/sahaya/dengue.html`);
  await expect(region(panel, 'Enclosures').getByText('Read', { exact: true })).toHaveCount(6);
  await panel.getByRole('button', { name: 'Propose a rule for claims like this' }).click();
  await panel.getByLabel('Needs all of').selectOption('final_bill');
  await panel.getByLabel('Why it is needed').fill('the assessor asked for it');
  await panel.getByRole('button', { name: 'Propose it' }).click();
  await expect(panel.getByRole('dialog')).toContainText('no difference to the packet');

  await panel.getByRole('button', { name: 'Remove Final bill' }).click();
  await panel.getByLabel('Needs all of').selectOption('operative_notes');
  await look(panel, 'propose-rule');
  await panel.getByRole('button', { name: 'Propose it' }).click();
  await expect(region(rules, 'Waiting for you')).toContainText(/Paid claims it would have held up\s*5/);
  await expect.poll(toolbarCount).toBe('1');
  await rules.getByText('The change, line by line').click();
  await look(rules, 'backtest');
});

test('the supervisor edits it and starts it as a warning, and the case room tells the clerk', async () => {
  await panel.getByText('Case room').click();
  await rules.getByRole('button', { name: 'Edit' }).click();
  await rules.getByLabel('Why it is needed').fill('asked for twice');
  await rules.getByRole('button', { name: 'Save, and try it again' }).click();
  await expect(region(rules, 'Waiting for you')).toContainText('Why: asked for twice');
  await rules.getByRole('button', { name: 'Start as a warning' }).click();

  await expect(panel.getByText(/Approved the rule/)).toBeVisible();
  await expect(region(panel, 'Enclosures')).toContainText(/The payer may ask for more.*Operati\w+ notes are missing/);
  await expect.poll(toolbarCount).toBe('');
});

test('versions are compared, rolled back, and come back from a file as proposals', async () => {
  await rules.getByRole('button', { name: 'Version 3' }).click();
  await rules.getByLabel('What it changes').selectOption('1');
  await expect(rules.getByRole('dialog')).toContainText(/NS1 antigen report.*Warn on Star Health dengue/);
  await look(rules, 'version');
  const saved = await rules.evaluate(async () => {
    let file;
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      file = blob;
      return createObjectURL(blob);
    };
    [...document.querySelectorAll('button')].find((button) => button.textContent.includes('as a file')).click();
    return file.text();
  });
  await rules.keyboard.press('Escape');
  await rules.getByRole('button', { name: 'Roll back to version 2' }).click();
  await expect(rules.getByRole('dialog')).toContainText(/1 change.*Removes: Warn on Star Health dengue/);
  await look(rules, 'roll-back');
  await rules.getByRole('button', { name: 'Roll back', exact: true }).click();
  await expect(rules.getByRole('button', { name: 'Version 4' })).toBeVisible();

  await rules.getByText('Export or import').click();
  await rules
    .getByLabel('Choose a file of rules')
    .setInputFiles({ name: 'r.json', mimeType: 'text/plain', buffer: Buffer.from(saved) });
  await expect(region(rules, 'Waiting for you')).toContainText('From a file of rules');
  await rules.getByRole('button', { name: 'Reject' }).click();
  await rules.getByLabel('Why?').fill('Dengue has no operation.');
  await rules.getByRole('button', { name: 'Reject it' }).click();
  await expect(rules.getByText('Rejected proposals')).toBeVisible();
  await look(rules, 'rules');
});

test('Ask cites its claims, confirms before a change, and says what it cannot do', async () => {
  await panel.getByRole('button', { name: 'Approve this letter' }).click();
  await expect(panel.getByRole('button', { name: 'Mark as sent' })).toBeVisible();
  await ask('what wins Star Health dengue?');
  await expect(latestAnswer()).toContainText(/Won 5.*Platelet report: won 5 of 5 with it.*SYN\/SH/);
  await ask('mark this won, 1.2 lakh');
  await expect(latestAnswer()).toContainText('No appeal of this claim is marked sent');
  await ask('appeal sent');
  await latestAnswer().getByRole('button', { name: 'Yes, record it' }).click();
  await expect(latestAnswer()).toContainText('Recorded');
  await ask('we won, 1.45 lakh');
  await expect(latestAnswer()).toContainText('Record the appeal as won today, with ₹1,45,000 recovered?');
  await expect(panel.getByRole('log')).toContainText('Won 5');
  await look(panel, 'ask');
  await latestAnswer().getByRole('button', { name: 'Yes, record it' }).click();
  await expect(panel.getByRole('log')).toContainText('Won 6');
  await ask('How many queries are pending, by insurer, on a Sunday shift?');
  await expect(latestAnswer()).toContainText(/could not use: .*“shift”.*The rest means/);
  await ask('How much was billed on my open claims?');
  await expect(latestAnswer()).toContainText(/Understood: Owner: Demo Clerk · Open.*Billed: ₹[\d,]+, on \d claims/);
  await look(panel, 'ask-book');
  await ask('approve the platelet rule');
  await expect(latestAnswer()).toContainText('Ask cannot do that');
});

test('Ask explains a block, and the rule shows it in its record', async () => {
  await page.goto(`${portal.url}/sahaya/new-claim.html`);
  for (const paper of ['dengue-discharge', 'dengue-bill']) {
    const buffer = readFileSync(`seeds/portal/papers/${paper}.txt`);
    await page.locator(`#${paper}`).setInputFiles({ name: `${paper}.txt`, mimeType: 'text/plain', buffer });
  }
  await page.getByRole('button', { name: 'Submit claim' }).click();
  await ask('why was this blocked?');
  await expect(latestAnswer()).toContainText('NS1 antigen report is missing');

  await rules.getByLabel('Search the rules').fill('star ns1');
  await region(rules, 'Rules in force').locator('summary').first().click();
  await expect(region(rules, 'Rules in force')).toContainText('Packets blocked: 1. Overridden: 0.');
});

test('a circular is confirmed beside its sentence, and its withdrawal offers to lift the rule', async () => {
  const press = (name) => rules.getByRole('button', { name, exact: true }).first().click();
  await press('Add a bulletin');
  await rules
    .getByLabel('Or paste its text')
    .fill(
      'HDFC ERGO circular (synthetic).\nFor admissions on or after 20 December 2026, dengue and malaria claims above Rs. 50,000 must enclose the indoor case papers and the consent form.',
    );
  await press('Read it');
  const sheet = rules.getByRole('dialog');
  await expect(sheet).toContainText(/Block HDFC ERGO dengue or malaria claims above ₹50,000.*Not understood/);
  await look(rules, 'circular');
  await press('Remove Malaria');
  await expect(sheet.getByRole('status').first()).toContainText('HDFC ERGO dengue claims above ₹50,000');
  await press('Confirm');
  const proposal = region(rules, 'Waiting for you')
    .getByRole('listitem')
    .filter({ hasText: 'HDFC ERGO dengue claims' });
  await proposal.getByRole('button', { name: 'Approve rule' }).click();
  await expect(region(rules, 'Waiting for you')).not.toContainText('HDFC ERGO');
  await press('Withdraw');
  await expect(sheet).toContainText('lift its rule: Block HDFC ERGO dengue');
  await look(rules, 'withdraw');
  await press('Withdraw it');
  await expect(region(rules, 'Waiting for you')).toContainText('No longer: Block HDFC ERGO dengue');
  await proposal.getByRole('button', { name: 'Approve' }).click();
  await expect(proposal).toHaveCount(0);
});

test('a teaching reaches the guard, is reviewed by label and sample, and goes when it is rejected', async () => {
  await page.route('**/taught', (route) => route.fulfill({ path: 'eval/cases/teaching/t-up.html' }));
  await page.goto(`${portal.url}/taught`);
  await panel.getByRole('tab', { name: 'Claim' }).click();
  await panel.locator('summary', { hasText: 'Teach this portal' }).click();
  for (const [label, selector] of [
    ['Patient name', '#pn'],
    ['Insurer', '#i'],
    ['Diagnosis', '#d'],
  ]) {
    await panel.getByLabel('What to point at').selectOption({ label });
    await panel.getByRole('button', { name: 'Point at it on the page' }).click();
    await expect(async () => {
      await page.locator('h2').hover();
      await page.locator(selector).hover();
      expect(await page.locator(selector).evaluate((field) => field.getAnimations().length)).toBe(1);
    }).toPass();
    await page.locator(selector).click();
    await expect(panel.getByRole('list', { name: 'Taught so far' })).toContainText(label);
  }
  for (const [at, paper] of ['dengue-discharge', 'dengue-bill'].entries())
    await page.locator(`#f${at}`).setInputFiles(`seeds/portal/papers/${paper}.txt`);
  await expect(badgeIn(page)).toContainText('NS1');

  const waiting = region(rules, 'Waiting for you');
  await expect(waiting).toContainText(/such as xxxx xxxxx.*“Risk carrier”, such as Star Health.*“Treated for”/);
  await look(rules, 'teaching-review');
  await waiting
    .getByRole('listitem')
    .filter({ hasText: 'as it was taught' })
    .getByRole('button', { name: 'Reject' })
    .click();
  await rules.getByLabel('Why?').fill('That page is being retired.');
  await rules.getByRole('button', { name: 'Reject it' }).click();
  await expect(panel.getByText('That page is being retired.')).toBeVisible();
  await expect(panel.getByRole('list', { name: 'Taught so far' })).toHaveCount(0);
  await look(panel, 'teaching-rejected');
});
