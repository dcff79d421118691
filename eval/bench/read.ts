// Times the reader on lists of claims in real Chromium: npx tsx eval/bench/read.ts
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../backend/demo/find-browser';
import { claimList } from '../read/claim-list';

const RUNS = 15;
const SIZES = [200, 2000];

/** The baseline is the least that any reader must do: ask the browser for each cell's visible text. */
const IN_PAGE = `
  import { readPage } from '@shared/reading/read-page';
  import { hiddenOnScreen } from '@shared/reading/page/hidden';
  const time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const median = (work) => Array.from({ length: ${RUNS} }, () => time(work)).sort((a, b) => a - b)[${Math.floor(RUNS / 2)}];
  const read = () => readPage(document, { isHidden: hiddenOnScreen });
  globalThis.measure = () => ({
    baseline: median(() => [...document.querySelectorAll('th, td')].map((cell) => cell.innerText)),
    first: time(read),
    reader: median(read),
    claims: read().length,
  });`;

const bundle = await build({ stdin: { contents: IN_PAGE, resolveDir: process.cwd() }, bundle: true, minify: true, write: false });
const browser = await chromium.launch({ executablePath: findBrowser() ?? undefined });
try {
  const times: number[] = [];
  console.log('rows  claims read  reader, ms  first read, ms  baseline (innerText of every cell), ms');
  for (const rows of SIZES) {
    const page = await browser.newPage();
    await page.setContent(claimList(rows));
    await page.addScriptTag({ content: bundle.outputFiles[0]?.text });
    const { claims, reader, first, baseline } = await page.evaluate<Record<'claims' | 'reader' | 'first' | 'baseline', number>>('measure()');
    console.log([String(rows).padStart(4), String(claims).padStart(11), reader.toFixed(1).padStart(10), first.toFixed(1).padStart(14), baseline.toFixed(1).padStart(8)].join('  '));
    times.push(reader);
    await page.close();
  }
  console.log(`Ten times the page took ${((times[1] ?? 0) / (times[0] ?? 1)).toFixed(1)} times as long (medians of ${RUNS} runs).`);
} finally {
  await browser.close();
}
