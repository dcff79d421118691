// Times the reader on lists of claims in real Chromium: npx tsx eval/bench/read.ts
import { build } from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import { findBrowser } from '../../backend/cli/demo/find-browser';
import { claimList } from '../read/claim-list';

/** A long list is slow to lay out, and its times vary less. */
const SIZES = [
  { rows: 200, runs: 11 },
  { rows: 2000, runs: 3 },
];

/** The baseline is the least that any reader must do: ask the browser for each cell's visible text. */
const IN_PAGE = `
  import { readPage } from '@shared/reading/page/read-page';
  globalThis.read = () => readPage(document, { laidOut: true }).length;
  globalThis.baseline = () => [...document.querySelectorAll('th, td')].map((cell) => cell.innerText).length;`;

/** Times a call by the CPU that the page's own thread spends, which other programs on the machine cannot inflate much. */
async function stopwatch(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')?.value ?? 0;
  let lists = 0;
  return async (call: string, runs: number, rows: number): Promise<number> => {
    const times: number[] = [];
    while (times.length < runs) {
      // The reader remembers words that it has met, so each run gets other claims, laid out before the clock starts.
      await page.evaluate(
        `document.body.innerHTML = ${JSON.stringify(claimList(rows, rows * ++lists))}, document.body.offsetHeight`,
      );
      // Clearing away the last list is not the reader's work.
      await session.send('HeapProfiler.collectGarbage');
      const before = await spent();
      await session.send('Runtime.evaluate', { expression: call });
      times.push(((await spent()) - before) * 1000);
    }
    return times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
  };
}

const bundle = await build({
  stdin: { contents: IN_PAGE, resolveDir: process.cwd() },
  bundle: true,
  minify: true,
  write: false,
});
const browser = await chromium.launch({ executablePath: findBrowser() ?? undefined });
try {
  const results = [];
  for (const { rows, runs } of SIZES) {
    const page = await browser.newPage();
    await page.setContent(claimList(rows));

    const time = await stopwatch(page);
    const startUp = await time(bundle.outputFiles[0]?.text ?? '', 1, rows);
    const baseline = await time('baseline()', runs, rows);
    const first = await time('read()', 1, rows);
    results.push({
      rows,
      reader: await time('read()', runs, rows),
      first,
      startUp,
      baseline,
      claims: await page.evaluate<number>('read()'),
    });
    await page.close();
  }
  console.log(
    "Milliseconds of the page's thread: medians, but for the first read and the script's start-up before it.",
  );
  console.table(
    results.map((result) =>
      Object.fromEntries(Object.entries(result).map(([name, figure]) => [name, Number(figure.toFixed(1))])),
    ),
  );
  console.log(
    `Ten times the page took ${((results[1]?.reader ?? 0) / (results[0]?.reader ?? 1)).toFixed(1)} times as long.`,
  );
} finally {
  await browser.close();
}
