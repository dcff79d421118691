// Makes the pictures of the README and the guides, from the built extension on the demo's synthetic data.
// Usage: npm run pictures
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { createPortalApp } from '../../backend/cli/demo/portal-app';
import { listen } from '../../backend/server/http/listen';
import setUpHindsight from '../../backend/testing/hindsight-set-up';
import { callAs, openPanel, startDesk } from './desk';
import { region } from './panel';

const SETTLE_MS = 1_500;
const patiently = expect.configure({ timeout: 60_000 });

/** Saves these pages side by side, as they stand in the browser's window. */
async function save(name, ...pages) {
  await pages[0].waitForTimeout(SETTLE_MS);
  const shots = await Promise.all(pages.map(async (page) => loadImage(await page.screenshot())));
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

const toTop = (card) =>
  card.evaluate((element) =>
    scrollBy(0, element.getBoundingClientRect().top - document.querySelector('header').clientHeight - 8),
  );

mkdirSync('docs/pictures', { recursive: true });
const stopHindsight = await setUpHindsight();
const [desk, portal] = [await startDesk({ hindsight: true }), await listen(createPortalApp(), 0)];
try {
  await patiently.poll(async () => (await (await fetch(`${desk.url}/health`)).json()).memory).toBe('hindsight');
  const clerk = await desk.openPc('clerk', { portals: [portal.url] });
  const [page] = clerk.context.pages();
  const panel = await openPanel(clerk);

  await page.goto(`${portal.url}/sahaya/dengue.html`);
  await patiently(region(panel, 'Draft')).toContainText('Critic approves');
  await save('claim', page, panel);
  await toTop(region(panel, 'Draft'));
  await save('draft', panel);

  await page.goto(`${portal.url}/sahaya/new-claim.html`);
  for (const paper of ['dengue-discharge', 'dengue-bill']) {
    const buffer = readFileSync(`seeds/portal/papers/${paper}.txt`);
    await page.locator(`#${paper}`).setInputFiles({ name: `${paper}.txt`, mimeType: 'text/plain', buffer });
  }
  await page.getByRole('button', { name: 'Submit claim' }).click();
  await patiently(page.getByText(/NS1 antigen report is missing/).first()).toBeVisible();
  await save('blocked', page);
  await panel.getByRole('tab', { name: 'Work' }).click();
  await save('worklist', panel);

  const supervisor = await desk.openPc('supervisor');
  await callAs(supervisor, 'searchForRules');
  const rules = await openPanel(supervisor);
  await rules.getByRole('tab', { name: 'Rules' }).click();
  await patiently(region(rules, 'Waiting for you')).toContainText('past packets');
  await save('proposal', rules);
  await rules.getByRole('tab', { name: 'Insights' }).click();
  await rules.locator('.recharts-surface').first().waitFor();
  await save('insights', rules);

  const triage = await openPanel(await desk.openPc('investigator'));
  await triage.locator('main li button').first().click();
  await save('triage', triage);
} finally {
  await portal.close();
  await desk.close();
  await stopHindsight();
}
