import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { findBrowser } from '../../backend/cli/demo/find-browser';
import { publicReading } from '../../backend/cli/reading/public-reading';
import { readClaims } from '../../backend/cli/reading/read-claims';
import { packaged } from '../../backend/platform/package-root';

const corpus = packaged('eval/cases/read');
const IN_PAGE = `import { examinePage } from '@shared/reading/page/read-page';
  globalThis.read = () => {
    const { claims, unread } = examinePage(document, { laidOut: true, frameOf: (frame) => frame.contentDocument });
    return { claims, unread };
  };`;
const FIELDS = ['claimNumber', 'payer', 'status', 'reasons', 'claimedAmount', 'approvedAmount', 'admittedOn'];
const gist = (reading) => publicReading(reading).claims.map((claim) => FIELDS.map((field) => claim[field]));

test('a saved page gives the same claims when a browser lays it out', { timeout: 300_000 }, async () => {
  const files = readdirSync(corpus, { recursive: true }).filter((file) => file.endsWith('.html'));
  const bundle = await build({ stdin: { contents: IN_PAGE, resolveDir: packaged('.') }, bundle: true, write: false });
  const browser = await chromium.launch({ executablePath: findBrowser() ?? undefined });
  try {
    const page = await browser.newPage({ offline: true });
    await page.evaluate(bundle.outputFiles[0].text);
    for (const file of files) {
      await page.setContent(readFileSync(join(corpus, file), 'utf8'));
      expect.soft(gist(await page.evaluate('read()')), file).toEqual(gist(await readClaims(join(corpus, file))));
    }
  } finally {
    await browser.close();
  }
  expect(files.length).toBeGreaterThan(100);
});
