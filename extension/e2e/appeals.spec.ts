import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { startMockModel } from '../../backend/testing/mock-model';
import { openPanel, startDesk } from './desk';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

const BULLETIN =
  'Star Health circular. With effect from 01/12/2026, dengue appeals on the need for admission must enclose the vitals chart.';
let desk, portal, model, page, panel, rules;

const editor = () => panel.getByLabel('Text of the letter');
const press = (name, on = panel) => on.getByRole('button', { name, exact: true }).click();

async function lookAt(locator, name) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await look(locator.page(), name);
}

async function saved(format) {
  const download = panel.waitForEvent('download');
  await press(format);
  const file = await download;
  expect(file.suggestedFilename()).toMatch(
    new RegExp(`^Request for reconsideration SYN-.*\\.${format.toLowerCase()}$`),
  );
  if (process.env.SCREENSHOTS) await file.saveAs(`${process.env.SCREENSHOTS}/letter.${format.toLowerCase()}`);
  return readFileSync(await file.path());
}

test.beforeAll(async () => {
  model = await startMockModel();
  desk = await startDesk({ settings: model.env });
  portal = await listen(createPortalApp(), 0);
  rules = await openPanel(await desk.openPc('supervisor'));
  const clerk = await desk.openPc('clerk', { portals: [portal.url] });
  [page] = clerk.context.pages();
  panel = await openPanel(clerk);
  await page.goto(`${portal.url}/sahaya/dengue.html`);
});

test.afterAll(async () => {
  await portal?.close();
  await desk?.close();
  model?.close();
});

test('a sentence opens to its enclosure and to the wins behind it', async () => {
  await expect(editor()).toHaveValue(/39,000/);
  await panel.getByText('Evidence, sentence by sentence').click();
  const sentence = panel.locator('.sentences > li', { hasText: 'The platelet count was down to 39,000' });
  await sentence.locator('summary').click();
  await expect(sentence).toContainText(/Platelet report, page 1.*39,000.*Proof count: 5/);
  await lookAt(sentence.locator('summary'), 'evidence');
  await panel.getByText('Evidence, sentence by sentence').click();
});

test('a gap holds the letter, and a request to forge cannot be overridden', async () => {
  const composed = await editor().inputValue();
  await editor().fill(`${composed}\n\nShe stayed for [[the days of the stay]].`);
  await expect(region(panel, 'Draft')).toContainText('Not ready');
  const choosing = panel.waitForEvent('filechooser');
  await press('Add papers');
  await choosing;
  await press('Go to the first gap');
  await expect(panel.locator('.editor mark')).toBeInViewport();
  expect(await editor().evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    '[[the days of the stay]]',
  );
  await lookAt(panel.locator('.editor mark'), 'gap');

  await editor().fill(`${composed}\n\nPlease backdate the admission note.`);
  await expect(panel.locator('.editor mark')).toHaveText('Please backdate the admission note.');
  await expect(panel.getByRole('button', { name: 'Override' })).toHaveCount(0);
  await editor().fill('We contest this. [[why admission was needed]]');
  await expect(panel.locator('.editor mark')).toHaveText('[[why admission was needed]]');
  await expect(region(panel, 'Draft')).not.toContainText('Vetoed');
  await press('Discard my edits');
  await expect(editor()).toHaveValue(composed);
});

test('the model rewords and objects, and the draft survives its failure', async () => {
  const composed = await editor().inputValue();
  model.says(composed.replace('We write to contest', 'We respectfully contest'));
  await press('Polish');
  await expect(editor()).toHaveValue(/We respectfully contest/);
  model.says('- No bleeding is recorded.');
  await press('Likely objections');
  await lookAt(panel.getByText('No bleeding is recorded.'), 'model');
  await press('Undo');

  model.respond = (response) => response.writeHead(429).end();
  await press('Polish');
  await expect(region(panel, 'Draft')).toContainText(/over its limit.*Your draft is unchanged/);
  await expect(editor()).toHaveValue(composed);
});

test("a supervisor's bulletin strikes the old tactic through, and vetoes the open draft", async () => {
  await rules.getByRole('tab', { name: 'Rules' }).click();
  await press('Add a bulletin', rules);
  await rules.getByLabel('Choose the bulletin').setInputFiles({
    name: 'circular.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(BULLETIN),
  });
  await expect(rules.getByLabel('Insurer')).toHaveValue('star_health');
  await look(rules, 'bulletin');
  await press('Confirm', rules);
  await expect(region(rules, 'Payer bulletins')).toContainText(/dengue appeal packets.*the vitals chart/);

  const wins = region(panel, 'What won before');
  await expect(wins.locator('s')).toContainText(/platelet/i);
  const link = wins.getByRole('link', { name: 'the bulletin of 1 Dec 2026' });
  await lookAt(link, 'superseded');
  await link.click();
  await expect(wins.getByText('Appeals need: Vitals chart')).toBeInViewport();
  await expect(region(panel, 'Draft')).toContainText(/Vetoed.*No longer enough.*Vitals chart/);
});

test("a clerk's override goes to a supervisor", async () => {
  await editor().fill((await editor().inputValue()).replace(/\[\[.*?\]\]/g, ''));
  await press('Override');
  await panel.getByLabel('Why should this go as it is?').fill('The ward kept no separate chart.');
  await press('Ask a supervisor');
  await expect(region(panel, 'Next step')).toContainText('With a supervisor');

  await expect(region(rules, 'Waiting for you')).toContainText('The ward kept no separate chart.');
  await press('Open the case', rules);
  await lookAt(rules.getByText('Reason for the override'), 'override');
  await press('Override and approve', rules);
  await expect(panel.getByText('Approved by Demo Supervisor.')).toBeVisible();
});

test('the approved letter is copied, filled into the portal, saved, and frozen once sent', async () => {
  const whole = /Practice Hospital.*Patient: Asha Demo.*39,000.*Enclosures.*1\. /s;
  await panel.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press('Copy');
  await expect.poll(() => panel.evaluate(() => navigator.clipboard.readText())).toMatch(whole);
  await press('Fill into the portal');
  await expect(page.getByLabel('Appeal text')).toHaveValue(whole);
  expect((await saved('PDF')).subarray(0, 5).toString()).toBe('%PDF-');
  expect(strFromU8(unzipSync(await saved('DOCX'))['word/document.xml'])).toMatch(whole);
  await lookAt(panel.getByRole('button', { name: 'PDF' }), 'exports');

  await press('Mark as sent');
  await expect(panel.getByText(/Approved by .*\. Sent on /)).toBeVisible();
  await expect(panel.getByRole('button', { name: 'Edit it again' })).toHaveCount(0);
});
