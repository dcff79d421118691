import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { createApp } from '../../backend/server/http/app';
import { listen } from '../../backend/server/http/listen';
import { openPanel, startDesk } from './desk';
import { send, startPortal } from './guard-forms';
import { badgeIn } from './guard-page';

const PROMISE = /at most (\d+) quotations, each redacted and at most (\d+) characters/;
const [MOST, LONGEST] = PROMISE.exec(readFileSync('docs/privacy.md', 'utf8')).slice(1).map(Number);

const rows = (count, row) => Array.from({ length: count }, (_, at) => row(at));
const PAPERS = {
  'scan1.txt': [
    'DISCHARGE SUMMARY\nDiagnosis: Hernia\nCourse in hospital',
    ...rows(90, (at) => `Platelet count ${40 + at},000 /cumm was seen at the Zephyr round.`),
  ],
  'scan2.txt': ['FINAL BILL\nItem  Qty  Rate  Amount', ...rows(90, (at) => `Inj Zephyr  1  Rs ${1000 + at}.00`)],
  'scan3.txt': [
    'CLAIM FORM - PART A\nTO BE FILLED IN BY THE INSURED\nDETAILS OF PRIMARY INSURED',
    'Date of admission: 03/08/2026 at Quillon\nDiagnosis: Hernia of Quillon\nDECLARATION BY THE INSURED',
  ],
};
const file = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(PAPERS[name].join('\n')) });
const CLAIM = `<h1>Synthetic portal</h1><table><tr><th>Claim No<td>QT/2026/5512<tr><th>Insurer<td>Star Health
  <tr><th>Status<td>Rejected<tr><th>Reason for rejection<td>Hospitalisation not justified.</table>`;

const wire = [];
let desk, tap, claims, forms, pc;

/** Each paper by its name, wherever in a request it travelled. */
function papersSent() {
  const papers = {};
  for (const body of wire.filter(Boolean)) {
    JSON.parse(body, (_key, value) => {
      if (value?.name in PAPERS && value.facts) papers[value.name] = value;
      return value;
    });
  }
  return papers;
}

async function holdsToThePage() {
  await expect.poll(() => Object.keys(papersSent()).sort(), { timeout: 60_000 }).toEqual(Object.keys(PAPERS).sort());
  for (const { facts } of Object.values(papersSent())) {
    const quotes = [...new Set(facts.map(({ quote }) => quote).filter(Boolean))];
    expect(facts).not.toEqual([]);
    expect(quotes.length).toBeLessThanOrEqual(MOST);
    expect(quotes.filter((quote) => quote.length > LONGEST)).toEqual([]);
  }
  const everything = wire.splice(0).join();
  expect(everything).not.toContain('Quillon');
  const sentences = new Set(everything.match(/\d+,000 \/cumm was seen at the Zephyr/g));
  expect(sentences.size).toBeGreaterThan(0);
  expect(sentences.size).toBeLessThanOrEqual(MOST);
}

test.beforeAll(async () => {
  desk = await startDesk();
  const app = createApp(desk.service);
  async function fetch(request, env) {
    wire.push(await request.clone().text());
    return app.fetch(request, env);
  }
  tap = await listen({ fetch }, 0);
  claims = await listen({ fetch: () => new Response(CLAIM, { headers: { 'content-type': 'text/html' } }) }, 0);
  forms = await startPortal();
  pc = await desk.openPc(null, { portals: [claims.url, forms.origin] });
  await pc.askWorker('setServiceUrl', tap.url);
  await pc.askWorker('signIn', { username: 'clerk', password: DEMO_PASSWORD });
});

test.afterAll(async () => {
  forms?.close();
  await claims?.close();
  await tap?.close();
  await desk?.close();
});

test('the guard sends no more of a paper than the privacy page says', async () => {
  const [page] = pc.context.pages();
  await page.goto(`${forms.origin}/scans`);
  await page.getByLabel('Documents').setInputFiles(Object.keys(PAPERS).map(file));
  await expect(badgeIn(page)).toContainText('ready to send', { timeout: 60_000 });
  await send(page);
  await holdsToThePage();
});

test('nor does the panel', async () => {
  const [page] = pc.context.pages();
  const panel = await openPanel(pc);
  await page.goto(claims.url);
  await panel.getByLabel('Choose reports and bills').setInputFiles(Object.keys(PAPERS).map(file));
  await holdsToThePage();
});
