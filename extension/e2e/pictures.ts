// Makes the pictures of the README and the guides, from the built extension on the demo's synthetic data.
// Usage: npm run pictures
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import setUpHindsight from '../../backend/testing/hindsight-set-up';
import { callAs, openPanel, startDesk } from './desk';
import { region } from './panel';

const SETTLE_MS = 1_500;
const patiently = expect.configure({ timeout: 60_000 });

async function shoot(page) {
  await page.waitForTimeout(SETTLE_MS);
  return loadImage(await page.screenshot());
}

/** Saves these pictures side by side, level at the foot as in the browser's window. */
async function save(name, ...shots) {
  const canvas = createCanvas(
    shots.reduce((sum, { width }) => sum + width, 0),
    shots[0].height,
  );
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#fff' });
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const shot of shots) {
    context.drawImage(shot, 0, canvas.height - shot.height);
    context.translate(shot.width, 0);
  }
  writeFileSync(`docs/pictures/${name}.png`, await canvas.encode('png'));
}

mkdirSync('docs/pictures', { recursive: true });
const stopHindsight = await setUpHindsight();
const [desk, portal] = [await startDesk({ hindsight: true }), await listen(createPortalApp(), 0)];
try {
  await patiently.poll(async () => (await (await fetch(`${desk.url}/health`)).json()).memory).toBe('hindsight');
  const pc = await desk.openPc('clerk', { portals: [portal.url] });
  const [page] = pc.context.pages();
  const panel = await openPanel(pc);
  const show = (name) => panel.getByRole('tab', { name }).click();
  const signIn = (username) => pc.askWorker('signIn', { username, password: DEMO_PASSWORD });

  async function fullTab(view, height) {
    const tab = await pc.context.newPage();
    await tab.setViewportSize({ width: 1334, height });
    await tab.goto(`${panel.url()}#${view}`);
    return tab;
  }

  await page.goto(`${portal.url}/sahaya/dengue.html`);
  await patiently(region(panel, 'Draft')).toContainText('Critic approves');
  await save('claim', await shoot(page), await shoot(panel));

  const [{ caseId }] = (await callAs(pc, 'worklist', { search: 'Asha Demo' })).items;
  const letter = await fullTab(`letter/${caseId}`, 800);
  // The draft is reordered once its lessons have come.
  await patiently(letter.getByText('What past appeals changed')).toBeVisible();
  await letter.locator('.sentence', { hasText: 'was down to 39,000' }).click();
  await save('draft', await shoot(letter));
  await letter.close();

  await page.goto(`${portal.url}/sahaya/new-claim.html?without=dengue-ns1`);
  await patiently(page.getByText('Blocked: not sent')).toBeVisible();
  await save('blocked', await shoot(page));

  for (const [path, says] of [
    ['query', 'Next: Reply'],
    ['approved', 'Next: Send the claim file'],
    ['paid', 'Next: Nothing'],
  ]) {
    await page.goto(`${portal.url}/sahaya/${path}.html`);
    await patiently(region(panel, 'Claim')).toContainText(says);
  }
  await patiently(panel.locator('.toasts')).toBeEmpty();
  const paid = await shoot(panel);
  await show('Work');
  await patiently(panel.getByRole('list', { name: 'Cases' })).toBeVisible();
  await save('worklist', await shoot(panel), paid);

  await signIn('investigator');
  await region(panel, 'Queue').getByRole('button').first().click();
  await patiently(region(panel, 'Links')).toBeVisible();
  await save('triage', await shoot(panel));

  await signIn('supervisor');
  await callAs(pc, 'searchForRules');
  await show('Rules');
  await patiently(region(panel, 'Waiting for you')).toContainText('past packets');
  await save('proposal', await shoot(panel));
  await show('Insights');
  await panel.locator('.recharts-surface').first().waitFor();
  await save('insights', await shoot(panel));

  const base64 = readFileSync('eval/cases/book/register.csv', 'base64');
  await callAs(pc, 'importRegister', { name: 'register.csv', base64, taught: [], ticket: randomUUID() });
  const owed = await fullTab('owed', 525);
  await patiently(owed.getByRole('heading', { name: /is owed/ })).toBeVisible();
  await save('owed', await shoot(owed));
} finally {
  await portal.close();
  await desk.close();
  await stopHindsight();
}
