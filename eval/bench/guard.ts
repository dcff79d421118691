// Click to verdict on a 10,000-element page with 10,000 rules and three papers attached, beside a guard that walks the page at each click.
// npm run build && npx tsx eval/bench/guard.ts
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { EXTENSION_FOLDER, packaged } from '../../backend/platform/package-root';
import { settledBadge } from '../guard/trial';
import { manyRules } from './many-rules';

declare const chrome: { storage: { local: { set(items: object): Promise<void> } } };

const RULES = 10_000;
const ROWS = 2000;
const CLICKS = 200;
const SLOTS = ['Claim form', 'Discharge summary', 'Final bill', 'NS1 report', 'Case papers', 'ID proof'];
const ATTACHED = { 'Final bill': 'dengue-bill', 'NS1 report': 'dengue-ns1', 'Case papers': 'dengue-fluids' };

const field = (label: string, attributes: string) => `<p><label>${label} <input ${attributes}></label></p>`;
const row = (at: number) => `<tr><td>${at}</td><td>Item ${at}</td><td>${at * 7}.00</td><td>Ward ${at % 9}</td></tr>`;
const PAGE = `<!doctype html><title>New claim</title><h1>New claim</h1><p id="clock"></p><form method="post">
${field('Insurer', 'value="Star Health"')}${field('Diagnosis', 'value="Dengue"')}${field('Claimed amount', 'value="48500"')}
${SLOTS.map((label) => field(label, 'type="file"')).join('')}<button>Submit claim</button></form>
<table>${Array.from({ length: ROWS }, (_, at) => row(at)).join('')}</table>`;

/** Runs in the page. The guard's listeners run inside `click()`, so its time is the time to the verdict. */
const TIME_CLICKS = `async ({ clicks, mode }) => {
  const times = [];
  for (let click = 0; click < clicks; click++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    if (mode === 'changed') document.getElementById('clock').textContent = 'Session ends in ' + click;
    const start = performance.now();
    if (mode !== 'walk') document.querySelector('form button').click();
    else for (const element of document.querySelectorAll('*')) element.shadowRoot, element.matches('input'), /\\.pdf/.test(element.textContent);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}`;
const MODES = {
  settled: 'ClaimShield',
  changed: 'ClaimShield, page changed just before the click',
  walk: 'Baseline: one walk of the page, no rules',
};

const at = (sorted: number[], share: number) => Number(sorted[Math.floor(share * sorted.length)]?.toFixed(1));

/** The page thread's own time in each click, which other programs on the machine cannot inflate much. */
function cpuOfClicks(trace: string): number[] {
  const events: { name: string; tdur?: number; args: { data?: { type?: string } } }[] = JSON.parse(trace).traceEvents;
  const clicks = events.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'click');
  return clicks.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => a - b);
}

let arrived = 0;
const server = createServer((request, response) => {
  if (request.method === 'POST') arrived++;
  response.setHeader('content-type', 'text/html').end(PAGE);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const profile = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const browser = await DeskBrowser.launch({ profile });
try {
  await browser.switchOn(origin);
  const page = await browser.context.newPage();
  await page.goto(`chrome-extension://${browser.extensionId}/manifest.json`);
  const rulebook = JSON.stringify({
    desk: 'bench',
    version: 1,
    issuedAt: null,
    checkedAt: null,
    rules: manyRules(RULES),
  });
  await page.evaluate((json) => chrome.storage.local.set({ rulebook: JSON.parse(json) }), rulebook);
  await page.goto(origin);
  for (const [slot, paper] of Object.entries(ATTACHED))
    await page.getByLabel(slot).setInputFiles(packaged(`seeds/portal/papers/${paper}.txt`));
  await page.getByRole('button', { name: 'Guard details' }).click();
  await page.getByText('Missing: Discharge summary').waitFor();
  await settledBadge(page);

  const tracer = browser.context.browser();
  const table: Record<string, object> = {};
  for (const [mode, name] of Object.entries(MODES)) {
    await tracer?.startTracing(page, { categories: ['devtools.timeline'] });
    const times: number[] = await page.evaluate(`(${TIME_CLICKS})(${JSON.stringify({ clicks: CLICKS, mode })})`);
    const cpu = cpuOfClicks(String(await tracer?.stopTracing()));
    table[name] = {
      'p50 ms': at(times, 0.5),
      'p95 ms': at(times, 0.95),
      ...(cpu.length > 0 && { 'CPU p50': at(cpu, 0.5), 'CPU p95': at(cpu, 0.95) }),
    };
  }
  assert.equal(arrived, 0, 'every click must have been blocked');
  console.log(
    `${await page.evaluate('document.querySelectorAll("*").length')} elements, ${RULES} rules, ${CLICKS} clicks`,
  );
  console.table(table);
  const kilobytes = (...names: string[]) =>
    (names.reduce((sum, name) => sum + statSync(join(EXTENSION_FOLDER, `${name}.js`)).size, 0) / 1000).toFixed(1);
  console.log(
    `At page start: ${kilobytes('guard', 'guard-network')} kB. Once a form is found: ${kilobytes('scrubber', 'badge')} kB more.`,
  );
} finally {
  await browser.close();
  server.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
}
