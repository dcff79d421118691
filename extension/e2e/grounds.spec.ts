import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { callAs, openPanel, startDesk } from './desk';
import { look, region } from './panel';

const REASONS = {
  '/1': 'Nobody let us know of the operation until five weeks had gone by.',
  '/2': 'Another company has already met the whole of this bill.',
  '/3': 'File is routed under the blue channel protocol.',
  '/4': 'We have routed this file through our blue channel.',
};
const portal = createServer(({ url }, response) =>
  response.setHeader('content-type', 'text/html').end(`<title>Star Health</title>
    <dl><dt>Claim No</dt><dd>CIR/2026/400${url.slice(1)}</dd><dt>Patient Name</dt><dd>Asha Sample</dd>
    <dt>Status</dt><dd>${url < '/3' ? 'Rejected' : 'Parked at L2'}</dd><dt>Reason</dt><dd>${REASONS[url]}</dd></dl>`),
);
/** The first suggestion waits for the download, and for the runtime to start. */
const SLOWLY = { timeout: 90_000 };
let desk;

test.afterAll(async () => {
  await desk?.close();
  portal.close();
});

test("the panel suggests a ground by meaning and by a colleague's correction, and still does with the service away", async () => {
  test.slow();
  await new Promise((listening) => portal.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${portal.address().port}`;
  desk = await startDesk();
  const clerk = await desk.openPc('clerk', { portals: [origin] });
  const [page] = clerk.context.pages();
  const panel = await openPanel(clerk);

  await page.goto(`${origin}/1`);
  await expect(panel.getByText('Is the ground “Delayed intimation”?')).toBeVisible(SLOWLY);
  expect((await callAs(clerk, 'health')).hasEncoder).toBe(true);

  await page.goto(`${origin}/3`);
  await panel.getByLabel('Status').selectOption('denied');
  await panel.getByRole('button', { name: 'Open the case' }).click();
  await panel.getByRole('button', { name: /Choose the ground|No, another/ }).click();
  await panel.getByRole('checkbox', { name: /tariff/i }).check();
  await panel.getByRole('checkbox', { name: /^other/i }).uncheck();
  await panel.getByRole('button', { name: 'Save' }).click();
  const latest = async () => (await callAs(clerk, 'examples')).slice(0, 2).map(({ means }) => means[0]);
  await expect.poll(latest).toEqual(['tariff', 'denied']);

  const supervisor = await desk.openPc('supervisor', { portals: [origin] });
  const other = await openPanel(supervisor);
  await supervisor.context.pages()[0].goto(`${origin}/4`);
  await expect(other.getByText('gave that ground to similar words')).toBeVisible(SLOWLY);
  await look(other, 'taught-ground');
  await other.getByRole('tab', { name: 'Rules' }).click();
  const taught = region(other, 'Wordings that the desk has taught');
  await taught.getByText('Star Health').click();
  await taught.scrollIntoViewIfNeeded();
  await look(other, 'examples');
  await taught.getByRole('button', { name: 'Remove: Parked at L2' }).click();
  await expect(taught.getByText('Parked at L2')).toBeHidden();

  await desk.stopService();
  await page.goto(`${origin}/2`);
  await panel.reload();
  await expect(panel.getByText('Is the ground “Duplicate claim”?')).toBeVisible(SLOWLY);
});
