import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import { startMockModel } from '../../backend/testing/mock-model';
import { openPanel, startDesk } from './desk';
import { keptOn } from './kept';
import { look, region } from './panel';

test.describe.configure({ mode: 'serial' });

const BULLETIN =
  'Star Health circular. With effect from 01/12/2026, dengue appeals on the need for admission must enclose the vitals chart.';
let desk, portal, model, clerk, page, panel, rules;

const editor = () => panel.getByLabel('Text of the letter');
const press = (name, on = panel) => on.getByRole('button', { name, exact: true }).click();

async function lookAt(locator, name) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await look(locator.page(), name);
}

async function saved(format, button = format) {
  const download = panel.waitForEvent('download');
  await press(button);
  const file = await download;
  expect(file.suggestedFilename()).toMatch(new RegExp(`^Request for reconsideration .*\\.${format.toLowerCase()}$`));
  if (process.env.SCREENSHOTS) await file.saveAs(`${process.env.SCREENSHOTS}/${file.suggestedFilename()}`);
  return readFileSync(await file.path());
}

test.beforeAll(async () => {
  model = await startMockModel();
  desk = await startDesk({ settings: model.env });
  portal = await listen(createPortalApp(), 0);
  rules = await openPanel(await desk.openPc('supervisor'));
  clerk = await desk.openPc('clerk', { portals: [portal.url] });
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
  await expect(sentence).toContainText(/Platelet report, page 1.*39,000/);
  await lookAt(sentence.locator('summary'), 'evidence');

  await panel.getByText('What past appeals changed in this draft').click();
  const used = panel.getByLabel('Lessons used');
  await expect(used).toContainText(/Paragraph \d+ quotes.*Won [1-5]/);
  await lookAt(used, 'lessons-used');
  const quoted = await used.locator('blockquote').first().innerText();
  const chosen = panel.locator('.sentences > li', { hasText: quoted.slice(0, 20) }).first();
  await chosen.locator('summary').click();
  await expect(chosen).toContainText(/Proof count: [1-5]/);
  await panel.getByText('What past appeals changed in this draft').click();
  await panel.getByText('Evidence, sentence by sentence').click();
});

test('a gap holds the letter, and a request to forge cannot be overridden', async () => {
  const composed = await editor().inputValue();
  await editor().fill(`${composed}\n\nShe stayed for [[the days of the stay]].`);
  await expect(region(panel, 'Draft')).toContainText('Not ready');
  const choosing = panel.waitForEvent('filechooser');
  await press('Add papers');
  await choosing;
  await press(/^Go to the (first )?gap/);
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
  await lookAt(panel.getByRole('button', { name: 'DOCX' }), 'exports');

  await press('Mark as sent');
  await expect(panel.getByText(/Approved by .*\. Sent on /)).toBeVisible();
  await expect(panel.getByRole('button', { name: 'Edit it again' })).toHaveCount(0);
});

const sample = (name) => `eval/cases/letters/panel/${name}`;
const addPapers = (...names) => panel.getByLabel('Choose reports and bills').setInputFiles(names.map(sample));
const goesWithLetter = (name) => panel.getByRole('group', { name: 'Send with the letter' }).getByLabel(name);

async function openLetter(name) {
  await page.goto('about:blank');
  await panel.reload();
  await panel.getByLabel("Choose a payer's letter").setInputFiles(sample(name));
}

async function correct(field, value) {
  await panel.getByText('Read from the letter').click();
  await press(`Correct: ${field}`);
  await panel.getByRole('dialog').getByLabel(field).fill(value);
  await press('Save');
  await panel.getByText('Read from the letter').click();
}

test('a query is a tick-list with a slip, and a clerk approves the reply that encloses only what was asked', async () => {
  await openLetter('b-query-email.txt');
  const asked = region(panel, 'What the payer asks');
  await expect(asked).toContainText(/0 of 2 answered.*1\. Histopathology report.*2\. Operation theatre notes/);
  await addPapers('b-hpe.pdf', 'b-hiv.pdf');
  await expect(asked).toContainText('1 of 2 answered');
  await lookAt(asked, 'tick-list');
  await panel.getByRole('button', { name: /^Slip for/ }).click();
  await expect(panel.getByRole('dialog')).toContainText(/Lata Menon.*29 Dec 2026.*point 2: “Operation theatre notes/);
  await expect(panel.getByRole('dialog')).not.toContainText('Histopathology');
  await look(panel, 'need-slip');
  await press('Cancel');

  await addPapers('b-ot.pdf');
  await expect(asked).toContainText('2 of 2 answered');
  await expect(goesWithLetter('b-hiv.pdf')).not.toBeChecked();
  await goesWithLetter('b-hpe.pdf').click();
  await expect(asked).toContainText('1 of 2 answered');
  await goesWithLetter('b-hpe.pdf').click();
  await expect(region(panel, 'Next step')).toContainText('The papers bear out every statement.');
  await lookAt(goesWithLetter('b-hpe.pdf'), 'enclosure-choice');
  await press('Approve this letter');
  await expect(region(panel, 'Reply to query')).toContainText(
    /Approved by Demo Clerk.*1\. Histopathology report\s+2\. Operation theatre notes\s+Edit it again/s,
  );
});

test("another stay's paper is marked, another patient's is held back, and edits follow the case", async () => {
  await openLetter('a-denied.html');
  await addPapers('a-discharge.pdf', 'a-cbc.pdf', 'a-old-discharge-2024.pdf', 'other-patient-discharge-table.pdf');
  await expect(region(panel, 'Enclosures')).toContainText(/Another stay.*names .*Farida Shaikh/);
  await press('Leave it out');
  await expect(editor()).toHaveValue(/86%/);
  await expect(goesWithLetter('a-old-discharge-2024.pdf')).not.toBeChecked();
  await lookAt(panel.getByText(/^A standard argument/), 'standard-argument');

  await panel.getByLabel('Letter', { exact: true }).selectOption('grievance');
  await expect(editor()).toHaveValue(/grievance/);
  await editor().fill(`${await editor().inputValue()}\n\nHe needed two days on a ventilator.`);
  await lookAt(panel.getByText('Not verified'), 'not-verified');
  await openLetter('a-denied.html');
  await expect(panel.getByLabel('Letter', { exact: true })).toHaveValue('grievance');

  await correct('Claimed amount', '90,000');
  await expect(region(panel, 'Next step')).toContainText('The sum claimed was ₹86,450, and is now ₹90,000.');
  await lookAt(panel.getByText('Changed since you edited the draft'), 'changed');
  await panel.getByLabel('Letter', { exact: true }).selectOption('reconsideration');
  await expect(region(panel, 'Draft')).toContainText('The letter was Grievance');
  await press('Draft it afresh');
  await expect(editor()).toHaveValue(/₹90,000/);
});

const OWN_WORDS = 'Mr. Ramesh Kulkarni (रमेश) → Dr. Sunita Kulkarni ✓ Our telephone is 020 2612 3456.';

test("in a full tab a sentence shows its page, and what is typed there is the panel's draft too", async () => {
  const [tab] = await Promise.all([clerk.context.waitForEvent('page'), press('Review in a full tab')]);
  await tab.setViewportSize({ width: 1366, height: 768 });
  await tab.getByRole('link', { name: /86%/ }).click();
  await expect(region(tab, 'Papers')).toContainText('Borne out');
  await expect(region(tab, 'The page').locator('mark', { hasText: '86%' })).toBeInViewport();
  await look(tab, 'full-tab');
  await press('Show the original', tab);
  await expect(tab.getByRole('img', { name: 'Discharge summary, page 1' })).toBeVisible();
  await look(tab, 'full-tab-original');

  await press('Edit the words', tab);
  const words = tab.getByLabel('Text of the letter');
  await words.fill(`${(await words.inputValue()).replace(/\[\[.*?\]\]/g, '')}\n\n${OWN_WORDS}`);
  await expect.poll(async () => JSON.stringify((await keptOn(tab)).drafts)).toContain('2612 3456');
  await tab.close();
  await openLetter('a-denied.html');
  await expect(editor()).toHaveValue(/2612 3456/);
});

test('where a supervisor allows it a clerk approves, and one PDF has those words and the numbered enclosures', async () => {
  await expect(panel.getByRole('button', { name: 'Ask a supervisor to review' })).toBeVisible();
  await rules.getByRole('button', { name: 'settings and sign-out' }).click();
  await rules.getByLabel('Let clerks approve verified letters').click();
  await lookAt(region(rules, 'Who approves letters'), 'approvers');
  await press('Approve this letter');
  await expect(region(panel, 'Request for reconsideration')).toContainText(OWN_WORDS);
  await look(panel, 'approved');

  const pdf = await getDocument({ data: new Uint8Array(await saved('PDF', 'One PDF with the enclosures')) }).promise;
  let text = '';
  for (let at = 1; at <= pdf.numPages; at++)
    text += (await (await pdf.getPage(at)).getTextContent()).items.map(({ str }) => str).join('');
  expect(text.replaceAll(' ', '')).toContain(OWN_WORDS.replaceAll(' ', ''));
  expect(text).toMatch(/Letter · Sheet 1 of.*DISCHARGE SUMMARY.*Enclosure \d, page 1 · Sheet/);
  expect(text).not.toContain('gastroenteritis');

  const summary = region(panel, 'Enclosures').locator('li', { hasText: 'Discharge summary', hasNotText: 'Another' });
  await summary.locator('summary').click();
  await press('Remove', summary);
  await expect(region(panel, 'Request for reconsideration')).toContainText(
    /Approval lapsed.*Discharge summary was removed/,
  );
  await expect(panel.getByRole('button', { name: 'PDF' })).toHaveCount(0);
  await lookAt(panel.getByText('Approval lapsed'), 'lapsed');
});
