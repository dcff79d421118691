// How soon the side panel can be used, beside an empty page of the same extension. Build first.
// Usage: npx tsx eval/bench/panel.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { DemoDesk } from '../../backend/cli/demo/demo-desk';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { listen } from '../../backend/server/http/listen';

const OPENINGS = 15;
const USABLE = 'main button';

const folder = mkdtempSync(join(tmpdir(), 'claimshield-panel-'));
const desk = await DemoDesk.open({ data: join(folder, 'data') });
const service = await listen(desk, 0);
const browser = await DeskBrowser.launch({ profile: join(folder, 'profile') });

/** Milliseconds from the start of loading until the page has drawn a frame with this in it. */
async function timeToShow(path: string, selector: string): Promise<number> {
  const page = await browser.context.newPage();
  await page.addInitScript(`globalThis.shown = new Promise((resolve) => {
    const look = () => document.querySelector('${selector}') ? resolve(performance.now()) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`);
  await page.goto(`chrome-extension://${browser.extensionId}/${path}`);
  return page.evaluate<number>('shown').finally(() => page.close());
}

try {
  await browser.askWorker('setServiceUrl', service.url);
  await browser.askWorker('signIn', { username: 'clerk', password: DEMO_PASSWORD });
  for (const [name, path, selector] of [
    ['The panel, to its first button', 'sidepanel.html', USABLE],
    ['Baseline: a plain file of the extension', 'manifest.json', 'pre'],
  ] as const) {
    const times: number[] = [];
    for (let opening = 0; opening < OPENINGS; opening++) times.push(await timeToShow(path, selector));
    const [first, sorted] = [times[0], times.toSorted((a, b) => a - b)];
    console.log(
      `${name}: median ${sorted[OPENINGS >> 1]?.toFixed(0)} ms, first ${first?.toFixed(0)}, slowest ${sorted.at(-1)?.toFixed(0)}`,
    );
  }
} finally {
  await browser.close();
  await service.close();
  await desk.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
