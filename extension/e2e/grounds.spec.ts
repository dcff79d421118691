import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { callAs, openPanel, startDesk } from './desk';

const REASONS = {
  '/1': 'Nobody let us know of the operation until five weeks had gone by.',
  '/2': 'Another company has already met the whole of this bill.',
};
const portal = createServer(({ url }, response) =>
  response.setHeader('content-type', 'text/html').end(`<title>Star Health</title>
    <dl><dt>Claim No</dt><dd>CIR/2026/400${url.slice(1)}</dd><dt>Patient Name</dt><dd>Asha Sample</dd>
    <dt>Status</dt><dd>Rejected</dd><dt>Reason</dt><dd>${REASONS[url]}</dd></dl>`),
);
/** The first suggestion waits for the download, and for the runtime to start. */
const SLOWLY = { timeout: 90_000 };
let desk;

test.afterAll(async () => {
  await desk?.close();
  portal.close();
});

test('the panel suggests a ground by meaning, and still does with the service away', async () => {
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

  await desk.stopService();
  await page.goto(`${origin}/2`);
  await panel.reload();
  await expect(panel.getByText('Is the ground “Duplicate claim”?')).toBeVisible(SLOWLY);
});
